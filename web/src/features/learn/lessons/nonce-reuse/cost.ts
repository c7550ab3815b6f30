import { lessonPlan, priced, type Cost } from '../../cost.ts';
import { cipherOf } from '../modes/trace.ts';
import { SCHEMES } from './reuse.ts';

const GCM = { name: 'GCM', cipher: 'aes-gcm' };

export const cost: Cost = {
  plan: lessonPlan({ ciphers: SCHEMES.map(cipherOf) }),
  read: priced(
    [{ name: 'GCM-SIV', cipher: 'aes-gcm-siv' }, GCM],
    [{ name: 'SIV', cipher: 'aes-siv' }, GCM],
  ),
};
