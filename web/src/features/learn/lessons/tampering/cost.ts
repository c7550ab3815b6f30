import { formatBytes } from '#core/format/text.ts';
import { lessonPlan, priced, type Cost, type Subject } from '../../cost.ts';

const SIZES = [16_384, 64];

function pairAt(messageBytes: number): [Subject, Subject] {
  return [
    { name: `GCM on ${formatBytes(messageBytes)}`, cipher: 'aes-gcm', messageBytes },
    { name: 'CTR', cipher: 'aes-ctr', messageBytes },
  ];
}

export const cost: Cost = {
  plan: lessonPlan({ ciphers: ['aes-ctr', 'aes-gcm'], messageBytes: SIZES }),
  read: priced(...SIZES.map(pairAt)),
};
