import type { Choices, Opened } from '#core/import/analysis-file.ts';
import { choicesFor, ROLES } from '#core/import/roles.ts';
import study from '../../../../content/studies/aead-anova.md?study';
import times from '#features/studies/aead-anova/published-times.csv?raw';
import { oneOf } from './settings.ts';

/** With one time in each cell, the interactions past two factors have to serve as the error. */
export const EXAMPLE_QUERY =
  'example=aead&response=time_ms&factors=os,cipher,key_bits,direction,message_bits&blocks=&depth=2' +
  '&rename=os=system&rename=key_bits=key+size&rename=message_bits=message+size&rename=time_ms=time+(ms)';

export const EXAMPLE: Opened = {
  sources: [{ name: 'Kurmi and Kannoja (2022)', kind: 'delimited', text: times }],
  choices: {},
  notes: [],
};

export const EXAMPLE_CITATION = `Published times, not measured here. From ${study.citation}`;

/** Released links give a role for each of the example's columns in turn. */
export function rolesInLink(query: URLSearchParams): Choices {
  const columns = times
    .split('\n', 1)[0]!
    .trim()
    .split(',')
    .map((name) => ({ name }));
  const roles = query
    .get('roles')
    ?.split(',')
    .map((role) => oneOf(role, ROLES) ?? 'ignored');
  return roles?.length === columns.length ? choicesFor(columns, roles) : {};
}
