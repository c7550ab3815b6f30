import { costSection } from '#core/report/cost-model.ts';
import { formatBytes } from '#core/format/text.ts';
import { lessonPlan, priced, prices, type Cost, type Subject } from '../../cost.ts';

const WASM = { name: 'WebAssembly', implementation: 'tuned', cipher: 'aes-gcm' };
const NATIVE = { name: 'Web Crypto', implementation: 'webcrypto' };
const SCRIPT = { name: 'JavaScript', implementation: 'noble' };
const implementations = [WASM, NATIVE, SCRIPT].map(({ implementation }) => implementation);

const [SMALLEST, LARGEST] = [16, 262_144];

export function routes(messageBytes: number): Cost {
  const shared = { keyBits: [256], messageBytes: [messageBytes] };
  return {
    plan: lessonPlan(
      { ...shared, implementations },
      { ...shared, implementations: ['tuned'], ciphers: ['chacha20-poly1305'] },
    ),
    read: priced(
      [NATIVE, WASM],
      [SCRIPT, WASM],
      [
        { name: 'WebAssembly’s ChaCha20-Poly1305', cipher: 'chacha20-poly1305' },
        { ...WASM, name: 'its AES-GCM' },
      ],
    ),
  };
}

function pairAt(rival: Subject, messageBytes: number): [Subject, Subject] {
  const name = `${rival.name} on ${formatBytes(messageBytes)}`;
  return [
    { ...rival, name, messageBytes },
    { ...WASM, messageBytes },
  ];
}

export const cost: Cost = {
  plan: lessonPlan({ implementations, messageBytes: [SMALLEST, 256, 4096, 32_768, LARGEST] }),
  read(report) {
    const hasNative = report.cells.some(({ cell }) => cell.implementation === 'webcrypto');
    const ends = [SMALLEST, LARGEST].map((size) => pairAt(hasNative ? NATIVE : SCRIPT, size));
    return [prices(report, ends), costSection(report)?.blocks];
  },
};
