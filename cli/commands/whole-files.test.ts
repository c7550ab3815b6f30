import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { submissionToJson } from '#features/labs/homework/submission.ts';
import { cipherbench, MAIN, start } from '../bundle.test-support.ts';
import { folderWith } from './scratch.test-support.ts';

const RUN = resolve('e2e/samples/aead-anova.json');

for (const [line, blocks, target] of [
  [`report "${RUN}" --out r.html`, 8, '"r.html"'],
  [`report "${RUN}" --out r.html`, 0, '"r.html"'],
  [`convert "${RUN}" >> out.csv`, 8, 'to standard output'],
  ['run --help >> out.csv', 1, 'to standard output'],
] as const) {
  test(`${line.split(' ')[0]} fails in one line, with room for ${blocks} blocks`, async ({
    skip,
  }) => {
    skip(process.platform === 'win32', 'Needs ulimit.');
    const cwd = folderWith({ 'r.html': 'earlier', 'out.csv': '' });
    const limited = `ulimit -f ${blocks}; exec "${process.execPath}" "${MAIN}" ${line}`;
    const { code, stderr } = await start('bash', ['-c', limited], { cwd }).finished;
    expect(code).toBe(1);
    expect(stderr.match(/^(error|Wrote).*/gm)).toEqual([
      `error: Cannot write ${target}: file too large.`,
    ]);
    expect(readFileSync(join(cwd, 'r.html'), 'utf8')).toBe('earlier');
    expect(readdirSync(cwd)).toEqual(['out.csv', 'r.html']);
  });
}

test('the marks replace no file that was handed in', async () => {
  const assignment = { version: 1, title: 'One', labs: [{ id: 'cbc', points: 1 }] };
  const files = {
    'x.json': submissionToJson({ student: 'x', assignment, work: {} }),
    'essay.csv': 'a,b',
  };
  const cwd = folderWith(files);
  for (const [name, text] of Object.entries(files)) {
    const { code, stderr } = await cipherbench(['mark', '.', '--csv', name], { cwd });
    expect([code, stderr]).toEqual([2, expect.stringContaining('it is one of the inputs')]);
    expect(readFileSync(join(cwd, name), 'utf8')).toBe(text);
  }
});
