import { expect, test } from 'vitest';
import { makePlan } from '#core/plan/plan.ts';
import { methodsParagraph } from '#core/report/methods.ts';
import { measure } from '#core/measure/measure.ts';
import { simulatedClock, simulatedDevice } from '#core/measure/simulated-device.test-support.ts';
import { CellTimer } from '#core/measure/cell-timer.ts';

test('relay cells build their state once a worker, and one at a time', async () => {
  const built = [];
  const worker = ({ number }) => {
    const clock = simulatedClock(5000);
    const alive = new Set();
    const timer = new CellTimer(clock, async (cell) => {
      if (cell.clients > 16) built.push({ number, clients: cell.clients, beside: alive.size });
      const job = {
        run: (iterations) => void (clock.trueNs += iterations * 500),
        release: () => expect(alive.delete(job)).toBe(true),
      };
      alive.add(job);
      return job;
    });
    return {
      prepare: (c) => timer.prepare(c),
      timeRound: (o) => timer.timeRound(o),
      checksums: (i) => timer.checksums(i),
    };
  };
  const grid = { ciphers: ['gscm'], directions: ['relay'], clients: [1000, 5000] };
  const run = await measure(makePlan([grid], { rounds: 12 }), simulatedDevice({ worker }));

  expect([run.status, run.cells.length, run.samples.length]).toEqual(['complete', 11, 11 * 12]);
  expect(methodsParagraph(run)).toContain('The timed span was decrypting a packet and');
  expect(built).toHaveLength(11 * 6);
  expect(new Set(built.map(({ number }) => number)).size).toBe(6);
  expect(built.filter(({ beside }) => beside > 0)).toEqual([]);
});
