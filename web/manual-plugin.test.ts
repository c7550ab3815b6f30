import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { manualPage } from './manual-plugin.ts';

const NAMES = readdirSync('docs').flatMap((file) => /(.+)\.md$/.exec(file)?.[1] ?? []);
const PAGES = Object.fromEntries(NAMES.map((name) => [name, manualPage(`docs/${name}.md`)]));
const linksIn = ({ html }) => [...html.matchAll(/href="#\/manual\/([\w-]+)(?:\?at=([^"]+))?"/g)];

test('the README lists every page of the manual', () => {
  expect(
    linksIn(manualPage('README.md'))
      .map(([, name]) => name)
      .sort(),
  ).toEqual(NAMES.toSorted());
});

test('every link between its pages leads to a page and a heading that exist', () => {
  const links = Object.entries(PAGES).flatMap(([from, page]) =>
    linksIn(page).map((link) => [from, ...link.slice(1)]),
  );
  expect(links.length).toBeGreaterThan(50);
  expect(
    links.filter(
      ([, name, id]) => !PAGES[name] || (id && !PAGES[name].html.includes(`id="${id}"`)),
    ),
  ).toEqual([]);
});
