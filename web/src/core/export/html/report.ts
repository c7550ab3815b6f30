/** One HTML file that needs nothing else: no script, no font, no request. */
import { isKind, leavesOf, type Document, type Leaf, type Section } from '#core/document/blocks.ts';
import { formatForPaper, isEstimate, isVerdict, type Figure } from '#core/document/model.ts';
import { withoutControls } from '#core/document/static.ts';
import { countOf, formatEstimate } from '#core/format/text.ts';
import type { Column, DataTable, TableValue } from '#core/document/model.ts';
import { drawingsOf } from '#core/document/figure-set.ts';
import type { Hues } from '#core/document/palette.ts';
import { markup, type Content, type Markup } from '#core/format/markup.ts';
import { PRODUCT } from '#core/product.ts';
import { figureToSvg, type FigureFormat } from '../svg/figure.ts';
import { attachmentLink, VERSION_TAG } from '#core/document/attachment.ts';
import type { ReportContents } from './contents.ts';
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

function leaf(block: Exclude<Leaf, Figure | DataTable>): Content {
  if (typeof block === 'string') return markup`<p>${block}</p>\n`;
  const items = (texts: string[]): Content => texts.map((text) => markup`<li>${text}</li>`);
  switch (block.kind) {
    case 'passage':
      return block.text.split('\n\n').map(leaf);
    case 'aside':
      return markup`<p class="note">${block.text}</p>\n`;
    case 'link':
      return markup`<p><a href="${block.url}">${block.text}</a></p>\n`;
    case 'warning':
      return markup`<ul class="cautions">${items(block.lines)}</ul>\n`;
    case 'list':
      return [block.lead && leaf(block.lead), markup`<ul>${items(block.items)}</ul>\n`];
    case 'code':
      return markup`<pre><code>${block.code}</code></pre>\n`;
  }
}

function isFolded({ foldedIn = [] }: Section): boolean {
  return foldedIn.includes('report');
}

/** Draws each figure once, though the page may show it in two places. */
class Drafter {
  readonly #drawn = new Set<Figure>();

  constructor(
    private readonly hues: Hues,
    private readonly format: FigureFormat,
  ) {}

  /** Unless it is inside a fold already, all but its first few figures and tables are folded. */
  body(document: Document, isInFold = false): Content {
    const blocks = withoutControls(document);
    const tables = blocks.filter((block) => isKind(block, 'table'));
    const figures = blocks.filter((block) => isKind(block, 'xy', 'bars'));
    const drawings = drawingsOf(
      figures.filter((figure) => !this.#drawn.has(figure)),
      this.hues,
    );
    for (const figure of figures) this.#drawn.add(figure);
    const pictures = drawings.map((drawing) => {
      const { table: own } = drawing.figure;
      const numbers = !tables.includes(own) && folded('Its numbers', table(own));
      return markup`<figure>${figureToSvg(drawing, this.format)}${numbers}</figure>\n`;
    });
    const further = isInFold ? [] : pictures.splice(OPEN.figures);
    return blocks.map((block) => {
      if (block === figures[0])
        return [
          pictures,
          further.length > 0 && folded(countOf(further.length, 'more figure'), further),
        ];
      if (isKind(block, 'xy', 'bars')) return null;
      if (isKind(block, 'section')) return this.#subsection(block, isInFold);
      if (isKind(block, 'finding'))
        return markup`<p class="finding">${block.text}</p>\n${this.body(block.blocks)}`;
      if (!isKind(block, 'table')) return leaf(block);
      const at = tables.indexOf(block);
      const isShort = at < OPEN.tables && block.rows.length <= (at === 0 ? 2 : 1) * OPEN.rows;
      return isInFold || isShort ? table(block) : folded(block.title, table(block));
    });
  }

  #subsection(section: Section, isInFold: boolean): Content {
    if (isFolded(section)) return folded(section.title, this.body(section.blocks, true));
    const blocks = section.blocks.filter((block) => !this.#drawn.has(block as Figure));
    // A table or a figure that comes first and has the same title is heading enough.
    const [first] = blocks;
    const isTitled =
      !first || (isKind(first, 'table', 'xy', 'bars') && first.title === section.title);
    return [!isTitled && markup`<h3>${section.title}</h3>\n`, this.body(blocks, isInFold)];
  }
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
  const { title, subtitle, document } = contents;
  const drafter = new Drafter(hues, format);
  const blocks = withoutControls(document);
  const sections = blocks.filter((block) => isKind(block, 'section'));
  const opening = drafter.body(blocks.filter((block) => !isKind(block, 'section')));
  const detail = sections.filter(isFolded);
  const chapters = [
    ...sections
      .filter((section) => !isFolded(section) && leavesOf(section).length > 0)
      .map((section) => ({ title: section.title, body: drafter.body(section.blocks) })),
    ...(detail.length > 0 ? [{ title: 'Detail', body: [DETAIL_LEAD, drafter.body(detail)] }] : []),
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
${opening}
<nav aria-label="Contents"><ol>${chapters.map((chapter, at) => markup`<li><a href="#part-${at + 1}">${chapter.title}</a></li>`)}</ol></nav>
${chapters.map((chapter, at) => markup`<section id="part-${at + 1}">\n<h2>${chapter.title}</h2>\n${chapter.body}</section>\n`)}</main>
</body>
</html>
`.source;
}
