/** A study's choices, as its link holds them. */
import { attempt } from '#core/input-error.ts';
import { wholeNumber } from '#core/plan/options.ts';
import { readSettings, type PlanChoices, type Setting, type Study } from './study.ts';

interface Field extends Setting {
  text: string;
  /** Absent while the text is empty or has a problem. */
  value?: number;
  problem?: string;
}

const ROUNDS: Setting = {
  id: 'rounds',
  label: 'Rounds',
  help: 'A round times everything once. Give a number to stop after that many.',
  defaultText: 'As many as fit',
  parse: (text) => wholeNumber('number of rounds', text, 1),
};

function readField(setting: Setting, query: URLSearchParams): Field {
  const text = query.get(setting.id) ?? '';
  return { ...setting, text, ...(text.trim() && attempt(() => setting.parse(text.trim()))) };
}

export function readForm(
  study: Study,
  query: URLSearchParams,
): { choices: PlanChoices; fields: Field[] } {
  const form = query.get('form')?.toLowerCase() === 'full' ? 'full' : 'quick';
  const own = (study.settings ?? []).map((setting) => readField(setting, query));
  const rounds = readField(ROUNDS, query);
  const settings = readSettings(study, {});
  for (const { id, value } of own) settings[id] = value ?? settings[id]!;
  return { choices: { form, settings, rounds: rounds.value }, fields: [...own, rounds] };
}
