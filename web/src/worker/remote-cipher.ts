/**
 * A cipher that a page calls in a worker, for the `via-worker` scope. Calls are bare messages, as an
 * application would send them: the input is copied once and moved there, and the result is moved back.
 */
import type { Bytes, CipherRequest, KernelOperation, KeyedCipher } from '#core/catalog/engine.ts';
import { messageOf } from '#core/input-error.ts';
import { loadEngine } from '#libraries/load.ts';

type Call = [
  id: number,
  cipher: number,
  KernelOperation,
  nonce: Bytes,
  aad: Bytes,
  input: Bytes,
  outputBytes: number,
];
type Reply = [id: number, result: Bytes | null, error?: string];

const lent: KeyedCipher[] = [];

async function answer({ data }: MessageEvent<Call>): Promise<void> {
  // Comlink's own messages arrive here too.
  if (!Array.isArray(data)) return;
  const [id, cipher, operation, nonce, aad, input, outputBytes] = data;
  try {
    const result = await lent[cipher]![operation](nonce, aad, input, new Uint8Array(outputBytes));
    postMessage([id, result] satisfies Reply, { transfer: result ? [result.buffer] : [] });
  } catch (error) {
    postMessage([id, null, messageOf(error)] satisfies Reply);
  }
}

/** In the worker: sets a cipher up, and gives the number to call it by. */
export async function lendCipher(request: CipherRequest): Promise<number> {
  addEventListener('message', answer);
  return lent.push(await (await loadEngine(request.implementation)).create(request)) - 1;
}

/** On the page: gives the way to call each cipher that this worker lends. */
export function borrowFrom(worker: Worker): (cipher: number) => KeyedCipher {
  const waiting = new Map<number, (reply: Reply) => void>();
  let calls = 0;
  worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => {
    if (!Array.isArray(data)) return;
    waiting.get(data[0])!(data);
    waiting.delete(data[0]);
  });

  const caller =
    (cipher: number, operation: KernelOperation): KeyedCipher['decrypt'] =>
    (nonce, aad, input, output) =>
      new Promise((resolve, reject) => {
        waiting.set(calls, ([, result, error]) =>
          error ? reject(new Error(error)) : resolve(result),
        );
        const copy = input.slice();
        const call: Call = [calls++, cipher, operation, nonce, aad.slice(), copy, output.length];
        worker.postMessage(call, [copy.buffer]);
      });
  return (cipher) => ({
    encrypt: caller(cipher, 'encrypt') as KeyedCipher['encrypt'],
    decrypt: caller(cipher, 'decrypt'),
  });
}
