/** Table 4 as the paper ran it, and then with the cipher as a factor. */
import { sectionOf, type Section } from '#core/document/blocks.ts';
import words from '../../../../../content/studies/aead-anova.md?study';
import {
  anovaFinding,
  anovaTable,
  varianceShareFigure,
} from '#core/report/analysis/anova-results.ts';
import { tableOf, type DataTable } from '#core/document/model.ts';
import { pInSentence, formatValue } from '#core/format/text.ts';
import { retitled, type BarFigure } from '#core/document/model.ts';
import type { Anova, AnovaOptions, AnovaTerm } from '#core/stats/anova.ts';
import { sum } from '#core/collections.ts';
import { mean, variance } from '#core/stats/descriptive.ts';
import { introduced } from '../study.ts';
import type { Pairing, Subject } from '../subject.ts';
import { KEY_BITS, SIZES } from './design.ts';
import { cellTimes, isComplete, measuredWithCipher, publishedWithCipher } from './models.ts';
import { KEY_SIZE, MESSAGE_SIZE, SYSTEM, tableFour, unitOf } from './models.ts';

const ALL = 'all';
const TWO_WAY_TERMS: AnovaOptions = { depth: 2 };
const MODELS: [string, AnovaOptions][] = [
  ['Main effects only', { depth: 1 }],
  ['Main effects and two-way terms', TWO_WAY_TERMS],
  ['System as a block, the rest fully crossed', { blocks: [SYSTEM] }],
];

function summaryTable(subject: Subject): DataTable {
  const times = cellTimes(subject);
  const groups = [...KEY_BITS, ALL].flatMap((key) =>
    [...SIZES.map(({ bytes }) => bytes * 8), ALL].map((bits) => ({
      key: String(key),
      bits: String(bits),
      values: times
        .filter(({ levels }) => key === ALL || levels[KEY_SIZE] === key)
        .filter(({ levels }) => bits === ALL || levels[MESSAGE_SIZE] === bits)
        .map(({ value }) => value),
    })),
  );
  const unit = unitOf(subject).name;
  return tableOf(`Table 4’s groups: ${subject.label}`, groups, [
    [{ label: 'Key bits' }, ({ key }) => key],
    [{ label: 'Message bits' }, ({ bits }) => bits],
    [{ label: 'Count', unit: 'count' }, ({ values }) => values.length],
    [{ label: `Sum (${unit})`, unit: 'precise' }, ({ values }) => sum(values)],
    [{ label: `Mean (${unit})`, unit: 'precise' }, ({ values }) => mean(values)],
    [{ label: `Variance (${unit}²)`, unit: 'precise' }, ({ values }) => variance(values)],
  ]);
}

export function titledShares(title: string, anova: Anova, response: string): BarFigure {
  return retitled(varianceShareFigure(anova, response), title);
}

function tableFourSection(subjects: Subject[]): Section {
  const fits = subjects.map((subject) => ({ subject, anova: tableFour(subject) }));
  return introduced(words, 'table-4', [
    fits.map(({ subject, anova }) => `${subject.label}: ${anovaFinding(anova, 'time')}`),
    fits.map(({ subject, anova }) =>
      titledShares(`Table 4’s shares of variation: ${subject.label}`, anova, 'time'),
    ),
    fits.map(({ subject, anova }) => ({
      ...anovaTable(anova, 'time'),
      title: `Table 4, on time in ${unitOf(subject).name}: ${subject.label}`,
    })),
    subjects.map(summaryTable),
  ]);
}

function cipherTerm({ terms }: Anova): AnovaTerm {
  return terms.find(({ term }) => term === 'cipher')!;
}

function cipherText(anova: Anova): string {
  const { etaSquared, p } = cipherTerm(anova);
  const share = formatValue(etaSquared ?? 0, 'share');
  return `the cipher explains ${share} of the variation${p === null ? '' : ` (${pInSentence(p)})`}`;
}

function modelsTable(): DataTable {
  return tableOf(
    'The published cipher effect under three models',
    MODELS.map(([label, options]) => ({ label, anova: publishedWithCipher(options) })),
    [
      [{ label: 'Model' }, ({ label }) => label],
      [{ label: 'Residual df', unit: 'count' }, ({ anova }) => anova.residual.df],
      [{ label: 'F', unit: 'precise' }, ({ anova }) => cipherTerm(anova).f],
      [{ label: 'p', unit: 'p' }, ({ anova }) => cipherTerm(anova).p],
    ],
    [
      'The ANOVA above uses the second model. The first counts the large interaction of key size and message size as noise, ' +
        'and the third treats three nearly identical tables as independent runs.',
    ],
  );
}

function cipherSection(here: Subject | undefined): Section {
  const published = publishedWithCipher(TWO_WAY_TERMS);
  const fits = [{ title: 'Published, time in ms', anova: published, response: 'time' }];
  const paragraphs = [
    'Table 4 says nothing about the ciphers, since the cipher is not one of its factors. With all five factors and ' +
      `all 180 published times, ${cipherText(published)}.`,
  ];
  if (here) {
    const anova = measuredWithCipher(here);
    fits.push({ title: `${here.label}, log time`, anova, response: 'log time' });
    paragraphs.push(`Measured with ${here.label}, on log time, ${cipherText(anova)}.`);
  }
  return sectionOf('With the cipher as a factor', [
    paragraphs,
    fits.map(({ title, anova, response }) =>
      titledShares(`Shares of variation: ${title}`, anova, response),
    ),
    fits.map(({ title, anova, response }) => ({
      ...anovaTable(anova, response),
      title: `ANOVA with the cipher as a factor: ${title}`,
    })),
    modelsTable(),
  ]);
}

export function anovaSections({ published, here }: Pairing): Section[] {
  const complete = here && isComplete(here) ? [here] : [];
  return [tableFourSection([published, ...complete]), cipherSection(complete[0])];
}
