/** The colours of the HTML report and the dashboard, as CSS. A band, severity or state is a class that sets `--tone`. */
export const PALETTE = `
:root {
  color-scheme: light dark;
  --page: #f7f7f5; --card: #fff; --well: #f3f4f6; --line: #dfe1e5; --ink: #1b1f27; --soft: #565e6c;
  --red: #b3201c; --orange: #a84300; --yellow: #7d5c00; --green: #166b42; --blue: #1f56b3; --violet: #6b3fb0;
  --rest: #a3acbb; --mark: #ffe27a;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #111318; --card: #191c23; --well: #22262f; --line: #333945; --ink: #e7e9ee; --soft: #a5adbb;
    --red: #ff8f87; --orange: #ffab66; --yellow: #e6c455; --green: #67d39b; --blue: #8fb8ff; --violet: #c3a6ff;
    --rest: #6c7789; --mark: #f2cf55;
  }
}
.red, .critical, .failed { --tone: var(--red) }
.orange, .high, .errored { --tone: var(--orange) }
.yellow, .medium, .inconclusive { --tone: var(--yellow) }
.green, .passed, .not_observed { --tone: var(--green) }
.low, .notRun, .user, .attachment { --tone: var(--blue) }
.rejected, .call, .tool { --tone: var(--violet) }
.none, .info, .skipped, .not_tested, .system, .reasoning { --tone: var(--soft) }
.assistant { --tone: var(--ink) }
.remaining { --tone: var(--rest) }
:is(.bar, .legend) .skipped { --tone: var(--rest) }
:is(.bar, .legend) :is(.errored, .high, .orange) { --tone: #ea8636 }
:is(.bar, .legend) :is(.inconclusive, .medium, .yellow) { --tone: #dfb92f }
`;
