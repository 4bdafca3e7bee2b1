import type { maker } from "./made-up.ts";

type Make = (made: ReturnType<typeof maker>) => string;

/** Providers whose keys are a prefix and this many letters and digits. */
const PREFIXED =
  `sk-or-v1-:64 sk_live_:24 rk_live_:24 whsec_:32 AIza:35 ya29.:80 GOCSPX-:28 1//0:60 LTAI:20 ABSK:100
  ghp_:36 gho_:36 ghu_:36 ghs_:36 ghr_:36 github_pat_:82 glpat-:20 glrt-:20 npm_:36 pypi-:60 gsk_:52 r8_:37
  lin_api_:40 shpat_:32 shpca_:32 shppa_:32 shpss_:32 hvs.:96 hvb.:140 hvr.:96 vcp_:24 vci_:24 vca_:24 vcr_:24
  vck_:56 dckr_pat_:27 figd_:40 xai-:80 pplx-:48 nvapi-:64 tvly-:32 pcsk_:60 nfp_:36 sb_secret_:31 EAA:120
  dp.st.prod.:43 pscale_tkn_:43 tskey-auth-:40 NRAK-:27 ATATT:180`.split(/\s+/);

export const KEY_MAKERS: Record<string, Make> = {
  ...Object.fromEntries(
    PREFIXED.map((entry) => entry.split(":")).map(([prefix = "", length]): [string, Make] => [
      prefix,
      ({ key }) => key(prefix, Number(length)),
    ]),
  ),
  AWS: ({ aws }) => aws(),
  OpenAI: ({ key }) => key("sk-proj-", 74) + key("T3BlbkFJ", 74),
  Anthropic: ({ key }) => `${key("sk-ant-api03-", 93)}AA`,
  "Hugging Face": ({ key }) => key("hf_", 34).replace(/\d/g, "q"),
  "GitHub, with an underscore": ({ key }) => key("ghp_", 9) + key("_", 26),
  Notion: ({ key, card }) => key(card("ntn_###########"), 35),
  Slack: ({ key, card }) => key(`${card("xoxb-############-############")}-`, 24),
  "Slack webhook": ({ key }) => key("hooks.slack.com/services/T", 9) + key("/B", 9) + key("/", 24),
  Discord: ({ key }) => key("M", 25) + key(".", 6) + key(".", 38),
  SendGrid: ({ key }) => key("SG.", 22) + key(".", 43),
  "Grafana Cloud": ({ base64 }) => `glc_${base64(100)}`,
  "Grafana service account": ({ key, hex }) => `${key("glsa_", 32)}_${hex(8)}`,
  "1Password": ({ key }) => `ops_${btoa(JSON.stringify({ secretKey: key("", 90) }))}`,
  Databricks: ({ hex }) => `dapi${hex(32).toUpperCase()}-2`,
  "Microsoft Entra": ({ key }) => key("", 3) + key("8Q~", 34),
  Mailchimp: ({ hex }) => `${hex(32)}-us14`,
  Airtable: ({ key, hex }) => `${key("pat", 14)}.${hex(64)}`,
  LangSmith: ({ hex }) => `lsv2_pt_${hex(32)}_${hex(10)}`,
  Telegram: ({ key, card }) => key(`${card("7#########")}:AA`, 33),
};
