import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { columnsIn } from './column-lists.ts';
import { openWithChoices } from './data-options.ts';

const among =
  (...columns) =>
  (name) =>
    columns.includes(name);
const listenToMessages = () => vi.spyOn(process.stderr, 'write').mockReturnValue(true);
afterEach(() => vi.restoreAllMocks());

it.each([
  ['cipher mode', ['cipher', 'mode']],
  ['key size', ['key size']],
  ['cipher key size mode', ['cipher', 'key size', 'mode']],
  ['cipher mood', ['cipher mood']],
])('reads "%s" against the columns', (item, expected) => {
  expect(columnsIn(item, among('cipher', 'key size', 'mode', 'key'))).toEqual(expected);
});

it('takes an exact name as one column, and says how to mean two', () => {
  const messages = listenToMessages();
  expect(columnsIn('key size', among('key', 'size', 'key size'))).toEqual(['key size']);
  expect(messages).toHaveBeenLastCalledWith(
    'Read "key size" as one column. For several, write "key,size", in quotes.\n',
  );
});

it('refuses words that make two different lists', () => {
  expect(() => columnsIn('mode key size', among('mode', 'key', 'size', 'key size'))).toThrow(
    'several ways: "mode,key size" and "mode,key,size".',
  );
});

it('splits every list of columns against a file, under the names that results show', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'columns-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'times.csv');
  writeFileSync(path, 'Cipher,Key size,day,room,ms\ngcm,128,1,a,5\nsiv,256,2,b,7\n');
  const { choices } = await openWithChoices([path], {
    factors: ['cipher key size'],
    blocks: ['day lab bench'],
    rename: { room: 'lab bench' },
  });
  expect(choices).toMatchObject({ factors: ['cipher', 'key size'], blocks: ['day', 'lab bench'] });
});

it('splits the factors of a Run, which results call by plain names', async () => {
  const factors = ['cipher message size key_bits system'];
  const { choices } = await openWithChoices(['e2e/samples/aead-anova.json'], { factors });
  expect(choices.factors).toEqual(['cipher', 'message size', 'key_bits', 'system']);
});
