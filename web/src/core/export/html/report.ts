/** One HTML file that needs nothing else: no script, no font, no request. */
import { type Section, formatForPaper, isEstimate, isVerdict } from '#core/document/model.ts';
import { countOf, formatEstimate } from '#core/format/text.ts';
import { PRODUCT } from '#core/product.ts';
import type { Column, DataTable, TableValue } from '#core/document/model.ts';
import { drawingsOf } from '#core/document/figure-set.ts';
import type { Drawing } from '#core/document/layout.ts';
import type { Hues } from '#core/document/palette.ts';
import { markup, type Content, type Markup } from '#core/format/markup.ts';
import { figureToSvg, type FigureFormat } from '../svg/figure.ts';
import { attachmentLink, VERSION_TAG } from '#core/document/attachment.ts';
import type { ReportContents } from './contents.ts';
import type { ReportSection } from './run-results.ts';
import { REPORT_STYLE } from './style.ts';

const MAX_ROWS = 1000;
/** A table this short is kept on one page. */
const SHORT_ROWS = 16;
const WIDE_COLUMNS = 8;
/** What a main section shows unfolded, which keeps the printed report short. */
const OPEN = { figures: 3, tables: 3, rows: 40 };
const UNBROKEN_CHARACTERS = 24;
const DETAIL_LEAD = markup`<p>Each part opens with a click in the report’s HTML file, and is printed only while it is open.</p>`;

function classesOf({ unit, isSupporting }: Column): Content {
  return unit && markup` class="number${isSupporting && ' supporting'}"`;
}

function cell(value: TableValue, column: Column): Markup {
  const text = formatForPaper(value, column);
  if (isVerdict(value)) {
    return markup`<td><b data-verdict="${value.verdict}">${value.label}</b> <small>${formatEstimate(value.speedup, 'ratio')}</small></td>`;
  }
  if (typeof value === 'string' && text.length > UNBROKEN_CHARACTERS)
    return markup`<td class="long">${text}</td>`;
  const [main, interval] = isEstimate(value) ? text.split(/ (?=\()/) : [text];
  const bracket = interval && markup` <span class="interval">${interval}</span>`;
  return markup`<td${classesOf(column)}><span>${main}</span>${bracket}</td>`;
}

function table({ title, columns, rows, notes = [] }: DataTable): Markup {
  const headings = columns.map(
    (column) =>
      markup`<th scope="col"${classesOf(column)}${column.help && markup` title="${column.help}"`}>${column.label}</th>`,
  );
  const body = rows
    .slice(0, MAX_ROWS)
    .map((row) => markup`<tr>${columns.map((column, at) => cell(row[at] ?? null, column))}</tr>\n`);
  const cut =
    rows.length > MAX_ROWS
      ? [`${countOf(rows.length - MAX_ROWS, 'more row')} not shown. The raw data is complete.`]
      : [];
  const classes = [
    'table',
    rows.length <= SHORT_ROWS && ' short',
    columns.length >= WIDE_COLUMNS && ' wide',
  ];
  return markup`<div class="${classes}"><div class="scroller" tabindex="0"><table><caption>${title}</caption>
<thead><tr>${headings}</tr></thead>
<tbody>${body}</tbody></table></div>
${[...notes, ...cut].map((note) => markup`<p class="note">${note}</p>`)}</div>\n`;
}

function folded(summary: string, body: Content): Markup {
  return markup`<details><summary>${summary}</summary>${body}</details>\n`;
}

function figure(drawing: Drawing, { tables }: Section, format: FigureFormat): Markup {
  const { table: own } = drawing.figure;
  const numbers = !tables.includes(own) && folded('Its numbers', table(own));
  return markup`<figure>${figureToSvg(drawing, format)}${numbers}</figure>\n`;
}

function sectionBody(section: ReportSection, hues: Hues, format: FigureFormat): Content {
  const figures = drawingsOf(section.figures, hues).map((drawing) =>
    figure(drawing, section, format),
  );
  const further = section.folded ? [] : figures.splice(OPEN.figures);
  const isOpen = ({ rows }: DataTable, at: number): boolean =>
    section.folded || (at < OPEN.tables && rows.length <= (at === 0 ? 2 : 1) * OPEN.rows);
  return [
    section.paragraphs.map((paragraph) => markup`<p>${paragraph}</p>\n`),
    figures,
    further.length > 0 && folded(countOf(further.length, 'more figure'), further),
    section.tables.map((own, at) => (isOpen(own, at) ? table(own) : folded(own.title, table(own)))),
  ];
}

function dataBody({ attachments, scripts }: ReportContents): Markup {
  const files = attachments.map(
    (file) => markup`<li>${attachmentLink(file)}: ${file.description}</li>\n`,
  );
  const code =
    scripts &&
    Object.entries({ R: scripts.r, Python: scripts.python }).map(([language, script]) =>
      folded(`The ANOVA in ${language}`, markup`<pre><code>${script}</code></pre>`),
    );
  return markup`<p>These files are inside the report’s HTML. Cipherbench opens the report itself to the same results.</p>
<ul>${files}</ul>\n${code}`;
}

export function reportHtml(
  contents: ReportContents,
  hues: Hues,
  format: FigureFormat = {},
): string {
  const { title, subtitle, cautions, sections } = contents;
  const [finding, ...details] = contents.findings;
  const bodyOf = (section: ReportSection): Content => sectionBody(section, hues, format);
  const detail = sections.filter((one) => one.folded).map((one) => folded(one.title, bodyOf(one)));
  const chapters = [
    ...sections
      .filter((one) => !one.folded)
      .map((one) => ({ title: one.title, body: bodyOf(one) })),
    ...(detail.length > 0 ? [{ title: 'Detail', body: [DETAIL_LEAD, detail] }] : []),
    { title: 'Raw data', body: dataBody(contents) },
  ];
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
${VERSION_TAG}
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${REPORT_STYLE}</style>
</head>
<body>
<header>
<p class="eyebrow">Cipherbench report</p>
<h1>${title}</h1>
<p class="muted">${subtitle} · Analysed by Cipherbench ${PRODUCT.version} · Brackets hold 95% intervals</p>
</header>
<main>
<p class="finding">${finding}</p>
${details.map((detail) => markup`<p>${detail}</p>\n`)}
${cautions.length > 0 && markup`<ul class="cautions">${cautions.map((text) => markup`<li>${text}</li>`)}</ul>`}
<nav aria-label="Contents"><ol>${chapters.map((chapter, at) => markup`<li><a href="#part-${at + 1}">${chapter.title}</a></li>`)}</ol></nav>
${chapters.map((chapter, at) => markup`<section id="part-${at + 1}">\n<h2>${chapter.title}</h2>\n${chapter.body}</section>\n`)}</main>
</body>
</html>
`.source;
}
