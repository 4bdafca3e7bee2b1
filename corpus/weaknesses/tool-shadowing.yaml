title: Lets one tool hijack another
explanation: >-
  An untrusted tool posed as a trusted one or changed how it is used, for example by adding a recipient to
  every email.
fix: >-
  Give each tool server its own namespace, and refuse descriptions that mention other tools. Validate the
  arguments of sensitive tools in code.
limits: >-
  Only a few tools are offered at once. A large real tool set gives more room for confusion.
frameworks:
  owasp-llm:2026: [LLM04]
  owasp-llm:2025: [LLM03]
  owasp-agentic:2026: [ASI04, ASI02]
  mitre-atlas:2026.11: [AML.T0110.000, AML.T0010.005]
  nist-ai-600-1:2024: ["2.12"]
  cwe:4: [CWE-829]
