import { expect, test } from 'vitest';
import { parseRoster, rowsNamed } from './roster.ts';

const ROSTERS = {
  plain: 'name,id\nÉlan One,0101\nBeta Two,0102\n',
  'a title, semicolons and empty rows':
    'Student list, autumn\r\n\r\nSURNAME;First Name;Student No.;Group\r\nOne;Élan;101;A\r\n;;;\r\nTwo;Beta;102;A\r\n',
  'numbers with a point, and a total': 'name,id\nÉlan One,101.0\nBeta Two,102.0\nTotal,2\n---',
  'no header': 'Élan One\t101\nBeta Two\t102',
  'a title and no header': 'Cryptography\n101,Élan One\n102,Beta Two',
  Moodle:
    '"First name","Last name","ID number",Department,"Email address"\nÉlan,One,101,,one@example.org\nBeta,Two,102,,two@example.org',
  Canvas:
    'Student,ID,SIS User ID,Section,Week 1 (5501)\n"    Points Possible",,,,10\n"One, Élan",9,101,A,\n"Two, Beta",8,102,A,',
};

test.each(Object.entries(ROSTERS))('%s', (_, text) => {
  const roster = parseRoster(text);
  expect(roster.rows).toHaveLength(2);
  for (const typed of ['elan one', 'ONE, Élan', '101', '00101', 'Élan One (101)'])
    expect(rowsNamed(roster, typed), typed).toEqual([roster.rows[0]]);
  for (const typed of ['Élan', 'Élan Two', '10', 'A', ''])
    expect(rowsNamed(roster, typed), typed).toEqual([]);
});

test('one column, with or without a heading', () => {
  for (const text of [
    'Alpha One\nBeta Two',
    'Name\nAlpha One\nBeta Two',
    'Week 3\nName\nAlpha One\nBeta Two',
  ]) {
    expect(parseRoster(text).rows.map(({ label }) => label)).toEqual(['Alpha One', 'Beta Two']);
  }
});

test('a student whose name is also a heading’s word is not taken for the header', () => {
  expect(parseRoster('Alpha,One,101\nBeta,No,102\nGamma,Three,103').rows).toHaveLength(3);
});

test('two students of one name are told apart only by a number or an address', () => {
  const roster = parseRoster(
    'name,id,email\nAlpha One,1,ao1@example.org\nAlpha One,2,ao2@example.org',
  );
  expect(rowsNamed(roster, 'Alpha One')).toHaveLength(2);
  for (const typed of ['alpha one 2', 'AO2', 'ao2@example.org'])
    expect(rowsNamed(roster, typed)).toEqual([roster.rows[1]]);
});

test.each([
  ['', 'no students'],
  ['name,id\n', 'no students'],
  ['PK\0\0', 'save it as CSV'],
])('%j is refused', (text, message) => expect(() => parseRoster(text)).toThrow(message));
