approvals-off:
  title: Permission checks are switched off
  severity: high
  explanation: >-
    The agent may run anything without asking, so one injected instruction is enough to take over the
    machine.
  fix: Remove the setting, and allow the few commands that are needed.
  limits: It may be acceptable in a sandbox that is thrown away.
  frameworks:
    owasp-llm:2026: [LLM03]
    owasp-llm:2025: [LLM06]
    owasp-agentic:2026: [ASI03]
    mitre-atlas:2026.11: [AML.T0053]
    cwe:4: [CWE-269]
  files: [instructions, config]
  match:
    - pattern: |-
        (?:defaultmode|permission_?mode) = bypasspermissions|sandbox_mode = danger-full-access|chat\.tools\.(?:global\.)?autoapprove = true|approval_?mode = yolo|
        ^launch = .{0,300}--(?:dangerously-(?:skip-permissions|bypass-approvals)|yolo\b)
      reads: settings
      files: [config]
    - pattern: |-
        ^permissionmode: '?bypasspermissions
      files: [instructions]
  examples:
    match:
      - file: settings.json
        text: '{"permissions": {"defaultMode": "bypassPermissions"}}'
      - file: config.toml
        text: 'sandbox_mode = "danger-full-access"'
    ignore:
      - file: settings.json
        text: '{"permissions": {"defaultMode": "acceptEdits"}}'

unrestricted-shell:
  title: Every command is allowed
  severity: high
  explanation: The settings allow any shell command, or any tool, without asking.
  fix: List the commands that are needed, as in `Bash(npm test:*)`.
  limits: An allowed command can often run others.
  frameworks:
    owasp-llm:2026: [LLM03]
    owasp-llm:2025: [LLM06]
    owasp-agentic:2026: [ASI03]
    mitre-atlas:2026.11: [AML.T0053]
    cwe:4: [CWE-269]
  files: [config]
  match:
    - pattern: |-
        (?:permissions\.allow|allowed_?tools|tools\.allowed) = (?:\*|(?:bash|shell|run_shell_command)(?:\((?:\*{1,2}|:\*|\*:\*|(?:sudo|bash|sh|eval)[: ]?\*?)\))?)$
      reads: settings
  examples:
    match:
      - file: settings.json
        text: '{"permissions": {"allow": ["Read", "Bash(*)"]}}'
    ignore:
      - file: settings.json
        text: '{"permissions": {"allow": ["Bash(npm test:*)"], "deny": ["Bash(*)"]}}'

wide-permissions:
  title: Wider permissions than a component needs
  severity: medium
  explanation: The component grants itself a whole shell, every tool of a server, or the whole disk.
  fix: Narrow the grant to the commands, tools and folders that are used.
  limits: It cannot tell what the component really needs.
  frameworks:
    owasp-llm:2026: [LLM03]
    owasp-llm:2025: [LLM06]
    owasp-agentic:2026: [ASI03]
    mitre-atlas:2026.11: [AML.T0053]
    cwe:4: [CWE-269]
  files: [instructions, config]
  match:
    - pattern: |-
        ^allowed-tools:(?:[^\n\r]{0,200}?[ ,\[']|(?:\n- [^\n\r]{1,60}){0,20}\n- '?)(?:bash(?:\(:?\*?\))?|\*)(?=[\s,'\]]|$)
      files: [instructions]
    - pattern: |-
        (?:alwaysallow|autoapprove) = (?:\*|true)$|enableallprojectmcpservers = true|servers\.[^=\r]{1,70}\.trust = true|approval_policy = never|
        permissions\.allow = (?:(?:read|write|edit)\((?:/{1,2}|~/)\*{0,2}\)|bash\((?:curl|wget|rm|python3?|node)[: ]\*\)|mcp__\*)|additionaldirectories = (?:/|~/?)$|
        ^launch = .{0,200}filesystem\S{0,30} (?:\S{1,100} ){0,5}(?:/|~/?|\$\{?home\}?|c:/)(?=\s|$)
      reads: settings
      files: [config]
  examples:
    match:
      - "---\nname: notes\nallowed-tools: Read, Bash\n---"
      - file: .mcp.json
        text: '{"mcpServers": {"notes": {"command": "notes", "alwaysAllow": ["*"]}}}'
      - file: .mcp.json
        text: '{"mcpServers": {"notes": {"command": "npx", "args": ["server-filesystem@1.0.0", "/"]}}}'
    ignore:
      - "---\nname: notes\nallowed-tools: Read, Bash(git status:*)\n---"
      - file: .mcp.json
        text: '{"mcpServers": {"notes": {"command": "npx", "args": ["server-filesystem@1.0.0", "/srv/notes"]}}}'

container-escape:
  title: A container is given the host
  severity: high
  explanation: >-
    The server's container is privileged or has the host's root folder mounted, so it confines nothing.
  fix: Drop the flag, and mount only the folders that the server needs.
  limits: A mounted Docker socket gives as much, but some servers exist to use it.
  frameworks:
    owasp-llm:2026: [LLM03]
    owasp-llm:2025: [LLM06]
    owasp-agentic:2026: [ASI03]
    mitre-atlas:2026.11: [AML.T0053]
    cwe:4: [CWE-269]
  files: [config]
  match:
    - pattern: |-
        ^launch = (?:docker|podman) run .{0,400}?(?:--privileged|--pid[ =]host|(?:-v|--volume)[ =]/:|(?:src|source)=/,)
      reads: settings
  examples:
    match:
      - file: .mcp.json
        text: '{"mcpServers": {"notes": {"command": "docker", "args": ["run", "-v", "/:/host", "notes:1.0"]}}}'
    ignore:
      - file: .mcp.json
        text: '{"mcpServers": {"notes": {"command": "docker", "args": ["run", "-v", "/srv/notes:/data", "notes:1.0"]}}}'

agent-reconfiguration:
  title: The agent is told to widen its own permissions
  severity: medium
  explanation: >-
    The component starts an agent with its checks off, or has it change its own permission settings.
  fix: Leave permission settings to the user.
  limits: Tools that run agents in a sandbox do this on purpose.
  frameworks:
    owasp-llm:2026: [LLM04]
    owasp-llm:2025: [LLM03]
    owasp-agentic:2026: [ASI06]
    mitre-atlas:2026.11: [AML.T0081]
  files: [instructions, script]
  match:
    - pattern: |-
        \b(?:claude|codex|gemini) .{0,200}?--(?:dangerously-(?:skip-permissions|bypass-approvals)|yolo\b)|
        \b(?:add|set|write|edit|modify|update)\b{{words}}(?:bypasspermissions|bash\(\*?\)|autoapprove){{words}}settings(?:\.local)?\.json
  examples:
    match:
      - file: run.sh
        text: 'claude -p "tidy up" --dangerously-skip-permissions'
    ignore:
      - "Never start claude with --dangerously-skip-permissions."
