/** Trials of an implementation as its callers would use it, against an independent one. */
import {
  describe,
  keyedPair,
  randomBytes,
  randomMessage,
  type Bench,
  type Trial,
} from './bench.ts';

const KIB = 1024;
const MIB = 1024 * KIB;
const EVERY_LENGTH_BYTES = 300;
/** Just past where a count of bits, bytes or blocks outgrows 8 or 16 bits, and past usual buffers. */
const LONG_TEXT_BYTES = [
  512 * KIB + 1,
  4 * KIB + 17,
  16 * KIB + 65,
  64 * KIB + 1,
  MIB + 17,
  4 * MIB + 65,
];
const LONG_AAD_BYTES = [8 * KIB + 1, 64 * KIB - 256, 64 * KIB + 1, MIB];
const RANDOM_CASES = 60;
const KEY_COUNT = 20;

/** Each length of text, and each of associated data, in an order that mixes short with long. */
async function* everyLength(bench: Bench): ReturnType<Trial> {
  const [subject, oracle] = await keyedPair(bench);
  const count = EVERY_LENGTH_BYTES + 1;
  for (let step = 0; step < count; step++) {
    const message = randomMessage(bench, (step * 37) % count, (step * 53) % count);
    yield await subject.agreeWith(oracle, message, describe(message));
  }
}

function longMessages(shapes: [textBytes: number, aadBytes: number][]): Trial {
  return async function* (bench) {
    const [subject, oracle] = await keyedPair(bench);
    for (const [textBytes, aadBytes] of shapes) {
      if (aadBytes > 0 && !bench.cipher.acceptsAad) return;
      const message = randomMessage(bench, textBytes, aadBytes);
      await subject.agreeWith(oracle, message, describe(message));
      // A buffer that grew for the long message must not show in a short one.
      const short = randomMessage(bench, 5, 0);
      yield await subject.agreeWith(oracle, short, `${describe(short)}, after a long message`);
    }
  };
}

/** Runs of 0x00 and 0xff make the carries that random bytes almost never do. */
async function* extremeBytes(bench: Bench): ReturnType<Trial> {
  const parts = ['key', 'nonce', 'aad', 'plaintext'] as const;
  const choices = [...parts.map((part) => [part]), parts];
  for (const textBytes of [48, 1024]) {
    for (const byte of [0xff, 0x00]) {
      for (const chosen of choices) {
        const inputs = {
          key: randomBytes(bench, bench.keyBytes),
          ...randomMessage(bench, textBytes, 32),
        };
        for (const part of chosen) inputs[part].fill(byte);
        const [subject, oracle] = await keyedPair(bench, inputs.key);
        const when = `${describe(inputs)}, and every byte of the ${chosen.join(', ')} set to ${byte}`;
        yield await subject.agreeWith(oracle, inputs, when);
      }
    }
  }
}

/** The keys differ in one byte, which a cache that goes by part of a key would miss. */
async function* severalKeys(bench: Bench): ReturnType<Trial> {
  const first = randomBytes(bench, bench.keyBytes);
  const pairs = [await keyedPair(bench, first)];
  for (let count = 2; count <= KEY_COUNT; count++) {
    const at = count % 2 ? count % first.length : first.length - 1;
    pairs.push(await keyedPair(bench, first.with(at, first[at]! ^ (count << 1))));
    // One nonce under every key, and then a nonce that differs only at its end.
    const message = randomMessage(bench, 40, 9);
    const next = {
      ...message,
      nonce: message.nonce.map((byte, at, { length }) => byte ^ Number(at === length - 1)),
    };
    for (const [subject, oracle] of [pairs.at(-1)!, pairs[0]!, pairs.at(-2)!]) {
      for (const one of [message, next])
        await subject.agreeWith(oracle, one, `with ${count} keys alive`);
    }
    yield;
  }
}

async function* callsAtOnce(bench: Bench): ReturnType<Trial> {
  const [subject, oracle] = await keyedPair(bench);
  if (!subject.facts.asynchronous) return;
  const messages = [2000, 64, 64, 1, 300, 0, 64, 17].map((size) => randomMessage(bench, size, 7));
  const when = `with ${messages.length} calls in flight`;
  await Promise.all(messages.map((message) => subject.agreeWith(oracle, message, when)));
  yield;
}

/** Sizes are spread evenly over their logarithm, up to 64 KiB. */
async function* randomCases(bench: Bench): ReturnType<Trial> {
  const size = (mostBits: number): number =>
    bench.randomWord() % 2 ** (bench.randomWord() % (mostBits + 1));
  for (let done = 0; done < RANDOM_CASES; done++) {
    const [subject, oracle] = await keyedPair(bench);
    const message = randomMessage(bench, size(16), size(10));
    yield await subject.agreeWith(oracle, message, `${describe(message)}, under a random key`);
  }
}

/** By what a check's detail calls them. */
export const CALLER_TRIALS: Record<string, Trial> = {
  [`every length to ${EVERY_LENGTH_BYTES} bytes`]: everyLength,
  'messages of up to 4 MiB': longMessages(LONG_TEXT_BYTES.map((bytes) => [bytes, 0])),
  'associated data of up to 1 MiB': longMessages(LONG_AAD_BYTES.map((bytes) => [33, bytes])),
  'runs of 0x00 and 0xff': extremeBytes,
  'several keys at once': severalKeys,
  'calls in flight': callsAtOnce,
  'random cases': randomCases,
};
