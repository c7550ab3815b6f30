import { APPLICATION_OPERATIONS } from './application.ts';
import { coldStart } from './cold-start.ts';
import { keyDerivation } from './key-derivation.ts';
import { keySetup } from './key-setup.ts';
import { LEAK_OPERATIONS } from './leak.ts';
import { decrypt, encrypt, reject } from './message.ts';
import { relay } from './relay.ts';
import { stream } from './stream.ts';

/** Every operation, under the name that a cell's `direction` holds, in the order that reports use. */
export const OPERATIONS = {
  encrypt,
  decrypt,
  reject,
  stream,
  ...APPLICATION_OPERATIONS,
  'key-setup': keySetup,
  'key-derivation': keyDerivation,
  'cold-start': coldStart,
  relay,
  ...LEAK_OPERATIONS,
};

type OfOperation = { direction: keyof typeof OPERATIONS };

export function isLeakClass({ direction }: OfOperation): boolean {
  return OPERATIONS[direction].leakClass !== undefined;
}

export function takesFile(direction: OfOperation['direction']): boolean {
  return OPERATIONS[direction].fields.includes('fileBytes');
}

export function isWarmedUp({ direction }: OfOperation): boolean {
  return OPERATIONS[direction].isolation?.method !== 'new-worker';
}
