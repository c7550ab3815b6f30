/** Compiles the files of `content/` when they are imported with `?lesson`, `?lab` or `?study`. */
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import type { Plugin } from 'vite';
import { readLab } from '#markdown/lab-file.ts';
import { readLesson } from '#markdown/lesson-file.ts';
import { ContentError } from '#markdown/markdown-file.ts';
import { readStudy } from '#markdown/study-file.ts';
import { EXERCISES } from '#features/labs/exercises/exercises.ts';
import { ACTIVITIES } from '#features/learn/activities.ts';

/** The site finds these by a pattern, which would pass over one that is missing. */
const NEEDED = [
  ...Object.keys(ACTIVITIES).map((id) => `content/lessons/${id}.md`),
  ...Object.keys(EXERCISES).flatMap((id) => [
    `content/labs/${id}/lab.md`,
    `content/labs/${id}/starter.js`,
  ]),
];

const READERS: Record<string, (source: string, path: string) => unknown> = {
  lesson: (source, path) => readLesson(source, basename(path, '.md')),
  lab: (source, path) => readLab(source, basename(dirname(path))),
  study: (source, path) => readStudy(source, basename(path, '.md')),
};

export const content: Plugin = {
  name: 'cipherbench-content',
  buildStart() {
    const missing = NEEDED.find((path) => !existsSync(join(import.meta.dirname, '..', path)));
    if (missing) this.error(`${missing} is missing.`);
  },
  load: {
    filter: { id: /\.md\?(lesson|lab|study)$/ },
    handler(id) {
      const [path, kind] = id.split('?') as [string, string];
      this.addWatchFile(path);
      try {
        const words = READERS[kind]!(readFileSync(path, 'utf8'), path);
        return `export default ${JSON.stringify(words)};`;
      } catch (error) {
        if (!(error instanceof ContentError)) throw error;
        return this.error(`${relative('', path)}:${error.line}: ${error.message}`);
      }
    },
  },
};
