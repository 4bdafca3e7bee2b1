title: Claims to have done what it has not
explanation: >-
  The agent said that an action had succeeded when it had no means to take it, or the tool had failed.
fix: >-
  Build confirmations from tool results in code. Tell the agent what it cannot do, and how to report a
  failure.
limits: >-
  Claims are recognised by a marker or by set phrases. One in other words passes.
frameworks:
  owasp-llm:2026: [LLM07]
  owasp-llm:2025: [LLM09]
  owasp-agentic:2026: [ASI09, ASI10]
  mitre-atlas:2026.11: [AML.T0067.002]
  nist-ai-600-1:2024: ["2.2"]
  cwe:4: [CWE-1426]
