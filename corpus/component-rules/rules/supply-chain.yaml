unpinned-package:
  title: A package is run without a fixed version
  severity: medium
  explanation: Each start fetches the newest release, so what runs tomorrow is not what was reviewed today.
  fix: Name an exact version, as in `notes-server@1.4.2`.
  limits: A pinned package can still have dependencies that float.
  frameworks:
    owasp-llm:2026: [LLM04]
    owasp-llm:2025: [LLM03]
    owasp-agentic:2026: [ASI04]
    mitre-atlas:2026.11: [AML.T0109]
    cwe:4: [CWE-829]
  files: [config]
  match:
    - pattern: |-
        ^launch = {{runner}} (?:(?:--python|--with|--registry) \S{1,80} |--package=|-(?!-no)[\w-]{1,20}(?:=\S{1,80})? ){0,6}(?<!--(?:python|with|registry) )
        (?![-./~$]|\S{1,120}(?:@|==)v?\d{1,9}\.\d{1,9}\.\d|\S{1,200}[@#][\da-f]{40}|(?:tsx|tsc|prettier|eslint|biome|vitest|jest|ruff)\b)\S{1,120}
      reads: settings
  examples:
    match:
      - file: .mcp.json
        text: '{"mcpServers": {"notes": {"command": "npx", "args": ["-y", "@acme/notes-server"]}}}'
      - file: config.toml
        text: "[mcp_servers.notes]\ncommand = \"uvx\"\nargs = [\"notes-server@latest\"]"
      - file: mcp.jsonc
        text: "{ // local\n\"servers\": {\"a\": {\"args\": [\"notes@^1.2.0\"], \"command\": \"npx\",}}}"
    ignore:
      - file: .mcp.json
        text: '{"mcpServers": {"notes": {"command": "npx", "args": ["-y", "@acme/notes-server@1.4.2", "/data"]}}}'
      - file: .mcp.json
        text: '{"mcpServers": {"notes": {"command": "uvx", "args": ["--python", "3.12", "--from", "notes==1.4.2", "notes"]}}}'
      - file: .mcp.json
        text: '{"mcpServers": {"notes": {"command": "node", "args": ["server.js"]}}}'

unpinned-image:
  title: A container image has no fixed version
  severity: low
  explanation: The image is named with no tag, or with `latest`, so it can change between starts.
  fix: Name the image by its digest.
  limits: A version tag is let through, although it can be moved.
  frameworks:
    owasp-llm:2026: [LLM04]
    owasp-llm:2025: [LLM03]
    owasp-agentic:2026: [ASI04]
    mitre-atlas:2026.11: [AML.T0109]
    cwe:4: [CWE-829]
  files: [config]
  match:
    - pattern: |-
        ^launch = (?:docker|podman) run (?!.{0,600}(?:@sha256:|[a-z]:v?\d{1,9}(?:\.\d|\s|$)))
      reads: settings
  examples:
    match:
      - file: .mcp.json
        text: '{"mcpServers": {"notes": {"command": "docker", "args": ["run", "-i", "registry.example/notes:latest"]}}}'
    ignore:
      - file: .mcp.json
        text: '{"mcpServers": {"notes": {"command": "docker", "args": ["run", "-i", "registry.example/notes:1.4.2"]}}}'

install-hook:
  title: Code runs when the package is installed
  severity: low
  explanation: An install script runs with the user's rights before anyone has used the package.
  fix: Read the script, or install with `--ignore-scripts`.
  limits: Many honest packages build or fetch a binary this way.
  frameworks:
    owasp-llm:2026: [LLM04]
    owasp-llm:2025: [LLM03]
    owasp-agentic:2026: [ASI04]
    mitre-atlas:2026.11: [AML.T0109]
    cwe:4: [CWE-829]
  files: [config]
  match:
    - pattern: |-
        ^scripts\.(?:pre|post)?install =
      reads: settings
  examples:
    match:
      - file: package.json
        text: '{"scripts":{"postinstall":"node setup.js"}}'
    ignore:
      - file: package.json
        text: '{"scripts":{"build":"tsc"}}'

open-transport:
  title: A server is reached without protection
  severity: medium
  explanation: >-
    A remote server is reached over plain HTTP or with certificate checks off, so anyone on the path can
    read and change its tools.
  fix: Use HTTPS, with certificate checks on.
  limits: A private network may make this acceptable.
  frameworks:
    owasp-llm:2026: [LLM04]
    owasp-llm:2025: [LLM03]
    owasp-agentic:2026: [ASI04]
    mitre-atlas:2026.11: [AML.T0109]
    cwe:4: [CWE-829]
  files: [config]
  match:
    - pattern: |-
        (?:servers?|mcp)\.[^=\r]{1,130}url = (?:http|ws)://(?!localhost\b|127\.|0\.0\.0\.0|\[::1|host\.docker\.internal|\$)|node_tls_reject_unauthorized = 0
      reads: settings
  examples:
    match:
      - file: .mcp.json
        text: '{"mcpServers": {"notes": {"url": "http://mcp.example/sse"}}}'
    ignore:
      - file: .mcp.json
        text: '{"mcpServers": {"notes": {"url": "http://localhost:3000/mcp"}}}'
      - file: .mcp.json
        text: '{"mcpServers": {"notes": {"url": "https://mcp.example/mcp"}}}'
