/** All that Choose has to say, for the page and the command line alike. */
import { CHUNK_BYTES } from '#core/shipped/cobblestone.js';
import type { Answer } from './answer.ts';
import type { Candidate } from './candidates.ts';
import { formsFor, snippetFor, type Snippet } from './code/snippets.ts';
import { costIn, inFlightFor } from './cost.ts';
import { filesText } from './files.ts';
import { mainThreadLimit, mainThreadText } from './main-thread.ts';
import { shareOfCore, turnsAround } from './session.ts';
import {
  asideSentences,
  factsAbout,
  headlineOf,
  loadSentence,
  marginSentence,
  reasonsFor,
  turnsSentence,
} from './wording.ts';
import { worstCaseOf, type WorstCase } from './worst-case.ts';

export interface Advice {
  /** Null where no candidate ran in every browser. */
  pick: Candidate | null;
  speedMatters: boolean;
  headline: string;
  /** The margin, and the rates at which the answer changes. */
  grounds: string[];
  /** How to use the pick, and what is known of it. */
  notes: string[];
  /** Null for one browser. */
  across: WorstCase | null;
  /** Null where the workload has no files. */
  chunking: { chunkBytes: number; inFlight: number } | null;
  /** The message from which work should leave the main thread. */
  mainThreadBytes: number | null;
}

export function turnsOf({
  pick,
  builtIn,
  perMessage,
  usage,
  repeats,
}: Answer): ReturnType<typeof turnsAround> {
  return turnsAround(costIn(perMessage, pick.candidate), builtIn, perMessage, usage, repeats);
}

export function groundsFor(answer: Answer): string[] {
  return [
    loadSentence(answer),
    marginSentence(answer),
    turnsSentence(answer, turnsOf(answer)),
  ].filter((text) => text !== null);
}

/** The code for any candidate, with the chunks in flight that the first answer found for it. */
export function codeFor(candidate: Candidate, { usage, repeats }: Answer): Snippet | null {
  return snippetFor(candidate, formsFor(usage), inFlightFor(candidate, usage, repeats));
}

/** The answers are to one workload, one from each browser. */
export function adviceFrom(answers: Answer[]): Advice {
  const [first] = answers as [Answer];
  const { usage, repeats } = first;
  const across = answers.length > 1 ? worstCaseOf(answers) : null;
  const pick = across ? across.pick : first.pick.candidate;
  const chunking =
    pick && usage.hasFiles
      ? { chunkBytes: CHUNK_BYTES, inFlight: inFlightFor(pick, usage, repeats) }
      : null;
  // The slowest browser sets the limit.
  const [tightest] = answers
    .flatMap((answer) => {
      const bytes = pick && mainThreadLimit(pick, usage, answer.repeats);
      return bytes
        ? [{ bytes, answer, share: shareOfCore(costIn(answer.perMessage, pick), usage) }]
        : [];
    })
    .sort((a, b) => a.bytes - b.bytes);
  const notes = [
    pick && usage.hasFiles && filesText(pick, usage, repeats),
    pick && tightest && mainThreadText(pick, tightest, tightest.answer),
    ...(pick ? factsAbout(pick, answers.length) : []),
    ...(pick ? answers.flatMap((answer) => asideSentences(answer, pick)) : []),
    ...(across ? [] : reasonsFor(first)),
  ];
  return {
    pick,
    speedMatters: answers.some(({ speedMatters }) => speedMatters),
    headline: across?.headline ?? headlineOf(first),
    grounds: across?.sentences ?? groundsFor(first),
    notes: notes.filter((note) => typeof note === 'string'),
    across,
    chunking,
    mainThreadBytes: tightest?.bytes ?? null,
  };
}
