/** The colour, marker and dash of each series or bar. They follow from its `identity`. */
import { distinct } from '#core/collections.ts';
import { entriesOf, type Figure } from './model.ts';

export type Theme = 'light' | 'dark';
/** `grey` is for a figure that is printed without colour. */
export type Inks = Theme | 'grey';
export type Marker = (typeof MARKERS)[number];
export type Hue = keyof typeof COLOURS;
/** The usual hue of each identity. Where two in a chart share one, the first listed keeps it. */
export type Hues = Record<string, Hue | undefined>;

export interface SeriesStyle {
  colour: string;
  marker: Marker;
  /** Lengths of dash and gap in pixels; empty for a solid line. */
  dash: number[];
}

export const CHART_INK = {
  light: { background: '#ffffff', text: '#1a1f2b', soft: '#585e6b', grid: '#e9e7e0' },
  dark: { background: '#1a1e26', text: '#e9e8e3', soft: '#a5abb8', grid: '#2f3541' },
  grey: { background: '#ffffff', text: '#000000', soft: '#444444', grid: '#e4e4e4' },
} as const;

/** Hues of the Okabe-Ito and Tol colour-blind-safe sets, moved to 3:1 contrast on each ground. */
const COLOURS = {
  blue: { light: '#0072b2', dark: '#56b4e9' },
  orange: { light: '#d55e00', dark: '#f58642' },
  green: { light: '#009469', dark: '#2fc79b' },
  pink: { light: '#c2619a', dark: '#e79bc6' },
  gold: { light: '#b58500', dark: '#f0d442' },
  indigo: { light: '#332288', dark: '#8f84f2' },
  sky: { light: '#3d9ccf', dark: '#bfe6fa' },
  wine: { light: '#882255', dark: '#d4587a' },
  olive: { light: '#5f6b1d', dark: '#9fae4a' },
  ink: { light: '#30343c', dark: '#e4e4e4' },
};
const HUES = Object.keys(COLOURS) as Hue[];
const NEUTRAL: Record<Inks, string> = { light: '#8a8d94', dark: '#7f8796', grey: '#b0b0b0' };

/** Regular polygons with a corner at the top, then turned clockwise. No corners make a circle. */
const MARKERS = [
  { corners: 0, degrees: 0 },
  { corners: 4, degrees: 45 },
  { corners: 3, degrees: 0 },
  { corners: 4, degrees: 0 },
  { corners: 3, degrees: 180 },
] as const;
const DASHES = [[], [10, 3, 2, 3], [2, 3], [14, 4], [10, 3, 2, 3, 2, 3]];
const REFERENCE_DASH = [6, 5];
/** Three, against five markers and dashes, so that two hues with one dash differ in shade. */
const GREYS = ['#000000', '#8c8c8c', '#555555'];

/** Ciphers that share a hue are seldom charted together. Each library states its own hue. */
const CIPHERS_BY_HUE: Record<Hue, string[]> = {
  blue: ['aes-gcm', '3des-ecb'],
  orange: ['chacha20-poly1305', 'aes-ecb'],
  green: ['aes-gcm-siv', 'aes-cfb16', 'blowfish-ecb', 'aes-cbc-hmac-sha384'],
  pink: ['aes-siv', 'aes-ofb16', 'blowfish-cbc', 'aes-cbc-hmac-sha512'],
  gold: ['aes-ccm', 'aes-ctr', 'ghash', 'aes-ctr-hmac-sha256'],
  indigo: ['aes-ocb', 'aes-cbc', 'aes-cbc-hmac-sha256'],
  sky: ['aes-eax', 'aes-cfb', 'xsalsa20-poly1305'],
  wine: ['aegis-128l', 'aes-ofb', 'deoxys-ii'],
  olive: ['ascon-aead128', 'aes-cfb8', '3des-cbc', 'kuznyechik-mgm'],
  ink: ['xchacha20-poly1305', 'aegis-256', 'rc4'],
};
const CIPHER_HUES = HUES.flatMap((hue) => CIPHERS_BY_HUE[hue].map((id) => [id, hue] as const));
/** What is background to the reading rather than a contender. */
const NEUTRAL_IDENTITIES = ['residual', 'reference', 'published'];

