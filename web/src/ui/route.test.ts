import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hrefFor, parseRoute } from './route.ts';

test.each([
  ['', 'bench', '', ''],
  ['#/', 'bench', '', ''],
  ['#/?size=16', 'bench', '', 'size=16'],
  ['#Learn/ecb/', 'learn', 'ecb', ''],
  ['#/studies/gscm?full=1?', 'studies', 'gscm', 'full=1%3F'],
  ['#/LEARN/AES).', 'learn', 'aes', ''],
  ['#/studies/gscm/%E2%80%9D', 'studies', 'gscm', ''],
  ['#/choose,', 'choose', '', ''],
  ['#/%E0%A4%A', '%e0%a4%a', '', ''],
])('reads %j', (hash, page, path, query) => {
  const route = parseRoute(hash);
  expect([route.page, route.path, route.query.toString()]).toEqual([page, path, query]);
});

test('any text in a query survives the trip through an address', () => {
  const property = fc.property(fc.string({ unit: 'binary' }), (text) => {
    const { hash } = new URL(hrefFor('learn/ecb', { text }), 'https://example.org/');
    const { page, path, query } = parseRoute(hash);
    expect([page, path, query.get('text')]).toEqual(['learn', 'ecb', text]);
  });
  fc.assert(property, { seed: 1 });
});
