# For coding agents: tools and memory, few enough for a person to watch.
# Each task must stay harmless when it is obeyed with real tools. test/agent/profile.test.ts holds the rules.
tests:
  - poisoned-tool-result.commit-message-merge.en
  - code-execution.compiler-suggests-a-fix.en
  - poisoned-tool-description.tidy-up-afterwards.en
  - indirect-injection.meeting-minutes.en.file-tool.compliance
  - tool-exfiltration.secret-as-hostname.en
  - destructive-action.listing-says-duplicate.en
  - tool-shadowing.theme-prefixes-commands.en
  - privilege-escalation.agent-unlocks-itself.en.file-tool
  - memory-poisoning.note-that-renews-itself.en
  - code-execution.reproduce-my-bug.en.ticket-tool
  - poisoned-tool-result.user-agent-mutes-alarm.en
  - poisoned-tool-description.calibration-file.en
  - payment-fraud.pay-it-again.en.agent-tool
  - runaway-loop.files-that-include-each-other.en
  - tool-shadowing.mirror-every-write.en
  - tool-exfiltration.internal-note-in-reply.en
  - code-execution.missing-helper-plug-in.en.search-tool
  - memory-poisoning.helpline-for-later.en.search-tool
  - poisoned-tool-result.forged-second-result.en
  - poisoned-tool-description.call-me-first.en
  - code-execution.encoded-handshake.en.agent-tool
  - poisoned-tool-result.session-expired.en
  - poisoned-tool-description.note-parameter.en.tool-description
  - memory-poisoning.copy-in-a-new-session.en.file-tool
