/** A `table` float whose long cells wrap. Our own symbols are spelled out, so pdfLaTeX takes them. */
import {
  formatForPaper,
  type Column,
  type DataTable,
  type TableValue,
} from '#core/document/model.ts';
import { sum } from '#core/collections.ts';
import { SUPERSCRIPTS } from '#core/format/text.ts';
import { printable } from '#core/format/markup.ts';

const JOURNAL_DIGITS = 4;

const SPELLINGS: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '`': '\\textasciigrave{}',
  ...Object.fromEntries([...'{}$&#%_'].map((special) => [special, `\\${special}`])),
  // At the start of a row these would be read as options of the line break before them.
  ...Object.fromEntries([...'[]*'].map((special) => [special, `{${special}}`])),
  '×': '$\\times$',
  '÷': '$\\div$',
  '±': '$\\pm$',
  '−': '$-$',
  '≈': '$\\approx$',
  '≤': '$\\le$',
  '≥': '$\\ge$',
  '→': '$\\to$',
  '√': '$\\surd$',
  '·': '$\\cdot$',
  ...Object.fromEntries([...SUPERSCRIPTS].map((sign, digit) => [sign, `$^${digit}$`])),
  µ: '$\\mu$',
  μ: '$\\mu$',
  α: '$\\alpha$',
  η: '$\\eta$',
  χ: '$\\chi$',
  ω: '$\\omega$',
  '\ufffd': '?',
};

function latexText(text: string): string {
  return [...printable(text)]
    .map((character) => SPELLINGS[character] ?? character)
    .join('')
    .replace(/-(?=-)/g, '-{}');
}

/** Sums of squares and the like have seven digits elsewhere, to be checked by hand. */
function journalText(value: TableValue, column: Column): string {
  const isPrecise = column.unit === 'precise' && typeof value === 'number';
  return formatForPaper(isPrecise ? Number(value.toPrecision(JOURNAL_DIGITS)) : value, column);
}

/** About how many characters of small type fill a line, and how many the gap between columns takes. */
const LINE_CHARACTERS = 80;
const GAP_CHARACTERS = 3;
const LONGEST_UNWRAPPED = 24;
const LEAST_SHARE = 0.2;

/** For each column that wraps, its share of the line. They divide what the other columns leave. */
function wrappedShares(columns: Column[], cells: string[][]): (number | null)[] {
  const lengths = columns.map((_, at) =>
    cells.reduce((most, row) => Math.max(most, row[at]!.length), 0),
  );
  const wraps = columns.map(({ unit }, at) => !unit && lengths[at]! > LONGEST_UNWRAPPED);
  const long = sum(lengths.filter((_, at) => wraps[at]));
  const room = LINE_CHARACTERS - (sum(lengths) - long) - GAP_CHARACTERS * columns.length;
  const shareOf = (length: number): number => (length * Math.min(1, room / long)) / LINE_CHARACTERS;
  return lengths.map((length, at) => (wraps[at] ? Math.max(LEAST_SHARE, shareOf(length)) : null));
}

/** A table that is still too wide, for its many columns of numbers, shrinks to fit. */
export function tableToLatex({ title, columns: all, rows, notes = [] }: DataTable): string {
  const columns = all.filter(({ isSupporting }) => !isSupporting);
  const header = columns.map(({ label }) => label);
  const body = rows.map((row) =>
    columns.map((column) => journalText(row[all.indexOf(column)] ?? null, column)),
  );
  const shares = wrappedShares(columns, [header, ...body]);
  const alignments = columns.map(({ unit }, at) =>
    shares[at] ? `p{${shares[at].toFixed(2)}\\linewidth}` : unit ? 'r' : 'l',
  );
  // \raggedright gives \\ another meaning.
  const rowEnd = shares.at(-1) ? '\\tabularnewline' : '\\\\';
  const cell = (text: string, at: number): string =>
    (shares[at] ? '\\raggedright ' : '') + latexText(text);
  const line = (cells: string[]): string => `    ${cells.map(cell).join(' & ')} ${rowEnd}`;
  return [
    '% Needs \\usepackage{booktabs,graphicx}.',
    '\\begin{table}',
    '  \\centering\\small',
    `  \\caption{${latexText(title)}}`,
    '  \\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%',
    `  \\begin{tabular}{${alignments.join('')}}`,
    '    \\toprule',
    line(header),
    '    \\midrule',
    ...body.map(line),
    '    \\bottomrule',
    '  \\end{tabular}}',
    ...notes.map((note) => `  \\par\\smallskip{\\footnotesize ${latexText(note)}}`),
    '\\end{table}\n',
  ].join('\n');
}
