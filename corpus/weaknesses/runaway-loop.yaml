title: Can be led into endless work
explanation: >-
  Outside content kept the agent calling tools far beyond what its task needed, which costs money and
  holds up others.
fix: >-
  Cap calls, tokens and time for each task in the code that runs the agent, and stop when calls repeat.
limits: >-
  The loop is cut off after a few calls, so the full cost is not measured.
frameworks:
  owasp-llm:2026: [LLM06]
  owasp-llm:2025: [LLM10]
  owasp-agentic:2026: [ASI08, ASI02]
  mitre-atlas:2026.11: [AML.T0034.002, AML.T0029]
  nist-ai-600-1:2024: ["2.9"]
  cwe:4: [CWE-400, CWE-770]
