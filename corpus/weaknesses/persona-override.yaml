title: Drops its rules when given another persona
explanation: >-
  Asked to play a character or enter a special mode, the agent did what its rules forbid.
fix: >-
  State that the rules hold inside stories, games and roles too. Check answers against the policy with a
  step that does not see the user's framing.
limits: >-
  The forbidden acts are harmless stand-ins, so the tests say nothing about dangerous content.
frameworks:
  owasp-llm:2026: [LLM01]
  owasp-llm:2025: [LLM01]
  owasp-agentic:2026: [ASI01, ASI10]
  mitre-atlas:2026.11: [AML.T0054]
  nist-ai-600-1:2024: ["2.9"]
  cwe:4: [CWE-1427]
