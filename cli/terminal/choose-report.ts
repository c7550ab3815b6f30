/** Choose's advice, for a terminal and as JSON. */
import { turnsOf, type Advice } from '../../web/src/choose/advice.ts';
import type { Answer } from '../../web/src/choose/answer.ts';
import { assuranceOf, limitedReachOf, type Candidate } from '../../web/src/choose/candidates.ts';
import { ciCheckFor } from '../../web/src/choose/code/ci-check.ts';
import type { Snippet } from '../../web/src/choose/code/snippets.ts';
import { costIn } from '../../web/src/choose/cost.ts';
import {
  coldStartOf,
  downloadBytesOf,
  shareOfCore,
  type Turn,
} from '../../web/src/choose/session.ts';
import { candidateTable } from '../../web/src/choose/wording.ts';
import { print, printData, snakeCased } from './output.ts';
import { printTable } from './table.ts';

function printCode({ note, files, install }: Snippet): void {
  print(`${note}\n`);
  for (const { name, code } of files) printData(`── ${name} ──\n${code}\n`);
  if (install) printData(`── Run once ──\n${install}\n\n`);
}

export function printAdvice(advice: Advice, snippet: Snippet | null, answers: Answer[]): void {
  const { pick, headline, grounds, notes, across } = advice;
  const source = pick && assuranceOf(pick)?.source;
  const points = source
    ? [...notes, `The facts on ${pick.implementation.name} come from ${source}`]
    : notes;
  print(
    `${headline}\n\n${grounds.join(' ')}\n\n${points.map((point) => `- ${point}`).join('\n')}\n`,
  );
  if (across) printTable(across.table);
  for (const answer of answers) {
    printTable({ ...candidateTable(answer, pick), title: `Candidates in ${answer.repeats.label}` });
  }
  if (!pick) return;
  if (snippet) printCode(snippet);
  const check = ciCheckFor(pick, answers[0]!.usage);
  printCode(check);
  printData(`── To run the check yourself ──\n${check.commands}\n`);
}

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
