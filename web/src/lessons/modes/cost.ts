import { lessonPlan, priced, type Cost, type Subject } from '../cost.ts';
import { cipherOf, MODES, type Mode, type Way } from './trace.ts';

function subject(mode: Mode, direction: Way): Subject {
  return { name: `${mode} ${direction}ion`, cipher: cipherOf(mode), direction };
}

export const cost: Cost = {
  lead: 'What does it cost to wait for the block before, and to hide the pattern? This times the five modes on 16 KiB, in both directions. This AES works on several blocks at once where the mode allows.',
  plan: lessonPlan({ ciphers: MODES.map(cipherOf), directions: ['encrypt', 'decrypt'] }),
  read: priced(
    [subject('CBC', 'encrypt'), subject('CBC', 'decrypt')],
    [subject('CBC', 'encrypt'), subject('ECB', 'encrypt')],
    [subject('CTR', 'encrypt'), subject('ECB', 'encrypt')],
  ),
};
