/** What Choose says: the advice, every candidate, the code and its check. */
import { tableBlocks, textBlocks, type Document } from '#core/document/blocks.ts';
import type { Advice } from './advice.ts';
import type { Answer } from './answer.ts';
import { assuranceOf } from './candidates.ts';
import { ciCheckFor } from './code/ci-check.ts';
import type { Snippet } from './code/snippets.ts';
import { candidateTable } from './wording.ts';

function codeBlocks({ note, files, install }: Snippet): Document {
  const all = [...files, ...(install ? [{ name: 'Run once', code: install }] : [])];
  return [
    ...textBlocks('paragraph', note),
    ...all.map((file) => ({ kind: 'code' as const, ...file })),
  ];
}

export function adviceDocument(
  advice: Advice,
  snippet: Snippet | null,
  answers: Answer[],
): Document {
  const { pick, headline, grounds, notes, across } = advice;
  const source = pick && assuranceOf(pick)?.source;
  const credit = source ? [`The facts on ${pick.implementation.name} come from ${source}`] : [];
  const candidates = answers.map((answer) => ({
    ...candidateTable(answer, pick),
    title: `Candidates in ${answer.repeats.label}`,
  }));
  const results: Document = [
    ...textBlocks('finding', headline),
    ...textBlocks('paragraph', grounds.join(' ')),
    { kind: 'list', items: [...notes, ...credit] },
    ...tableBlocks([...(across ? [across.table] : []), ...candidates]),
  ];
  if (!pick) return results;
  const check = ciCheckFor(pick, answers[0]!.usage);
  return [
    ...results,
    ...(snippet ? codeBlocks(snippet) : []),
    ...codeBlocks(check),
    { kind: 'code', name: 'To run the check yourself', code: check.commands },
  ];
}
