/** What a study is sharpened on: the comparisons that keep one of its claims unresolved. */
import { unlessRuledOut, type OpenQuestions } from '#core/inference/questions.ts';
import { attempt } from '#core/input-error.ts';
import type { Settings, Study } from './study.ts';

export function studyQuestions(study: Study, settings: Settings): OpenQuestions {
  return (run, percent) => {
    // A Run in which all of the study's cells have failed is refused.
    const { value } = attempt(() => study.evaluate({ runs: [run], nativeRates: [], settings }));
    return (value?.claims ?? [])
      .filter(({ verdict }) => verdict === 'unresolved')
      .flatMap(({ subjects }) => subjects.flatMap(({ cases }) => cases))
      .flatMap(({ doubts }) => doubts)
      .flatMap((doubt) => unlessRuledOut(doubt, percent));
  };
}
