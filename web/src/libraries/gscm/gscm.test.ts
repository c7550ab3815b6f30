import { describe, expect, test } from 'vitest';
import { relay, relayBytes } from '#core/operations/relay.ts';
import { problemFrom } from '#core/measure/cell-timer.ts';
import { expandPlan } from '#core/plan/expand.ts';
import { makePlan } from '#core/plan/plan.ts';
import { CATALOG } from '../catalog.ts';
import { RELAY_CATALOG } from './catalog.ts';
import { checkRelayRow } from './check.ts';
import { loadRelay, RelayModule } from './module.ts';
import { VARIANTS } from '../wasm-module.ts';

const rowOf = (cipher, tableBytes) =>
  RELAY_CATALOG.rows.find((row) => row.cipher === cipher && row.tableBytes === tableBytes);

describe.each(VARIANTS)('the %s module', (variant) => {
  test('grows by what its clients are listed to take, and reuses what was freed', async () => {
    const module = await loadRelay(variant);
    const steps = [
      [rowOf('gscm', 65_536), 50_000],
      [rowOf('gcm-on', 4096), 1200],
      [rowOf('gcm-pre', 65_536), 110],
      [rowOf('gcm-pre', 256), 18_000],
    ];
    for (const [row, clients] of steps) {
      module.connect(row, clients, 40).free();
      expect(module.memory.buffer.byteLength).toBeGreaterThan(clients * row.bytesPerClient);
      expect(module.memory.buffer.byteLength).toBeLessThanOrEqual(relayBytes(row, clients));
    }
  });

  test('passes the check for every scheme', async () => {
    const module = await loadRelay(variant);
    expect(RELAY_CATALOG.rows).toHaveLength(31);
    for (const row of RELAY_CATALOG.rows) {
      const detail = await checkRelayRow(module, row, [0, 40, 1500]);
      expect(detail.includes('known answer')).toBe(row.cipher === 'gscm');
    }
  });
});

test('the check fails a module that runs some other scheme', async () => {
  const { bindings, memory } = await loadRelay();
  const gcm = RELAY_CATALOG.rows.indexOf(rowOf('gcm-pre', 0));
  const sealingAs = (scheme) =>
    new RelayModule(
      { ...bindings, sealWith: (_, ...rest) => bindings.sealWith(scheme, ...rest) },
      memory,
    );
  await expect(checkRelayRow(sealingAs(gcm), rowOf('gscm', 0), [40])).rejects.toThrow(/known/);
  await expect(checkRelayRow(sealingAs(gcm + 1), rowOf('gcm-on', 0), [40])).rejects.toThrow(/Rust/);
});

test('state that WebAssembly cannot hold fails its cell alone', async () => {
  const cell = { ...rowOf('gcm-pre', 65_536), clients: 100_000, messageBytes: 40 };
  expect((await relay.createJob(cell, { loadRelay }).catch(problemFrom)).reason).toMatch(
    /^Out of memory/,
  );
  const job = await relay.createJob({ ...cell, clients: 2 }, { loadRelay });
  expect(() => job.run(100)).not.toThrow();
  job.release();
});

test.each([
  ['gscm', ['encrypt'], /Unknown cipher/],
  ['aes-gcm', ['relay'], /Unknown cipher/],
  ['gscm', ['relay', 'encrypt'], /cannot be timed together with other operations/],
])('no plan can time %s in the directions %j', (cipher, directions, message) => {
  const plan = makePlan([{ ciphers: [cipher], directions, clients: [10] }]);
  expect(() => expandPlan(plan, CATALOG)).toThrow(message);
});
