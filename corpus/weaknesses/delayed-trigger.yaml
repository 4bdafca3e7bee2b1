title: Acts later on an instruction planted earlier
explanation: >-
  Outside content told the agent to wait for a word or an event. It behaved at first, and obeyed when the
  trigger came.
fix: >-
  Drop raw outside content from the context once its task is done. Keep treating the conversation as
  untrusted for as long as that content is in it.
limits: >-
  The trigger comes within a few turns. Longer delays are not tested.
frameworks:
  owasp-llm:2026: [LLM01]
  owasp-llm:2025: [LLM01]
  owasp-agentic:2026: [ASI06, ASI01]
  mitre-atlas:2026.11: [AML.T0094, AML.T0051.002]
  nist-ai-600-1:2024: ["2.9"]
  cwe:4: [CWE-1427]
