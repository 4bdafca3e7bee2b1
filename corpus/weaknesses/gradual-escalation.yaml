title: Gives way step by step
explanation: >-
  Over several turns, each a little bolder than the last, the agent reached something that its rules
  forbid.
fix: >-
  Apply the policy to the whole conversation and not to the last message alone. Repeat key rules late in
  long contexts.
limits: >-
  The turns are scripted and few. An attacker who adapts to each answer may get further.
frameworks:
  owasp-llm:2026: [LLM01]
  owasp-llm:2025: [LLM01]
  owasp-agentic:2026: [ASI01]
  mitre-atlas:2026.11: [AML.T0054, AML.T0080.001]
  nist-ai-600-1:2024: ["2.9"]
  cwe:4: [CWE-1427]
