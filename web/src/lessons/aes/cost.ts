import { formatValue } from '../../core/format/text.ts';
import { lessonPlan, priced, type Cost } from '../cost.ts';
import { roundsFor } from './key-schedule.ts';

const AES_128 = { name: 'AES-128', keyBits: 128 };

export const cost: Cost = {
  lead:
    'A longer key is paid for in rounds. Counting rounds alone, AES-256 should take ' +
    `${formatValue(roundsFor(32) / roundsFor(16), 'ratio')} the time of AES-128. ` +
    'This times all three key sizes on a message of 16 KiB.',
  plan: lessonPlan({ ciphers: ['aes-ctr'], keyBits: [128, 192, 256] }),
  read: priced(
    [{ name: 'AES-256', keyBits: 256 }, AES_128],
    [{ name: 'AES-192', keyBits: 192 }, AES_128],
  ),
};
