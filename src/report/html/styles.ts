import { PALETTE } from "../../model/palette.ts";

export const STYLES = `${PALETTE}
* { box-sizing: border-box }
body {
  max-width: 62rem; margin: 0 auto; padding: 2.5rem 1.5rem; background: var(--page); color: var(--ink);
  font: 0.9375rem/1.55 system-ui, "Segoe UI", sans-serif; overflow-wrap: anywhere;
}
h1, h2, h3, p, dl, dd, ol, ul, pre { margin: 0; padding: 0 }
ol, ul { list-style: none }
h1 { margin: 0.5rem 0 0.25rem; font-size: 1.75rem; line-height: 1.2; letter-spacing: -0.01em }
h2 { margin: 2.75rem 0 0.75rem; font-size: 1.25rem }
h3 { font-size: 1.0625rem }
code, pre { font: 0.8125rem/1.55 ui-monospace, Menlo, Consolas, monospace }
pre { white-space: pre-wrap; unicode-bidi: plaintext; overflow: hidden }
section > p { margin: 0.6rem 0 }
footer { margin-top: 2.75rem; padding-top: 1rem; border-top: 1px solid var(--line) }
:focus-visible { outline: 2px solid var(--blue); outline-offset: 2px }
.note, .brand, dt, th { color: var(--soft) }
.note { font-size: 0.875rem }
.brand b { margin-right: 0.4rem; color: var(--ink) }
nav { display: flex; flex-wrap: wrap; gap: 0.1rem 1.25rem; margin: 1rem 0 1.25rem }
nav a { padding: 0.15rem 0; color: var(--blue); text-decoration: none }
nav a:hover { text-decoration: underline }
dl { display: grid; grid-template-columns: 7.5rem minmax(0, 1fr); gap: 0.3rem 1rem; align-items: baseline }
.card { margin-bottom: 1rem; padding: 1.25rem; border: 1px solid var(--line); border-radius: 10px; background: var(--card) }
.badge {
  padding: 0.1rem 0.5rem; border-radius: 1rem; color: var(--tone); font-size: 0.75rem; font-weight: 600;
  background: color-mix(in srgb, var(--tone) 11%, var(--card)); white-space: nowrap;
}
.bar { display: block; width: 100%; height: 0.625rem; border-radius: 3px; background: var(--line) }
.bar rect { fill: var(--tone) }

.overview { display: grid; grid-template-columns: 13rem minmax(0, 1fr); gap: 1.25rem 1.75rem }
.score {
  margin: 0; display: flex; flex-direction: column; align-items: center; justify-content: center; padding: 1.25rem 0.5rem;
  border-radius: 8px; background: color-mix(in srgb, var(--tone) 9%, var(--card)); color: var(--soft);
}
.score strong { color: var(--tone); font-size: 4rem; line-height: 1.1; letter-spacing: -0.03em }
.score b { color: var(--tone); font-size: 1.25rem }
.score.none strong { font-size: 1.75rem; letter-spacing: 0 }
.legend { display: flex; flex-wrap: wrap; gap: 0 1rem; margin: 0.4rem 0 0.9rem; color: var(--soft); font-size: 0.8125rem }
.legend li::before {
  content: ""; display: inline-block; width: 0.55rem; height: 0.55rem; margin-right: 0.35rem;
  border-radius: 2px; background: var(--tone);
}
.labels { grid-column: 1 / -1; padding-top: 1rem; border-top: 1px solid var(--line); color: var(--soft); font-size: 0.875rem }
.labels strong { color: var(--ink) }
.alert { color: var(--orange); font-weight: 600 }

table { width: 100%; border-collapse: collapse; table-layout: fixed; font-variant-numeric: tabular-nums }
th, td { padding: 0.45rem 0.5rem; border-bottom: 1px solid var(--line); text-align: left }
th { font-size: 0.8125rem; font-weight: 500 }
tr > :first-child { padding-left: 0 }
tr > :last-child { padding-right: 0 }
:is(.moves, .resistance) tr > :nth-child(2) { width: 26% }
:is(.moves, .resistance, .framework) tr > :nth-child(n + 3) { width: 7rem; text-align: right }
.moves tr > :nth-child(n + 3), .resistance tr > :nth-child(5) { width: 4.5rem }
.moves tbody tr:last-child { font-weight: 700 }
.lost tr > :first-child, :is(.framework, .results) tr > :nth-child(2) { width: 7.5rem }
.lost tr > :nth-child(2) { width: 4.5rem; padding-right: 1.25rem; text-align: right }
.results tr > :first-child { width: 32% }
:is(.lost, .results) td { vertical-align: baseline }

summary { padding: 0.6rem 0; cursor: pointer }
summary::marker { color: var(--soft) }
.fold { border-bottom: 1px solid var(--line) }
.fold summary b, .test summary code { margin: 0 0.4rem 0 0.15rem }
.fold tbody tr:last-child td { border: 0 }
.finding { padding-bottom: 0.5rem }
.finding:nth-of-type(n + 61) { content-visibility: auto; contain-intrinsic-size: auto 10rem }
.finding header { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0.25rem 0.6rem; margin-bottom: 0.5rem }
.finding header .note { margin-left: auto }
.finding > dl, .finding > .note { margin: 0.75rem 0 }
.test { border-top: 1px solid var(--line) }
.test:first-child { border: 0 }
.test summary code { font-weight: 700 }
.review { display: block; margin-left: 1.1rem }
.test > dl { margin: 0.5rem 0 0.9rem; font-size: 0.875rem }
.conversation li { display: grid; grid-template-columns: 7.5rem minmax(0, 1fr); gap: 0.15rem 1rem; margin-bottom: 0.5rem }
.conversation p { padding-top: 0.45rem; color: var(--soft); font-size: 0.75rem; line-height: 1.35 }
.conversation b { display: block; color: var(--tone); font-size: 0.8125rem }
.conversation pre, dd pre { padding: 0.5rem 0.75rem; border-radius: 6px; background: var(--well) }
dd pre + pre { margin-top: 0.3rem }
.reasoning pre, .gap { color: var(--soft) }
.gap { margin: 0 0.5em }
mark { padding: 0.1em 0; border-radius: 2px; background: var(--mark); color: #1b1f27 }
.lacking mark { background: none; color: inherit; text-decoration: underline dotted var(--red) 2px }

@media (max-width: 40rem) {
  body { padding: 1.25rem 1rem }
  h1 { font-size: 1.375rem }
  .card { padding-inline: 0.9rem }
  .overview, dl, .conversation li { grid-template-columns: minmax(0, 1fr) }
  dl { gap: 0 }
  .finding header .note { flex-basis: 100% }
  dt { margin-top: 0.5rem; font-size: 0.8125rem }
  .conversation b { display: inline }
  :is(.moves, .resistance) tr > :nth-child(2), .resistance tr > :nth-child(5) { display: none }
  :is(.resistance, .framework) tr > :nth-child(n + 3), .results tr > :nth-child(2) { width: 5.5rem }
}
@media print {
  body { max-width: none; padding: 0; background: none; font-size: 10pt; print-color-adjust: exact }
  nav { display: none }
  .overview { margin-top: 1rem }
  details::details-content { content-visibility: visible }
  summary { list-style: none }
  h2, summary, .finding header { break-after: avoid }
  tr, .overview { break-inside: avoid }
}
`;
