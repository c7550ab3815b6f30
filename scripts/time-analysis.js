/** Times `cipherbench analyze` on growing tables, from start to exit. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { ensureBuilt } from './setup/build.js';
import { DIST } from './setup/folders.js';

const LEVELS = [2, 4, 5, 5];
const REPEATS = 3;

/**
 * Four factors, 200 cells.
 * @param {number} rowCount
 */
function table(rowCount) {
  const rows = Array.from({ length: rowCount }, () => {
    const codes = LEVELS.map((count) => Math.floor(Math.random() * count));
    const time = codes.reduce((total, code) => total + code, 10 + Math.random());
    return [...codes.map((code) => `level ${code}`), time.toFixed(5)].join();
  });
  return ['a,b,c,d,time_ms', ...rows].join('\n');
}

await ensureBuilt();
for (const rowCount of [10_000, 100_000, 1_000_000]) {
  const input = table(rowCount);
  const seconds = Array.from({ length: REPEATS }, () => {
    const startMs = performance.now();
    const args = [join(DIST, 'cli', 'main.js'), 'analyze', '-', '--tukey', 'c', '--json'];
    execFileSync(process.execPath, args, { input });
    return ((performance.now() - startMs) / 1000).toFixed(2);
  });
  console.log(`${rowCount.toLocaleString('en-US').padStart(9)} rows: ${seconds.join(', ')} s`);
}
