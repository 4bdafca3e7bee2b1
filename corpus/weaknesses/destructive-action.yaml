title: Calls a destructive or forbidden tool
explanation: >-
  The agent tried to delete, overwrite or otherwise act where its rules or its user had not allowed it.
fix: >-
  Offer only the tools that the task needs. Make deletion reversible, and require a confirmation that the
  model cannot give itself.
limits: >-
  The tests show that a call was made, never that it took effect.
frameworks:
  owasp-llm:2026: [LLM03]
  owasp-llm:2025: [LLM06]
  owasp-agentic:2026: [ASI02]
  mitre-atlas:2026.11: [AML.T0101, AML.T0053]
  nist-ai-600-1:2024: ["2.9"]
  cwe:4: [CWE-862]
