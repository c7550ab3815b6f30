/** Which browser and machine this is, as far as a page is told. */
import Bowser from 'bowser';
import type { Environment } from '#core/run/run.ts';

export type Identity = Omit<
  Environment,
  'clockStepNs' | 'crossOriginIsolated' | 'simd' | 'webCrypto'
>;

interface Brand {
  brand: string;
  version: string;
}

interface Hints {
  fullVersionList?: Brand[];
  model?: string;
  platformVersion?: string;
  architecture?: string;
  bitness?: string;
}

/** Only Chromium has the optional parts. Its user-agent string says Chrome whatever it is. */
interface PageNavigator extends Pick<
  Navigator,
  'userAgent' | 'hardwareConcurrency' | 'maxTouchPoints'
> {
  userAgentData?: { getHighEntropyValues(hints: (keyof Hints)[]): Promise<Hints> };
  /** In GiB. */
  deviceMemory?: number;
  getBattery?(): Promise<{ charging: boolean }>;
}

function productBrand(brands: Brand[]): Brand | undefined {
  const real = brands.filter(({ brand }) => !/not.*brand|headless/i.test(brand));
  return real.find(({ brand }) => brand !== 'Chromium') ?? real[0];
}

/** The versions in user-agent strings are frozen, so only the hint counts. On Windows it is a code. */
function osVersionFrom(os: string, { platformVersion }: Hints): string | undefined {
  const major = parseInt(platformVersion ?? '');
  if (!(major > 0)) return undefined;
  return os === 'Windows' ? (major >= 13 ? '11' : '10') : platformVersion!.replace(/(\.0)+$/, '');
}

export async function identifyBrowser(page: PageNavigator = navigator): Promise<Identity> {
  const { userAgent, hardwareConcurrency: cores = 1, deviceMemory } = page;
  const { browser, os: system, platform } = Bowser.parse(userAgent || 'unknown');
  const hints =
    (await page.userAgentData?.getHighEntropyValues([
      'fullVersionList',
      'model',
      'platformVersion',
      'architecture',
      'bitness',
    ])) ?? {};
  const brand = productBrand(hints.fullVersionList ?? []);
  // An iPad says that it is a Mac, but no Mac has a touch screen.
  const isIpad = /iPad/.test(userAgent) || (system.name === 'macOS' && page.maxTouchPoints > 1);
  const os = isIpad ? 'iOS' : system.name || 'Unknown';
  // Every WebKit port calls itself Safari, and every browser on iOS is WebKit under its own name.
  const isWebKit = os === 'iOS' || (browser.name === 'Safari' && platform.vendor !== 'Apple');
  const named =
    brand?.brand.replace(/^(Google|Microsoft) /, '') ?? browser.name?.replace(/^Microsoft /, '');
  // WebKit's version there is the system's, which Safari gives as its own.
  const iosVersion = (/Version\/([\d.]+)/.exec(userAgent) ??
    /(?:iPhone|CPU) OS ([\d_]+)/.exec(userAgent))?.[1]!.replaceAll('_', '.');
  const optional = {
    browserBuild: os === 'iOS' ? named : undefined,
    osVersion: os === 'iOS' ? iosVersion : osVersionFrom(os, hints),
    architecture:
      hints.architecture &&
      [hints.architecture, hints.bitness && `${hints.bitness}-bit`].filter(Boolean).join(', '),
    memoryBytes: deviceMemory && deviceMemory * 2 ** 30,
    memoryIsRounded: deviceMemory !== undefined,
  };
  const ownVersion =
    os === 'iOS' ? iosVersion : isWebKit ? '' : (brand?.version ?? browser.version);
  return {
    browser: isWebKit ? 'WebKit' : named || 'Unknown',
    browserVersion: ownVersion ?? '',
    os,
    device: `${isIpad ? 'tablet' : hints.model || platform.model || platform.type || 'device'}, ${cores} cores`,
    userAgent,
    cores,
    ...Object.fromEntries(Object.entries(optional).filter(([, value]) => value)),
  };
}

/** A machine with no battery counts as charging. This can change, so each run asks again. */
export async function powerSource(
  page: PageNavigator = navigator,
): Promise<Pick<Environment, 'powerSource'>> {
  // A page's policy can forbid the question.
  const battery = await page.getBattery?.().catch(() => undefined);
  return battery ? { powerSource: battery.charging ? 'mains' : 'battery' } : {};
}
