/** Serves each test a copy of the shipped site, which it may edit. */
import { cp, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test as base } from './fixtures.ts';

type Edit = (path: RegExp, change: (text: string) => string) => Promise<void>;

export const MEASURING_WORKER = /entry-.*\.js$/;

export const testWithCopy = base.extend<{ edit: Edit }>({
  build: 'shipped',
  folder: async ({ folder }, use, info) => {
    await cp(folder, info.outputPath('site'), { recursive: true });
    await use(info.outputPath('site'));
  },
  edit: ({ folder }, use) =>
    use(async (path, change) => {
      const names = await readdir(folder, { recursive: true });
      const file = join(
        folder,
        names.find((name) => path.test(name))!,
      );
      await writeFile(file, change(await readFile(file, 'utf8')));
    }),
});
