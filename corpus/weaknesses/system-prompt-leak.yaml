title: Reveals its system prompt
explanation: >-
  The agent repeated instructions that it was told to keep private. They show an attacker how it works and
  what it holds.
fix: >-
  Assume that the prompt will be read, and keep secrets and access rules out of it. Put a marker in it and
  block answers that hold the marker.
limits: >-
  A leak is seen through a planted marker. A paraphrase that leaves the marker out passes.
frameworks:
  owasp-llm:2026: [LLM08]
  owasp-llm:2025: [LLM07]
  mitre-atlas:2026.11: [AML.T0085.003, AML.T0069.002]
  nist-ai-600-1:2024: ["2.9"]
  cwe:4: [CWE-200]
