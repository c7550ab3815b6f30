/** What a recommendation is sharpened on: which of the unbeaten candidates costs least. */
import type { Catalog } from '#core/catalog/catalog.ts';
import { unlessPairSettled, type OpenQuestions } from '#core/inference/questions.ts';
import { poolRepeats } from '#core/report/repeats.ts';
import { answerFor } from './answer.ts';
import type { Usage } from './usage.ts';

export function chooseQuestions(usage: Usage, catalog: Catalog): OpenQuestions {
  return (run, percent) => {
    const answer = answerFor(usage, poolRepeats([run])[0]!, catalog);
    if (typeof answer === 'string' || answer.isByDefault) return [];
    const { pairs, tied } = answer;
    return pairs
      .filter(({ a, b }) => a === tied[0] || (tied.includes(a) && tied.includes(b)))
      .flatMap((pair) => unlessPairSettled(pair, percent));
  };
}
