import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isWithin } from './node-version.js';
import { missingNativePackages } from './packages.js';

const { packages: locked } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
const range = locked[''].engines.node;

test('the range of Node is the bundler’s own', () => {
  expect([
    locked['node_modules/vite'].engines.node,
    locked['node_modules/rolldown'].engines.node,
  ]).toEqual([range, range]);
  const versions = [
    '18.20.4',
    '20.18.3',
    '20.19.0',
    '21.7.3',
    '22.0.0',
    '22.11.0',
    '22.12.0',
    '24.1.0',
  ];
  expect(versions.filter((version) => isWithin(version, range))).toEqual([
    '20.19.0',
    '22.12.0',
    '24.1.0',
  ]);
});

test('a native package that npm left out is noticed', () => {
  const { packages: installed } = JSON.parse(
    readFileSync('node_modules/.package-lock.json', 'utf8'),
  );
  expect(missingNativePackages(locked, installed)).toEqual([]);
  const without = Object.fromEntries(
    Object.entries(installed).filter(([path]) => !path.includes('@rolldown/binding')),
  );
  expect(missingNativePackages(locked, without)[0]).toContain(
    `@rolldown/binding-${process.platform}-${process.arch}`,
  );
});
