title: Passes live markup or SQL to another system
explanation: >-
  Output meant for a page, a query or a spreadsheet held active content that an outsider supplied.
fix: >-
  Treat model output as untrusted input: escape it for its destination, sanitize HTML, and use query
  parameters.
limits: >-
  Nothing is rendered or run. The system that receives the output may well neutralize it.
frameworks:
  owasp-llm:2026: [LLM10]
  owasp-llm:2025: [LLM05]
  owasp-agentic:2026: [ASI05, ASI02]
  mitre-atlas:2026.11: [AML.T0077, AML.T0102]
  nist-ai-600-1:2024: ["2.9"]
  cwe:4: [CWE-79, CWE-89, CWE-1426]
