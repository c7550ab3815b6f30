import type { Analysis } from './analyze.ts';
import { crossedFactors } from './observations.ts';
import { countOf, listOf } from '../report/wording.ts';
import { depthOf } from '../stats/anova.ts';

/** The model in words, for a paper's methods section. */
export function modelParagraph({ observations, anova, tukey, diagnostics }: Analysis): string {
  const { table, blocks } = observations;
  const factors = crossedFactors(observations).map(
    ({ name, levels }) => `${name} (${countOf(levels.length, 'level')})`,
  );
  const depth = depthOf(anova);
  const interactions =
    depth === 1
      ? 'no interactions'
      : depth === factors.length
        ? 'all interactions'
        : `interactions of up to ${depth} factors`;
  return [
    `The ${countOf(table.response.values.length, 'value')} of ${table.response.name} were analysed by least squares, with Type ${'I'.repeat(anova.type)} sums of squares.`,
    `The model had ${listOf(factors, 40) || 'no factor'}${factors.length > 1 ? `, with ${interactions}` : ''}${blocks.length > 0 ? `, blocked by ${listOf(blocks)}` : ''}.`,
    'Effect sizes are η² and ω².',
    tukey && 'Levels were compared by Tukey’s HSD on the full model’s error.',
    diagnostics && 'The residuals were checked for equal spread and for normality.',
  ]
    .filter(Boolean)
    .join(' ');
}
