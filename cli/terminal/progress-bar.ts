import { clearStatusLine, neutralise, say } from './output.ts';

const BAR_CHARACTERS = 12;
const STEPS_IN_A_LOG = 4;

/** Redraws one line on a terminal. In a log, it writes a line at each quarter instead. */
export function progressBar(label: string): (fraction: number, detail: string) => void {
  let loggedStep = -1;
  return (fraction, detail) => {
    const status = `${Math.floor(fraction * 100)}%, ${detail}`;
    const step = Math.floor(fraction * STEPS_IN_A_LOG);
    if (process.stderr.isTTY) {
      const bar = '█'.repeat(Math.round(fraction * BAR_CHARACTERS)).padEnd(BAR_CHARACTERS, '░');
      const line = neutralise(`${bar} ${label}: ${status}`);
      clearStatusLine();
      // A line that wrapped could not be wiped.
      process.stderr.write(line.slice(0, (process.stderr.columns || 80) - 1));
    } else if (step > loggedStep) {
      loggedStep = step;
      say(`${label}: ${status}`);
    }
  };
}
