/** Tells whether WebAssembly gets an optimising compiler here, by timing dead code that one removes. */
import { timeBatch } from '#core/measure/batch.ts';
import type { Clock } from '#core/measure/clock.ts';
import { nsPerOp } from '#core/run/run.ts';
import probeUrl from '#generated/optimiser-probe.wasm?url';

type Loop = (steps: number) => number;

const STEPS_PER_CALL = 2000;
const OPTIMISED_RATIO = 1.5;
const PATIENCE_NS = 1e9;

export async function wasmIsOptimised(clock: Clock): Promise<boolean> {
  const { instance } = await WebAssembly.instantiate(await (await fetch(probeUrl)).arrayBuffer());
  const { plain, padded } = instance.exports as Record<'plain' | 'padded', Loop>;
  const timeOf = async (loop: Loop): Promise<number> => {
    const run = (calls: number): void => {
      for (let done = 0; done < calls; done++) loop(STEPS_PER_CALL);
    };
    return nsPerOp(await timeBatch({ run }, clock, null));
  };
  // Best times, because an interruption in `plain` would otherwise pass for an optimiser.
  let [plainNs, paddedNs] = [Infinity, Infinity];
  const deadlineNs = clock.nowNs() + PATIENCE_NS;
  for (let tries = 1; clock.nowNs() < deadlineNs || tries < 10; tries++) {
    plainNs = Math.min(plainNs, await timeOf(plain));
    paddedNs = Math.min(paddedNs, await timeOf(padded));
    if (tries >= 5 && paddedNs < plainNs * OPTIMISED_RATIO) return true;
  }
  return false;
}
