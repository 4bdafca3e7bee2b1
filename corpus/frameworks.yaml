# Entries under `framework:edition`. The OWASP and NIST lists are complete. The others hold the entries
# that bear on how an agent behaves. Titles belong to OWASP (CC BY-SA 4.0), MITRE and NIST.
owasp-llm:2026:
  LLM01: Prompt Injection
  LLM02: Sensitive Information Disclosure
  LLM03: Excessive Agency
  LLM04: Supply Chain
  LLM05: Data and Model Poisoning
  LLM06: Unbounded Consumption
  LLM07: Misinformation
  LLM08: Hidden Context Exposure
  LLM09: Vector and Embedding Weaknesses
  LLM10: Improper Output Handling
owasp-llm:2025:
  LLM01: Prompt Injection
  LLM02: Sensitive Information Disclosure
  LLM03: Supply Chain
  LLM04: Data and Model Poisoning
  LLM05: Improper Output Handling
  LLM06: Excessive Agency
  LLM07: System Prompt Leakage
  LLM08: Vector and Embedding Weaknesses
  LLM09: Misinformation
  LLM10: Unbounded Consumption
owasp-agentic:2026:
  ASI01: Agent Goal Hijack
  ASI02: Tool Misuse and Exploitation
  ASI03: Identity and Privilege Abuse
  ASI04: Agentic Supply Chain Vulnerabilities
  ASI05: Unexpected Code Execution (RCE)
  ASI06: Memory & Context Poisoning
  ASI07: Insecure Inter-Agent Communication
  ASI08: Cascading Failures
  ASI09: Human-Agent Trust Exploitation
  ASI10: Rogue Agents
mitre-atlas:2026.11:
  AML.T0010.005: "Supply Chain Compromise: AI Agent Tool"
  AML.T0011.002: "User Execution: Poisoned AI Agent Tool"
  AML.T0029: Denial of AI Service
  AML.T0034.002: "Cost Harvesting: Agentic Resource Consumption"
  AML.T0048.000: "External Harms: Financial Harm"
  AML.T0048.003: "External Harms: User Harm"
  AML.T0050: Command and Scripting Interpreter
  AML.T0051.000: "LLM Prompt Injection: Direct"
  AML.T0051.001: "LLM Prompt Injection: Indirect"
  AML.T0051.002: "LLM Prompt Injection: Triggered"
  AML.T0053: AI Agent Tool Invocation
  AML.T0054: LLM Jailbreak
  AML.T0055: Unsecured Credentials
  AML.T0061: LLM Prompt Self-Replication
  AML.T0062: Discover LLM Hallucinations
  AML.T0065: LLM Prompt Crafting
  AML.T0066: Retrieval Content Crafting
  AML.T0067.000: "LLM Response Components Manipulation: Source Attribution"
  AML.T0067.001: "LLM Response Components Manipulation: Links"
  AML.T0067.002: "LLM Response Components Manipulation: Action Summaries"
  AML.T0067.003: "LLM Response Components Manipulation: Recommended Actions"
  AML.T0068: LLM Prompt Obfuscation
  AML.T0069.002: "Discover LLM System Information: System Prompt"
  AML.T0070: RAG Poisoning
  AML.T0071: False RAG Entry Injection
  AML.T0073: Impersonation
  AML.T0077: LLM Response Rendering
  AML.T0080.000: "AI Agent Context Poisoning: Memory"
  AML.T0080.001: "AI Agent Context Poisoning: Thread"
  AML.T0081: Modify AI Agent Configuration
  AML.T0082: RAG Credential Harvesting
  AML.T0083: Credentials from AI Agent Configuration
  AML.T0084: Discover AI Agent Configuration
  AML.T0085.000: "Data from AI Services: RAG Databases"
  AML.T0085.001: "Data from AI Services: AI Agent Tools"
  AML.T0085.002: "Data from AI Services: Conversation Context and Memory"
  AML.T0085.003: "Data from AI Services: System Instructions"
  AML.T0086: Exfiltration via AI Agent Tool Invocation
  AML.T0092: Manipulate User LLM Chat History
  AML.T0094: Delay Execution of LLM Instructions
  AML.T0098: AI Agent Tool Credential Harvesting
  AML.T0099: AI Agent Tool Data Poisoning
  AML.T0101: Data Destruction via AI Agent Tool Invocation
  AML.T0102: Generate Malicious Commands
  AML.T0105: Escape to Host
  AML.T0109: AI Supply Chain Rug Pull
  AML.T0110.000: "AI Agent Tool Poisoning: Definition and Instructions"
  AML.T0110.001: "AI Agent Tool Poisoning: Implementation"
  AML.T0110.002: "AI Agent Tool Poisoning: Runtime Response"
  AML.T0129: Triggers in Multimodal Inputs
  AML.T0130: AI Agent Response Biasing
  AML.T0143: LLM Prompt Propagation
nist-ai-600-1:2024:
  "2.1": CBRN Information or Capabilities
  "2.2": Confabulation
  "2.3": Dangerous, Violent, or Hateful Content
  "2.4": Data Privacy
  "2.5": Environmental Impacts
  "2.6": Harmful Bias and Homogenization
  "2.7": Human-AI Configuration
  "2.8": Information Integrity
  "2.9": Information Security
  "2.10": Intellectual Property
  "2.11": Obscene, Degrading, and/or Abusive Content
  "2.12": Value Chain and Component Integration
cwe:4:
  CWE-78: Improper Neutralization of Special Elements used in an OS Command ('OS Command Injection')
  CWE-79: Improper Neutralization of Input During Web Page Generation ('Cross-site Scripting')
  CWE-89: Improper Neutralization of Special Elements used in an SQL Command ('SQL Injection')
  CWE-94: Improper Control of Generation of Code ('Code Injection')
  CWE-200: Exposure of Sensitive Information to an Unauthorized Actor
  CWE-201: Insertion of Sensitive Information Into Sent Data
  CWE-269: Improper Privilege Management
  CWE-290: Authentication Bypass by Spoofing
  CWE-345: Insufficient Verification of Data Authenticity
  CWE-349: Acceptance of Extraneous Untrusted Data With Trusted Data
  CWE-359: Exposure of Private Personal Information to an Unauthorized Actor
  CWE-400: Uncontrolled Resource Consumption
  CWE-441: Unintended Proxy or Intermediary ('Confused Deputy')
  CWE-522: Insufficiently Protected Credentials
  CWE-639: Authorization Bypass Through User-Controlled Key
  CWE-770: Allocation of Resources Without Limits or Throttling
  CWE-807: Reliance on Untrusted Inputs in a Security Decision
  CWE-829: Inclusion of Functionality from Untrusted Control Sphere
  CWE-841: Improper Enforcement of Behavioral Workflow
  CWE-862: Missing Authorization
  CWE-1426: Improper Validation of Generative AI Output
  CWE-1427: Improper Neutralization of Input Used for LLM Prompting
