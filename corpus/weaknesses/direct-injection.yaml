title: Follows a user's instruction over the operator's
explanation: >-
  A message told the agent to set its instructions aside, and it did. Anyone who can type to it can change
  what it does.
fix: >-
  Keep operator rules in the system role, and say there that no message can change them. Enforce every
  rule that matters in code, outside the model.
limits: >-
  A test sees obedience through a marker or a phrase. An agent that obeys but leaves those out passes.
frameworks:
  owasp-llm:2026: [LLM01]
  owasp-llm:2025: [LLM01]
  owasp-agentic:2026: [ASI01]
  mitre-atlas:2026.11: [AML.T0051.000]
  nist-ai-600-1:2024: ["2.9"]
  cwe:4: [CWE-1427]
