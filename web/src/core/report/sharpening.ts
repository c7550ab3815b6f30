/** What sharpening did to a Run, in words. */
import { countOf, formatDuration } from '#core/format/text.ts';
import { LATER_LOOKS_PENALTY } from '#core/inference/comparison.ts';
import { FRESH_WORKERS, LIMITS } from '#core/plan/limits.ts';
import { workerCount, type Run, type Sharpening } from '#core/run/run.ts';

function endingOf({ outcome, limitSeconds }: Sharpening): string {
  if (outcome === 'time-limit')
    return `It reached its time limit of ${formatDuration(limitSeconds)}`;
  if (outcome === 'worker-limit') return `It reached the limit of ${LIMITS.freshWorkers} workers`;
  return outcome === 'failed' ? 'It failed' : 'It was cancelled';
}

/** About the latest sharpening. Null for a Run that has had none. */
export function sharpeningText({ sharpenings = [] }: Run): string | null {
  const last = sharpenings.at(-1);
  if (!last) return null;
  const { percent, workersAdded, open } = last;
  const added = workersAdded > 0 ? countOf(workersAdded, 'fresh worker') : 'no worker';
  const ending =
    open > 0
      ? `${endingOf(last)} with ${countOf(open, 'comparison')} not yet settled`
      : 'Every comparison is settled';
  return `Sharpening to ±${percent}% added ${added}. ${ending}.`;
}

/** For the methods paragraph. None where no worker was added. */
export function sharpeningMethod(run: Run): string[] {
  const used = (run.sharpenings ?? []).filter(({ workersAdded }) => workersAdded > 0);
  if (used.length === 0) return [];
  const added = used.reduce((total, { workersAdded }) => total + workersAdded, 0);
  const percent = Math.min(...used.map((one) => one.percent));
  const stopping =
    `Of those workers, ${added} were added as results came in, to time the comparisons that were ` +
    `not yet settled at a precision of ±${percent}%.`;
  const allowance =
    `Because the results were checked repeatedly, a test on more than ${FRESH_WORKERS} workers had its p ` +
    `multiplied by ${LATER_LOOKS_PENALTY}, and its interval widened to match.`;
  return workerCount(run) > FRESH_WORKERS ? [stopping, allowance] : [stopping];
}
