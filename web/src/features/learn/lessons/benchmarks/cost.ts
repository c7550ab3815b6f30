import { countOf, formatValue } from '#core/format/text.ts';
import { roundCount, workerCount } from '#core/run/run.ts';
import { sum } from '#core/collections.ts';
import { lessonPlan, prices, type Cost } from '../../cost.ts';

const PLAIN = { name: 'the plain job', messageBytes: 40 * 1024 };
const PLANTED = { name: 'the job with 5% more bytes', messageBytes: 42 * 1024 };

export const cost: Cost = {
  plan: lessonPlan({ messageBytes: [PLAIN.messageBytes, PLANTED.messageBytes] }),
  read(report) {
    const { run, noiseFloor } = report;
    if (!noiseFloor) return null;
    const timedNs = sum(run.samples.map(({ elapsedNs }) => elapsedNs));
    const price =
      `The answer cost ${formatValue(run.durationMs * 1e6, 'ns')}: ${countOf(roundCount(run), 'round')} in ` +
      `${countOf(workerCount(run), 'fresh worker')}. Only ${formatValue(timedNs, 'ns')} of that was timed; ` +
      'the rest went on checking, starting workers and warming up.';
    return [prices(report, [[PLANTED, PLAIN]]), noiseFloor.text, price];
  },
};
