/** What the browser keeps, and what earlier releases left there. */
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { clear, createStore, get, set } from 'idb-keyval';
import * as v from 'valibot';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { crossingNs, madeRun } from '#core/run/made-run.test-support.ts';
import { deleteRuns, findRun, listRuns, renameRun, storeRun } from './run-store.ts';
import { listShown, pruneShown, storeShown } from './shown-store.ts';
import { Stored } from './stored.svelte.ts';

describe('an object in local storage', () => {
  const schema = v.object({ name: v.string(), count: v.number() });
  const open = () => new Stored('site', schema, { name: '', count: 0 });
  const field = (value, version = 2) => JSON.stringify({ version, value });
  const hearOf = (key) => window.dispatchEvent(Object.assign(new Event('storage'), { key }));

  class FakeStorage {
    getItem(key) {
      return this[key] ?? null;
    }
    setItem(key, text) {
      this[key] = text;
    }
    removeItem(key) {
      Reflect.deleteProperty(this, key);
    }
  }
  beforeEach(() => {
    vi.stubGlobal('localStorage', new FakeStorage());
    vi.stubGlobal('window', new EventTarget());
  });

  test('version 1 opens whole, and later changes are laid over it', () => {
    localStorage.site = '{"version":1,"name":"old","count":3}';
    open().update({ count: 4 });
    expect(open().value).toEqual({ name: 'old', count: 4 });
    expect(localStorage['site:count']).toBe('{"version":2,"value":4}');
  });

  test('two tabs that change different fields lose neither', () => {
    const [one, other] = [open(), open()];
    one.update({ name: 'A' });
    other.update({ count: 1 });
    hearOf('site:count');
    expect([one.value, open().value]).toEqual(Array(2).fill({ name: 'A', count: 1 }));
  });

  test.each([field(1, 3), field('one'), '{"version":2,'])(
    '%s is reported and left as it is',
    (text) => {
      localStorage['site:count'] = text;
      const stored = open();
      stored.update({ count: 5 });
      expect([stored.value.count, localStorage['site:count']]).toEqual([5, text]);
      expect(stored.problem).toContain('damaged or from a newer version');
    },
  );

  test('what full storage refused is written with the next change', () => {
    const stored = open();
    vi.spyOn(FakeStorage.prototype, 'setItem').mockImplementationOnce(() => {
      throw new Error('No room.');
    });
    stored.update({ name: 'A' });
    expect(stored.problem).toBe('No room.');
    stored.update({ count: 1 });
    expect([stored.problem, open().value]).toEqual([null, { name: 'A', count: 1 }]);
  });

  test('clearing takes both versions, and nothing of a longer key', () => {
    Object.assign(localStorage, {
      site: '{"version":1}',
      'site:name': field('A'),
      'site-two:name': field('B'),
    });
    open().clear();
    expect(Object.keys(localStorage)).toEqual(['site-two:name']);
  });
});

describe('Runs in IndexedDB', () => {
  const [runs, shown] = [
    createStore('cipherbench', 'runs'),
    createStore('cipherbench-shown', 'sources'),
  ];
  const run = madeRun(crossingNs);
  const holding = (one) => ({
    sources: [{ name: 'a', kind: 'runs', runs: [one] }],
    choices: {},
    notes: [],
  });
  beforeEach(() => Promise.all([clear(runs), clear(shown)]));

  test.each([1, 2, 3])('a Run of version %d opens with every sample', async (version) => {
    const stored = JSON.parse(
      readFileSync(`web/src/core/run/samples/run-v${version}.json`, 'utf8'),
    );
    await set(stored.id, stored, runs);
    expect((await findRun(stored.id)).samples).toEqual(stored.samples);
  });

  test('one from a newer version is listed as unreadable, and kept', async () => {
    const newer = { ...run, version: 99 };
    await set('newer', newer, runs);
    await storeRun(run);
    expect(await listRuns()).toMatchObject({
      stored: [{ key: run.id }],
      unreadable: [{ key: 'newer', data: newer, reason: expect.stringContaining('version 99') }],
    });
  });

  test('a name outlasts storing the Run again, and renaming brings no deleted Run back', async () => {
    await storeRun(run);
    await renameRun(run.id, 'Mine');
    await storeRun(run);
    expect((await findRun(run.id)).name).toBe('Mine');
    await deleteRuns([run.id]);
    await renameRun(run.id, 'Again');
    expect(await get(run.id, runs)).toBeUndefined();
  });

  test('a page keeps its own copy only of a Run that is not saved, so deleting is final', async () => {
    const opened = madeRun(crossingNs, { id: 'opened' });
    await storeRun(run);
    await storeShown('bench/saved', holding(run));
    await storeShown('bench/opened', holding(opened));
    await set('bench/newer', { version: 2 }, shown);
    expect((await listShown('bench/')).shown).toHaveLength(2);
    await deleteRuns([run.id]);
    expect(await listShown('bench/')).toMatchObject({
      shown: [
        ['bench/opened', { sources: [{ runs: [{ id: 'opened', samples: opened.samples }] }] }],
      ],
      unreadable: 1,
    });
  });

  test('the analyses of browser storage 2 open under their old keys, and make way like new ones', async () => {
    const analyses = createStore('cipherbench-analyses', 'opened');
    const sources = [{ name: 't.csv', kind: 'delimited', text: 'a,b\n1,2' }];
    const file = { format: 'cipherbench-analysis', version: 1, sources, choices: {}, notes: ['N'] };
    for (const key of ['k1', 'k2']) await set(key, file, analyses);
    expect((await listShown('analyze/k1')).shown).toEqual([
      ['analyze/k1', { sources, choices: {}, notes: ['N'] }],
    ]);
    await pruneShown('analyze/', 1);
    expect((await listShown('analyze/')).shown.map(([key]) => key)).toEqual(['analyze/k2']);
  });
});
