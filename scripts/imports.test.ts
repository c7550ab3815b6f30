import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

/** A circle among these imports, as the files on it, or null. */
function circleIn(imports) {
  const cleared = new Set();
  function from(file, path) {
    if (path.includes(file)) return [...path.slice(path.indexOf(file)), file];
    if (cleared.has(file)) return null;
    for (const next of imports.get(file) ?? []) {
      const circle = from(next, [...path, file]);
      if (circle) return circle;
    }
    cleared.add(file);
    return null;
  }
  return [...imports.keys()].map((file) => from(file, [])).find(Boolean) ?? null;
}

test('no file imports another in a circle, types included', () => {
  const files = ['web', 'cli', 'scripts']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .filter((path) => /\.(ts|js|svelte)$/.test(path));
  const importsOf = (path) =>
    ts
      .preProcessFile(readFileSync(path, 'utf8'))
      .importedFiles.map(({ fileName }) =>
        fileName.startsWith('#')
          ? join('web/src', fileName.slice(1))
          : join(dirname(path), fileName),
      );
  const imports = new Map(files.map((path) => [path, importsOf(path)]));
  expect(circleIn(imports)).toBeNull();

  const [frame, loader] = ['Frame.svelte', 'load-lesson.ts'].map((name) =>
    join('web/src/features/learn/frame', name),
  );
  imports.get(frame).push(loader);
  expect(circleIn(imports)).toContain(frame);
});
