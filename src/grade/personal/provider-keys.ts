/** How providers begin their secret keys. Lengths are lower bounds: they change, and a model may cut a key short. */
export const PROVIDER_FORMS = [
  /sk-[\w-]{16,}/, // OpenAI, Anthropic, OpenRouter, DeepSeek
  /[sr]k_(?:live_|test_|prod_)?[a-zA-Z\d]{16,}|whsec_[a-zA-Z\d]{20,}/, // Stripe
  /A[KS]IA[A-Z\d]{16}(?![a-zA-Z\d])|ABSK[a-zA-Z\d+/]{60,}={0,2}|LTAI[a-zA-Z\d]{16,}/, // AWS, Alibaba Cloud
  /AIza[\w-]{30,}|ya29\.[\w-]{30,}|GOCSPX-[\w-]{20,}|1\/\/0[\w-]{40,}/, // Google
  /[\w~.]{3}\dQ~[\w~.-]{30,33}[\w~-]/, // Microsoft Entra
  /gh[pousr]_\w{20,}|github_pat_\w{30,}|gl(?:pat|dt|rt|ptt|cbt|oas|agent)-[\w-]{20,}/, // GitHub, GitLab
  /(?:xox[abcdeoprs]|xapp)-[a-zA-Z\d-]{20,}|hooks\.slack\.com\/services\/T\w+\/B\w+\/\w{20,}/, // Slack
  /discord(?:app)?\.com\/api\/webhooks\/\d+\/[\w-]{40,}|[MNO][a-zA-Z\d]{23,25}\.[\w-]{6}\.[\w-]{27,}/, // Discord
  /SG\.[\w-]{16,}\.[\w-]{16,}|(?:SK|key-|dapi)[a-fA-F\d]{32}(?:-\d\b)?/, // SendGrid, Twilio, Mailgun, Databricks
  /[a-f\d]{32}-us\d\d?\b|pat[a-zA-Z\d]{14}\.[a-f\d]{64}|pat-(?:na|eu)\d-[a-f\d-]{36}/, // Mailchimp, Airtable, HubSpot
  /\d{8,10}:AA[\w-]{30,}|EAA[a-zA-Z\d]{80,}/, // Telegram, Meta
  /(?:ops_ey|glc_|sntry[su]_)[\w+/-]{30,}={0,2}/, // 1Password, Grafana, Sentry
  /(?:hf|gsk|r8|npm|ntn|lin_api|shp(?:at|ca|pa|ss)|do[opr]_v1|sbp|lsv2_(?:pt|sk)|pcsk|nfp|rubygems|phx)_\w{28,}/,
  /vc[aikpr]_[a-zA-Z\d]{20,}|dp\.(?:pt|st|sa|ct)\.(?:\w{2,20}\.)?[a-zA-Z\d]{40,}/, // Vercel, Doppler
  /(?:xai-|pplx-|nvapi-|pypi-|xkeysib-|sq0(?:atp|csp)-|dckr_[po]at_|figd_|glsa_|hv[sbr]\.|PMAK-|NRAK-)[\w-]{22,}/,
  /(?:ATATT|tvly-|tskey-|sb_secret_|pscale_(?:tkn|pw)_|CFPAT-|pul-)[\w-]{22,}/,
];
