/** Choose's advice as JSON. */
import { turnsOf, type Advice } from '#features/choose/advice.ts';
import type { Answer } from '#features/choose/answer.ts';
import { assuranceOf, limitedReachOf, type Candidate } from '#features/choose/candidates.ts';
import { ciCheckFor } from '#features/choose/code/ci-check.ts';
import type { Snippet } from '#features/choose/code/snippets.ts';
import { costIn } from '#features/choose/cost.ts';
import { coldStartOf, downloadBytesOf, shareOfCore, type Turn } from '#features/choose/session.ts';
import { snakeCased } from './output.ts';

function idOf({ row }: Candidate): object {
  return { cipher: row.cipher, implementation: row.implementation };
}

function answerToJson(answer: Answer): object {
  const { pick, perMessage, builtIn, ranked, untimed, asides, repeats, usage } = answer;
  const { below, above } = turnsOf(answer);
  const turn = (one: Turn | null): object | null =>
    one && { rate: one.messagesPerSecond, ...idOf(one.to) };
  return {
    browser: repeats.label,
    pick: idOf(pick.candidate),
    speed_matters: answer.speedMatters,
    built_in_share_of_core: builtIn ? shareOfCore(builtIn, usage) : null,
    changes_below: turn(below),
    changes_above: turn(above),
    candidates: ranked.map(({ candidate, time }) => ({
      ...idOf(candidate),
      message_ns: costIn(perMessage, candidate).time,
      session_ns: time,
      download_bytes: downloadBytesOf(candidate, repeats),
      cold_start_ns: coldStartOf(candidate, repeats)?.time ?? null,
    })),
    untimed: untimed.map(({ candidate, reason }) => ({ ...idOf(candidate), reason })),
    asides: asides.map(({ candidate, time }) => ({
      ...idOf(candidate),
      message_ns: time,
      runs_in: limitedReachOf(candidate),
    })),
  };
}

export function adviceToJson(advice: Advice, snippet: Snippet | null, answers: Answer[]): object {
  const { pick, speedMatters, headline, grounds, notes, chunking, mainThreadBytes } = advice;
  const assurance = pick && assuranceOf(pick);
  return {
    pick: pick && idOf(pick),
    key_bits: pick?.row.keyBits ?? null,
    speed_matters: speedMatters,
    finding: [headline, ...grounds].join(' '),
    notes,
    assurance: assurance ? snakeCased(assurance) : null,
    chunk_bytes: chunking?.chunkBytes ?? null,
    chunks_in_flight: chunking?.inFlight ?? null,
    main_thread_limit_bytes: mainThreadBytes,
    snippet,
    ci_check: pick && ciCheckFor(pick, answers[0]!.usage),
    browsers: answers.map(answerToJson),
  };
}
