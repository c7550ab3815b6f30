import { formatEstimate, formatValue } from '#core/format/text.ts';
import { tableOf } from '#core/document/model.ts';
import { invert } from '#core/inference/comparison.ts';
import { lessonPlan, priced, type Cost } from '../../cost.ts';

const GCM = { name: 'AES-GCM', cipher: 'aes-gcm' };
const MANY_CORES = 10_000;

export const cost: Cost = {
  plan: lessonPlan(
    { ciphers: ['aes-gcm', 'rc4', 'blowfish-cbc'] },
    { ciphers: ['3des-cbc'], keyBits: [168] },
  ),
  read: priced(
    [GCM, { name: '3DES', cipher: '3des-cbc' }],
    [GCM, { name: 'Blowfish', cipher: 'blowfish-cbc' }],
    [GCM, { name: 'RC4', cipher: 'rc4' }],
  ),
};

export const keySearch: Cost = {
  plan: {
    ...lessonPlan({
      ciphers: ['rc4'],
      keyBits: [40],
      messageBytes: [8],
      scopes: ['with-key-setup'],
    }),
    budgetSeconds: 2,
  },
  read({ cells: [trial] }) {
    if (!trial) return null;
    const { time } = trial;
    const keysPerNs = invert(time);
    const rate = formatValue(Number((1e9 * keysPerNs.value).toPrecision(3)), 'count');
    const table = tableOf(
      'Projected: trying every key at this rate',
      [40, 56, 64, 128],
      [
        [{ label: 'Key' }, (bits) => `${bits} bits`],
        [{ label: 'This core', unit: 'ns' }, (bits) => time.value * 2 ** bits],
        [
          { label: `${formatValue(MANY_CORES, 'count')} such cores`, unit: 'ns' },
          (bits) => (time.value * 2 ** bits) / MANY_CORES,
        ],
      ],
    );
    const sentences = [
      `One core of this device tries ${rate} keys a second, so all 2⁴⁰ would take a projected ${formatEstimate(invert(keysPerNs, 2 ** 40), 'ns')}.`,
      'On average the key turns up halfway. Each extra bit doubles the time.',
    ];
    return [sentences, table];
  },
};