/** A hue, as an index into `HUES`, and how many identities were given it before this one. */
type Choice = { hue: number; earlierUses: number };

/** Each identity with the hue that it has when it is alone, in the order in which they choose. */
function usualHues(identities: string[], hues: Hues): { identity: string; hue: number }[] {
  const listed = [...Object.entries(hues), ...CIPHER_HUES].filter(([, hue]) => hue);
  const found = identities.toSorted().map((identity) => {
    // A cipher has one hue whatever its key size, which follows a slash: `aes-gcm/256`.
    const turn = listed.findIndex(([name]) => name === identity.split('/')[0]);
    if (turn >= 0) return { identity, hue: HUES.indexOf(listed[turn]![1]!), turn };
    // Any other name, such as a level in an imported table, gets a hue from its hash.
    const hash = [...identity].reduce((sum, sign) => (sum * 31 + sign.codePointAt(0)!) >>> 0, 0);
    return { identity, hue: hash % HUES.length, turn: listed.length };
  });
  return found.sort((a, b) => a.turn - b.turn);
}

function chooseHues(identities: string[], hues: Hues): Map<string, Choice> {
  const contenders = distinct(identities).filter((one) => !NEUTRAL_IDENTITIES.includes(one));
  const usual = usualHues(contenders, hues);
  const uses = HUES.map(() => 0);
  const chosen = new Map<string, Choice>();
  // First, each identity takes its usual hue, unless an earlier one has taken it.
  for (const { identity, hue } of usual) {
    if (uses[hue] === 0) chosen.set(identity, { hue, earlierUses: uses[hue]++ });
  }
  // Then the rest move on to the next of the least used hues, so none repeats while one is free.
  for (const { identity, hue: taken } of usual.filter(({ identity }) => !chosen.has(identity))) {
    let hue = taken;
    while (uses[hue] !== Math.min(...uses)) hue = (hue + 1) % HUES.length;
    chosen.set(identity, { hue, earlierUses: uses[hue]!++ });
  }
  return chosen;
}

/**
 * One style for each series or bar. `among` lists the identities of a whole set of charts, so that
 * two with the same usual hue are parted in the same way in each.
 */
export function figureStyles(
  figure: Figure,
  theme: Inks,
  hues: Hues,
  among: string[] = [],
): SeriesStyle[] {
  const entries = entriesOf(figure);
  const chosen = chooseHues([...among, ...entries.map(({ identity }) => identity)], hues);
  const repeats = new Map<string, number>();
  return entries.map(({ identity, mark }) => {
    const { hue, earlierUses } = chosen.get(identity) ?? { hue: 0, earlierUses: 0 };
    const repeat = repeats.get(`${mark}/${identity}`) ?? 0;
    repeats.set(`${mark}/${identity}`, repeat + 1);
    // Lines of one colour differ in marker and dash. Once the markers have all been used, they are
    // paired with other dashes. The second five hues, which resemble the first, get other markers.
    const variant = earlierUses + repeat;
    // Without colour, the dash and the shade of grey stand for the hue.
    const turn = variant + Math.floor(variant / DASHES.length) + (theme === 'grey' ? hue : 0);
    const lineDash = DASHES[turn % DASHES.length]!;
    const inks = { ...COLOURS[HUES[hue]!], grey: GREYS[hue % GREYS.length]! };
    return {
      colour: (chosen.has(identity) ? inks : NEUTRAL)[theme],
      marker: MARKERS[(hue + 2 * Math.floor(hue / MARKERS.length) + variant) % MARKERS.length]!,
      dash: mark === 'reference' && repeat === 0 ? REFERENCE_DASH : lineDash,
    };
  });
}
