import { lessonPlan, priced, type Cost, type Subject } from '../../cost.ts';
import { cipherOf, MODES, type Mode, type Way } from './trace.ts';

function subject(mode: Mode, direction: Way): Subject {
  return { name: `${mode} ${direction}ion`, cipher: cipherOf(mode), direction };
}

export const cost: Cost = {
  plan: lessonPlan({ ciphers: MODES.map(cipherOf), directions: ['encrypt', 'decrypt'] }),
  read: priced(
    [subject('CBC', 'encrypt'), subject('CBC', 'decrypt')],
    [subject('CBC', 'encrypt'), subject('ECB', 'encrypt')],
    [subject('CTR', 'encrypt'), subject('ECB', 'encrypt')],
  ),
};
