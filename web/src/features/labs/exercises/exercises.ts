import type { Exercise } from '../lab.ts';
import { cbc } from './cbc.ts';
import { chacha20 } from './chacha20.ts';
import { chunkedFile } from './chunked-file.ts';
import { cookie } from './cookie.ts';
import { ctrReuse } from './ctr-reuse.ts';
import { ecbSuffix } from './ecb-suffix.ts';
import { fastGhash } from './fast-ghash.ts';
import { gcmForgery } from './gcm-forgery.ts';
import { ghash } from './ghash.ts';
import { paddingOracle } from './padding-oracle.ts';
import { safeCookie } from './safe-cookie.ts';
import { tagComparison } from './tag-comparison.ts';

/** The labs in their order. Students' saved work and lecturers' links hold these ids, so an id never changes. */
export const EXERCISES: Record<string, Exercise> = {
  cbc,
  ghash,
  chacha20,
  'ecb-suffix': ecbSuffix,
  cookie,
  'ctr-reuse': ctrReuse,
  'padding-oracle': paddingOracle,
  'gcm-forgery': gcmForgery,
  'safe-cookie': safeCookie,
  'chunked-file': chunkedFile,
  'fast-ghash': fastGhash,
  'tag-comparison': tagComparison,
};
