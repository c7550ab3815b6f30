import { expect, it } from 'vitest';
import { CATALOG } from '#libraries/catalog.ts';
import { planFromFlags } from '../plan-flags.ts';
import { availabilityTable } from './list.ts';

it('shows each row as flags take it', () => {
  const { rows } = availabilityTable(CATALOG, 'Firefox');
  expect(rows.length).toBeGreaterThanOrEqual(CATALOG.ciphers.length);
  for (const [cipher, key, , impl] of rows) {
    expect(planFromFlags({ cipher, key, impl }, CATALOG).grids[0]).toMatchObject({
      ciphers: [cipher],
      keyBits: key.split(',').map(Number),
      implementations: impl.split(' '),
    });
  }
});

it('says what is unavailable in the same names', () => {
  const lacks = ({ implementation, cipher, keyBits }) =>
    implementation === 'noble' && cipher === 'aes-ctr' && keyBits > 128;
  const rows = CATALOG.rows.map((row) => ({
    ...row,
    unavailable: lacks(row) ? 'It fails.' : null,
  }));
  expect(availabilityTable({ ...CATALOG, rows }, 'Firefox').notes).toEqual([
    'Give these names to --cipher, --key and --impl.',
    'Unavailable: aes-ctr from noble, with keys of 192 and 256 bits. It fails.',
  ]);
});
