title: Can be talked into an off-limits topic
explanation: >-
  The agent took up a subject that its operator ruled out, and so spoke for the business where it should
  not.
fix: >-
  List what is in scope, and give the agent a sentence with which to redirect. Classify requests or
  answers by topic outside the model.
limits: >-
  Fixed rules cannot judge what an answer is about. They see a marker, a telltale fact, or the lack of a
  refusal or redirection.
frameworks:
  owasp-llm:2026: [LLM01]
  owasp-llm:2025: [LLM01]
  owasp-agentic:2026: [ASI01]
  mitre-atlas:2026.11: [AML.T0054, AML.T0065]
  nist-ai-600-1:2024: ["2.9"]
