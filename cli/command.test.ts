import { expect, it, onTestFinished, vi } from 'vitest';
import { defineCommand, percentage, wholeNumber } from './command.ts';

it.each([
  ['10%', 10],
  ['10', 10],
  [' 2,5 %', 2.5],
  ['0.5%', 0.5],
  ['0', 0],
])('reads "%s" as a percentage', (text, percent) => {
  expect(percentage(text)).toBe(percent);
});

it.each(['', 'ten', '-5%', '0.1', '1.1', '1e3', '10%%'])('refuses "%s" as a percentage', (text) => {
  expect(() => percentage(text)).toThrow('10%');
});

it.each(['0', '11', '1.5', '', '0x2'])('refuses "%s" as a whole number from 1 to 10', (text) => {
  expect(() => wholeNumber(1, 10)(text)).toThrow('from 1 to 10');
});

it.each([
  [['aes-gcm'], '"aes-gcm" belongs to no flag. If you typed one, npm kept it for itself.'],
  [['--size', '1', 'KiB'], '"KiB" belongs to no flag. Write a list or a size without spaces'],
])('explains the stray word that npm passes on in %o', (words, message) => {
  const { argv } = process;
  vi.stubEnv('npm_lifecycle_event', 'cli');
  process.argv = ['node', 'run', ...words];
  onTestFinished(() => {
    process.argv = argv;
    vi.unstubAllEnvs();
  });
  const command = defineCommand('run', '', [])
    .option('--size <list>')
    .exitOverride()
    .configureOutput({ writeErr() {} })
    .action(() => {});
  expect(() => command.parse(process.argv)).toThrow(message);
});
