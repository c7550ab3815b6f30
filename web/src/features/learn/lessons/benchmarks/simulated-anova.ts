/** Made-up timings of three ciphers, whose true effect and noise the student sets. */
import type { DataTable } from '#core/document/model.ts';
import { pInSentence, formatValue } from '#core/format/text.ts';
import { Random } from '#core/random.ts';
import { ALPHA, normalQuantile } from '#core/stats/distributions.ts';
import { anova, type Anova } from '#core/stats/anova.ts';
import { factorOf } from '#core/stats/table.ts';

export const GROUPS = ['A', 'B', 'C'];
export const BASE_MICROSECONDS = 100;

interface Truth {
  /** How much longer C takes than A and B. */
  effectPercent: number;
  /** The standard deviation. */
  noisePercent: number;
  samplesEach: number;
  seed: number;
}

/** In µs. One seed keeps its draws, so that moving a slider moves the same points. */
export function simulate({ effectPercent, noisePercent, samplesEach, seed }: Truth): number[][] {
  const random = new Random(seed);
  const normal = (): number => normalQuantile(random.fraction());
  const rounds = Array.from({ length: samplesEach }, () => GROUPS.map(normal));
  return GROUPS.map((name, group) =>
    rounds.map((draws) => {
      const percent = (name === 'C' ? effectPercent : 0) + noisePercent * draws[group]!;
      return BASE_MICROSECONDS * (1 + percent / 100);
    }),
  );
}

export function analyse(groups: number[][]): Anova {
  const labels = groups.flatMap((times, group) => times.map(() => GROUPS[group]!));
  const response = { name: 'time', values: Float64Array.from(groups.flat()) };
  return anova({ response, factors: [factorOf('Cipher', labels)] });
}

export function anovaText({ terms: [term] }: Anova, { effectPercent }: Truth): string {
  const { f, p, etaSquared } = term!;
  const [found, real] = [p! < ALPHA, effectPercent > 0];
  const ifFound = real ? 'The test finds the difference' : 'A false alarm: there is no difference';
  const ifNot = real
    ? 'The test misses a real difference: “not significant” does not mean “the same”'
    : 'The test finds nothing, and there is nothing to find';
  return (
    `${found ? ifFound : ifNot}. F = ${formatValue(f!, 'number')}, ${pInSentence(p!)}, and the cipher ` +
    `accounts for ${formatValue(etaSquared!, 'share')} of the variation.`
  );
}

/** Only the columns that the lesson explains, so that it fits a projector. */
export function lessonTable({ terms: [term], residual, total }: Anova): DataTable {
  const { ss, df, ms, f, p } = term!;
  return {
    kind: 'table',
    title: 'ANOVA of time in µs',
    columns: [
      { label: 'Source' },
      { label: 'Sum of squares', unit: 'number', help: 'The squared distances, added up.' },
      {
        label: 'df',
        unit: 'count',
        help: 'Degrees of freedom: groups − 1 for the cipher, and samples − groups for the noise.',
      },
      {
        label: 'Mean square',
        unit: 'number',
        help: 'The sum of squares ÷ its degrees of freedom.',
      },
      {
        label: 'F',
        unit: 'number',
        help: 'The cipher’s mean square ÷ that of the noise. With no effect, it is near 1.',
      },
      { label: 'p', unit: 'p', help: 'How often noise alone would give an F this large.' },
      { label: 'Effect size', unit: 'share', help: 'Its share of all the variation.' },
    ],
    rows: [
      ['Cipher', ss, df, ms, f, p, ss / total.ss],
      ['Noise', residual.ss, residual.df, residual.ms, null, null, residual.ss / total.ss],
    ],
  };
}
