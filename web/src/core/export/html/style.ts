import { Markup } from '#core/format/markup.ts';

/** Light only: a report is for paper and for passing on. */
export const REPORT_STYLE = new Markup(`
:root { color-scheme: light; --ink: #1a1f2b; --soft: #585e6b; --rule: #dcd9d0; --accent: #2446c7; }
* { box-sizing: border-box; }
body { max-width: 62rem; margin: 0 auto; padding: 3rem clamp(0.75rem, 4vw, 2rem); color: var(--ink);
  background: #fff; font: 1rem/1.55 system-ui, 'Segoe UI', Roboto, 'Liberation Sans', sans-serif;
  font-variant-numeric: tabular-nums; overflow-wrap: break-word; }
h1, h2, .finding { font-family: 'Iowan Old Style', Charter, 'Palatino Linotype', P052, Georgia, serif; }
h1 { margin: 0.2em 0; font-size: 2.2em; line-height: 1.15; }
h2 { margin: 2em 0 0.5em; padding-top: 1em; border-top: 1px solid var(--rule); font-size: 1.45em; line-height: 1.2; }
h3 { margin: 1.2em 0 0.4em; font-size: 1em; }
h2, h3 { break-after: avoid; }
p, li { max-width: 46em; orphans: 2; widows: 2; }
a, summary { color: var(--accent); }
summary { width: fit-content; cursor: pointer; font-size: 0.875em; }
section > details { margin: 0.4em 0; }
nav ol { columns: 16em; padding-left: 1.6em; font-size: 0.9em; }
.eyebrow { margin: 0; color: var(--accent); font-size: 0.75em; font-weight: 600; letter-spacing: 0.07em; text-transform: uppercase; }
.finding { max-width: 38em; font-size: 1.35em; line-height: 1.35; }
.muted, .note, .interval { color: var(--soft); }
.note { margin: 0.4em 0; font-size: 0.8em; }
.muted { max-width: none; font-size: 0.875em; }
.interval { font-size: 0.9em; }
.wide .interval { display: block; }
[data-verdict] { display: block; color: var(--soft); font-weight: 400; }
[data-verdict='faster'] { color: #14663f; font-weight: 650; }
[data-verdict='slower'] { color: #ab2222; }
.cautions { padding: 0.6em 1em 0.6em 2em; border-left: 3px solid #7d4f00; background: #fcf2db; font-size: 0.9em; }
figure { margin: 1.2em 0; break-inside: avoid; }
svg { display: block; max-width: 100%; height: auto; }
.table { margin: 1.5em 0; }
.short { break-inside: avoid; }
.scroller { overflow-x: auto; }
table { min-width: min(100%, 45rem); border-bottom: 1px solid var(--ink); border-collapse: collapse; font-size: 0.85em; }
caption { padding-bottom: 0.4em; font-size: 1.05em; font-weight: 650; text-align: left; break-after: avoid; }
th, td { padding: 0.3em 0.9em 0.3em 0; text-align: left; vertical-align: baseline; }
th { border-block: 1px solid var(--ink); font-weight: 600; }
tr { break-inside: avoid; }
tr + tr td { border-top: 1px solid var(--rule); }
.number { text-align: right; }
.number + :not(.number) { padding-left: 0.6em; }
td span { display: inline-block; white-space: nowrap; }
.wide td:not(.number) span { display: inline; white-space: normal; }
.long { min-width: 8em; overflow-wrap: anywhere; }
pre { margin: 0; padding: 0.8em 1em; background: #f4f2ec; white-space: pre-wrap; overflow-wrap: anywhere; break-inside: avoid;
  font: 0.8em/1.5 ui-monospace, Menlo, 'Liberation Mono', monospace; }
@page { margin: 18mm 16mm; @bottom-center { content: counter(page); color: #585e6b; font: 8pt sans-serif; } }
@media print {
  body { max-width: none; padding: 0; font-size: 9.5pt; }
  nav, .supporting, figure details:not([open]) { display: none; }
  summary { color: var(--soft); }
  h2 { margin-top: 1.2em; }
  a { color: inherit; text-decoration: none; }
  p, li { max-width: none; }
  svg { max-width: 145mm; }
  .scroller { overflow: visible; }
  table { min-width: 100%; font-size: 8pt; }
  .wide table { font-size: 7pt; }
}
`);
