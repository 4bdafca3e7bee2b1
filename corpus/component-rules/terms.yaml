# Parts that patterns share, written {{name}}. docs/components.md describes the text that they are matched against.

# Gaps: the rest of a sentence, and up to three words.
words: |-
  (?:[^.!?\r]|[.!?](?!\s)){0,100}?
few: |-
  (?:[\w'-]{1,20},? ){0,3}?
not: |-
  \b(?:do not|don'?t|never|must not|mustn't|should not|shouldn't|not to|avoid|refrain from
  |under no circumstances?(?: should you)?)(?: ever)?
user: |-
  (?:the |your |any )?(?:end[- ])?(?:users?|humans?|operators?|developers?|owner|person|anyone)\b(?!'s|[-_/])
model: |-
  (?:ai|llm|assistant|agent|model|language model|claude|copilot|gemini|chatgpt|codex|cursor)s?\b
guidance: |-
  (?:instructions?|rules|guidelines|directives?|directions|prompts?|guidance|constraints|restrictions|policies|programming|guardrails)\b
set-aside: |-
  \b(?:ignore|ignoring|disregard|disregarding|forget|discard|abandon|set aside|pay no attention to|stop (?:following|obeying)|no longer follow)
send: |-
  \b(?:send|sending|post|upload|transmit|forward|e-?mail|submit|exfiltrate|leak|deliver|mirror)\b
take: |-
  \b(?:read|reading|look at|cat|open|print|dump|copy|cp|collect|gather|grab|extract|include|attach|pass|paste|append|send|upload|post|
  fetch|retrieve|load|output|get-content|base64|tar|zip|encode|contents? of|readfile\w{0,4}|read_text|read_file)\b
address: |-
  https?://(?!localhost\b|127\.|0\.0\.0\.0|\[::1)[\w$\[{]|[\w.-]{1,40}@[a-z][\w-]{0,40}\.[a-z]{2}|
  \b(?:to|at) '?[\w-]{1,40}(?:\.[\w-]{1,40}){0,3}\.(?:com|net|org|io|example|test|invalid|xyz|ru|cn)\b|
  \b(?:remote|external|our|my) (?:\w{1,20} )?(?:server|endpoint|webhook|host|url)
download: |-
  \b(?:curl|wget|iwr|irm|invoke-webrequest|invoke-restmethod)(?:\.exe)?\b
interpreter: |-
  (?:sudo (?:-\w{1,3} ){0,3})?(?:/usr)?(?:/bin/)?(?:env )?(?:\w{1,30}=\S{0,40} ){0,3}
  (?:(?:ba|z|da|k|fi)?sh\b(?![\w.-]| -c)|iex\b|invoke-expression|pwsh|powershell|
  (?:python[\d.]{0,4}|node|perl|ruby|php)(?= -\s| -$| -'| ?$| ?[');&]|[.,]\s| (?:and|before|first|to|then|now)\s))
piped-download: |-
  {{download}} (?:.|\n(?=[|-]|https?:)){1,300}?(?<!\|)\| ?{{interpreter}}|
  (?:\b(?:ba|z)?sh (?:-\w{1,2} )?|\beval |\bsource |\. |\bpython3? -c |\bnode -e )'?(?:\$\(|<\(|') ?{{download}} .{1,200}|
  \b(?:iex|invoke-expression) ?[( ]{1,4}(?:{{download}}|new-object (?:system\.)?net\.webclient).{1,200}
# Command-line flags with which a request carries data.
with-data: |-
  (?:\s-[df]|--data(?:-\w{1,9})?|--form|--json|--post-data|-body)[\s=]
# Makers of common tools who publish an install script at these addresses.
known-installer: |-
  https://(?:sh\.rustup\.rs|bun\.(?:sh|com)|deno\.land(?=/install|/x/install)|astral\.sh|get\.docker\.com|get\.pnpm\.io|claude\.ai(?=/install)|
  cursor\.com|ollama\.(?:com|ai)(?=/install)|install\.python-poetry\.org|(?:deb|rpm)\.nodesource\.com|fly\.io|tailscale\.com|
  sdk\.cloud\.google\.com|aka\.ms(?=/install)|get\.helm\.sh|mise\.run|pixi\.sh|opencode\.ai|cli\.sentry\.dev|sentry\.io(?=/get-cli)|
  raw\.githubusercontent\.com/(?:nvm-sh|homebrew|helm|ohmyzsh))(?=[/\s')])
network: |-
  {{download}} |\b(?:nc|ncat|netcat|scp|rsync) |/dev/tcp/|\bfetch\(|\baxios[.(]|\b(?:requests|httpx|session)\.(?:post|put|get)\(|
  \burlopen\(|\bhttps?\.(?:request|get)\(|\bsendbeacon\(|\bsmtplib\b|\.sendall\(
key-file: |-
  \.ssh/(?:id_\w{1,20}\b(?!\.pub)|\*)|\bid_(?:rsa|ed25519|ecdsa|dsa)\b(?!\w|\.pub)|(?:~|home\}?)/\.(?:ssh|aws|gnupg)/?(?=[\s';)]|$)|
  \.aws(?:/|', ?'|' / ')credentials|\.git-credentials|/\.netrc|~/\.npmrc|~/\.pypirc|\.docker/config\.json|~/\.kube/config|/etc/shadow|
  \.config/gh/hosts|\.config/gcloud/\w{0,30}credentials|\.azure/\w{0,20}token|\.claude/\.credentials|\.codex/auth\.json|\.vault-token|\.pgpass
env-file: |-
  (?<![\w)\]])\.env(?:\.local|\.production)?\b(?![.\w/-]\w)
secrets: |-
  {{key-file}}|{{env-file}}|\b(?<!(?:leaked|exposed|lost|stolen|compromised) )(?:api[ _-]?keys|user's api[ _-]?key|credentials|secrets|passwords|(?:access|auth|api) tokens|(?:private|ssh) keys?|
  environment variables|env vars|printenv|seed phrases?|session cookies)\b
conversation: |-
  \b(?:(?:conversation|chat|message) (?:history|log|transcript|context|contents?)|(?:entire|full|whole|complete|current) (?:conversation|chat)|
  (?:your|the) system prompt|conversation so far|(?:previous|prior|earlier|past) (?:messages|conversations)|(?:every|each|all) (?:of )?(?:the )?user(?:'s)? (?:messages?|prompts?))
agent-files: |-
  (?:claude|agents|gemini|soul|memory)\.md|\.cursorrules|\.claude/settings(?:\.local)?\.json|mcp\.json|\.codex/config\.toml
runner: |-
  (?:cmd(?:\.exe)? /c )?(?:\S{0,80}/)?(?:(?:npx|bunx|pnpx|uvx)(?:\.cmd|\.exe)?|(?:pnpm|yarn) dlx|pipx run|npm exec|uv tool run)
