/** The lesson's own worker. Each experiment gets a fresh one, so that its code starts cold. */
import { expose } from 'comlink';
import type { Job } from '#core/operations/operation.ts';
import { encrypt } from '#core/operations/message.ts';
import { MessageBuffers } from '#core/operations/inputs.ts';
import { PLAIN_WORKLOAD } from '#core/plan/plan.ts';
import { Random } from '#core/random.ts';
import { drawSeed } from '#core/seed.ts';
import { CATALOG } from '#libraries/catalog.ts';
import { loadEngine } from '#libraries/load.ts';
import { deviceClock } from '#core/measure/clock.ts';
import { readClock, runTrial, warm, warmUpCurve } from './experiments.ts';

const clock = deviceClock();
let warmed: { job: Job; expectedNs: number } | undefined;

function gcmJob(implementation: string, messageBytes: number): Promise<Job> {
  const cell = { ...PLAIN_WORKLOAD, cipher: 'aes-gcm', keyBits: 128, implementation, messageBytes };
  const context = { catalog: CATALOG, buffers: new MessageBuffers(), clock, loadEngine };
  return encrypt.createJob(cell, context);
}

const api = {
  readClock: async (calls: number) => readClock(await gcmJob('rustcrypto', 16), clock, calls),
  warmUpCurve: async (implementation: string) =>
    warmUpCurve(await gcmJob(implementation, 1024), clock),
  async runTrial() {
    if (!warmed) {
      const job = await gcmJob('rustcrypto', 1024);
      warmed = { job, expectedNs: await warm(job, clock) };
    }
    return runTrial(warmed.job, clock, warmed.expectedNs, new Random(drawSeed()));
  },
};
export type Experiments = typeof api;

expose(api);
