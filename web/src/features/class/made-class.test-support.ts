/** Results whose true speeds are known. */
import { CLASS_PLANS } from './plans.ts';
import type { ClassResult } from './result.ts';

type Time = number | 'unavailable' | 'dropped' | 'failed';

/** Four times for each size. The shortest of each four wins. */
export function madeResult(deviceId: number, ns: Time[], rest: Partial<ClassResult> = {}) {
  const least = (at: number) =>
    Math.min(...ns.slice(at - (at % 4), at - (at % 4) + 4).filter((t) => typeof t === 'number'));
  return {
    plan: CLASS_PLANS[0],
    deviceId,
    kind: 'Phone',
    browser: 'Chrome',
    browserMajor: '156',
    os: 'Android',
    conditions: [],
    startedAtSeconds: null,
    name: '',
    times: ns.map((t, at) => (typeof t === 'number' ? { ns: t, won: t === least(at) } : t)),
    ...rest,
  } satisfies ClassResult;
}

const SETTINGS = [
  { kind: 'Phone', os: 'Android', browser: 'Chrome' },
  { kind: 'Phone', os: 'iOS', browser: 'Safari' },
  { kind: 'Computer', os: 'Windows', browser: 'Chrome' },
  { kind: 'Computer', os: 'Linux', browser: 'Firefox' },
] as const;

/**
 * At 16 KiB Web Crypto wins, except in Firefox, where Tuned does. Every fifth device lacks Web
 * Crypto, and every twenty-fifth, counting from the second, dropped that size.
 */
export function madeClass(size: number): ClassResult[] {
  return Array.from({ length: size }, (_, at) => {
    const setting = SETTINGS[at % 4]!;
    const webCrypto = setting.browser === 'Firefox' ? 90_000 : 20_000;
    const slowness = (setting.kind === 'Phone' ? 3 : 1) * 1.5 ** Math.sin(at);
    const times = [900, 400, 5000, 9000, 130_000, 45_000, 180_000, webCrypto].map(
      (ns, cell): Time => {
        if (at % 5 === 0 && cell % 4 === 3) return 'unavailable';
        if (at % 25 === 1 && cell >= 4) return 'dropped';
        return ns * slowness * 1.15 ** Math.sin(at * 7.3 + cell * at * 1.7);
      },
    );
    return madeResult(at, times, setting);
  });
}
