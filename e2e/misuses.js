/**
 * What careless callers do to the code that Choose hands out. This runs in Node and in every browser,
 * so it has its own assertions. Each entry throws if the code does not survive it.
 */
const CHUNK_BYTES = 16_384;

const text = (words) => new TextEncoder().encode(words);
const fromHex = (hex) => Uint8Array.from(hex.match(/../g), (pair) => parseInt(pair, 16));
const pattern = (length) => Uint8Array.from({ length }, (_, at) => (at % 251) + 1);
const secret = () => pattern(32);

function same(actual, expected) {
  const isPlain = actual instanceof Uint8Array && actual.buffer.byteLength === actual.length;
  if (!isPlain) throw new Error('the result is not a Uint8Array with a buffer of its own');
  if (actual.join() !== expected.join()) throw new Error('the bytes are wrong');
}

/** A plain `Error` is a refusal, where a `TypeError` would be a crash. */
async function throws(kind, attempt) {
  const error = await (async () => attempt())().then(
    () => 'no error',
    (thrown) => thrown,
  );
  if (error.constructor !== kind) throw new Error(`${attempt} gave ${error.constructor.name}`);
}

/** The same bytes as each kind of `BufferSource`. Their length is a multiple of four. */
function disguises(bytes) {
  const padded = () => Uint8Array.from([9, 9, 9, 9, ...bytes, 9]).buffer;
  return [
    bytes.slice().buffer,
    new DataView(padded(), 4, bytes.length),
    new Float32Array(padded(), 4, bytes.length / 4),
    Uint8Array.from([9, ...bytes]).subarray(1),
    new Int16Array(bytes.slice().buffer),
    ...(globalThis.Buffer ? [globalThis.Buffer.from(bytes)] : []),
  ];
}

function wipe(source) {
  new Uint8Array(source.buffer ?? source, source.byteOffset, source.byteLength).fill(0);
}

function notBytes() {
  const transferred = secret();
  structuredClone(transferred, { transfer: [transferred.buffer] });
  const lookalike = { length: 32, byteLength: 32, buffer: secret().buffer };
  const later = Promise.resolve(secret());
  return ['x'.repeat(32), '', 32, 0, null, true, [...secret()], lookalike, later, transferred];
}

async function through(stream, write) {
  const writer = stream.writable.getWriter();
  const reading = (async () => {
    const pieces = [];
    const reader = stream.readable.getReader();
    for (let next; !(next = await reader.read()).done;) pieces.push(next.value);
    return new Uint8Array(await new Blob(pieces).arrayBuffer());
  })();
  const writing = (async () => {
    await (typeof write === 'function' ? write(writer) : writer.write(write));
    await writer.close();
  })();
  writing.catch(() => {});
  return reading;
}

/** Both forms, as a way to start with a secret and a context, and then to seal or open once. */
function partiesOf(module, form) {
  if (form === 'files') {
    return {
      sealer(...keys) {
        const stream = module.encryptStream(...keys);
        return (plain) => through(stream, (writer) => writer.write(plain));
      },
      opener(...keys) {
        const stream = module.decryptStream(...keys);
        return (sealed) => through(stream, (writer) => writer.write(sealed));
      },
    };
  }
  const party =
    (method) =>
    async (...keys) =>
      (await module.createCipher(...keys))[method];
  return { sealer: party('seal'), opener: party('open') };
}

function misusesOf(module, form) {
  const { sealer, opener } = partiesOf(module, form);
  const seal = async (plain, ...keys) => (await sealer(secret(), ...keys))(plain);
  const open = async (sealed, ...keys) => (await opener(secret(), ...keys))(sealed);
  const hello = text('Hello, all!!');

  const always = {
    async 'wiping the secret straight after giving it'() {
      for (const key of disguises(secret())) {
        const starting = sealer(key);
        wipe(key);
        same(await open(await (await starting)(hello)), hello);
      }
      for (const key of disguises(secret())) {
        const starting = opener(key);
        wipe(key);
        same(await (await starting)(await seal(hello)), hello);
      }
    },
    async 'reusing the data straight after giving it'() {
      for (const plain of disguises(pattern(10_000))) {
        const sealing = (await sealer(secret()))(plain);
        wipe(plain);
        same(await open(await sealing), pattern(10_000));
      }
      for (const sealed of disguises(await seal(hello))) {
        const opening = (await opener(secret()))(sealed);
        wipe(sealed);
        same(await opening, hello);
      }
    },
    async 'giving something that is not bytes'() {
      for (const wrong of [...notBytes(), undefined]) {
        await throws(TypeError, () => sealer(wrong));
        await throws(TypeError, () => opener(wrong));
        await throws(TypeError, () => seal(wrong));
        await throws(TypeError, () => open(wrong));
      }
      for (const wrong of notBytes()) await throws(TypeError, () => seal(hello, wrong));
    },
    async 'a secret of another length'() {
      for (const length of [0, 16, 24, 33, 64])
        await throws(RangeError, () => sealer(pattern(length)));
    },
    async 'empty data, and more than the stack holds'() {
      for (const length of [0, 200_001])
        same(await open(await seal(pattern(length))), pattern(length));
    },
    async 'changed, cut and lengthened data, and another secret'() {
      const sealed = await seal(hello);
      if (sealed.join() === (await seal(hello)).join()) throw new Error('it sealed alike twice');
      for (let at = 0; at < sealed.length; at++) {
        await throws(Error, () => open(sealed.with(at, sealed[at] ^ 1)));
        await throws(Error, () => open(sealed.slice(0, at)));
      }
      await throws(Error, () => open(Uint8Array.of(...sealed, 0)));
      await throws(Error, async () => (await opener(new Uint8Array(32)))(sealed));
    },
  };

  const withContext = {
    async 'wiping the context, or giving another'() {
      for (const context of disguises(text('room 007'))) {
        const sealing = seal(hello, context);
        wipe(context);
        const sealed = await sealing;
        same(await open(sealed, text('room 007')), hello);
        await throws(Error, () => open(sealed, text('room 008')));
        await throws(Error, () => open(sealed));
      }
    },
  };

  const messages = {
    async 'wiping the associated data, or giving other data'() {
      const cipher = await module.createCipher(secret());
      for (const aad of disguises(text('sender 1'))) {
        const sealing = cipher.seal(hello, aad);
        wipe(aad);
        const sealed = await sealing;
        await throws(Error, () => cipher.open(sealed, text('sender 2')));
        await throws(Error, () => cipher.open(sealed));
        same(await cipher.open(sealed, text('sender 1')), hello);
      }
      for (const wrong of notBytes()) {
        await throws(TypeError, () => cipher.seal(hello, wrong));
        await throws(TypeError, async () => cipher.open(await seal(hello), wrong));
      }
    },
    async 'many calls at once, whose results are kept'() {
      const cipher = await module.createCipher(secret());
      const plains = [0, 1, 15, 16, 17, 300, 5000].map(pattern);
      const sealed = await Promise.all(plains.map((plain) => cipher.seal(plain)));
      const opened = await Promise.all(sealed.map((one) => cipher.open(one)));
      opened.forEach((one, at) => same(one, plains[at]));
    },
  };

  const files = {
    async 'filling one buffer again and again, without waiting'() {
      const [whole, buffer] = [pattern(70_000), new Uint8Array(7000)];
      const sealed = await through(module.encryptStream(secret()), (writer) => {
        for (let at = 0; at < whole.length; at += buffer.length) {
          buffer.set(whole.subarray(at, at + buffer.length));
          writer.write(buffer);
        }
      });
      same(await open(sealed), whole);
    },
    async 'closing a stream that was given nothing'() {
      same(await open(await through(module.encryptStream(secret()), () => {})), []);
      await throws(Error, () => through(module.decryptStream(secret()), () => {}));
    },
    async 'a file’s own stream, cancelled and then read whole'() {
      const file = new Blob([pattern(6 * CHUNK_BYTES)]);
      const reader = file.stream().pipeThrough(module.encryptStream(secret())).getReader();
      await reader.read();
      await reader.cancel();
      const stream = file.stream().pipeThrough(module.encryptStream(secret()));
      same(await open(await new Response(stream).arrayBuffer()), pattern(6 * CHUNK_BYTES));
    },
    async 'a range of a wiped buffer, and ranges that are not numbers'() {
      const [key, sealed] = [secret(), await seal(pattern(40_000))];
      const range = (...ends) =>
        module.decryptRange(secret(), undefined, new Blob([sealed]), ...ends);
      for (const ends of [[], ['0', 5], [0.5, 5], [0, NaN], [0, null]])
        await throws(TypeError, () => range(...ends));
      for (const ends of [[-1], [5, 4]]) await throws(RangeError, () => range(...ends));
      for (const wrong of notBytes())
        await throws(TypeError, () => module.decryptRange(key, undefined, wrong, 0));
      same(await range(39_990), pattern(40_000).slice(39_990));
      const reading = module.decryptRange(key, undefined, sealed, 16_000, 17_000);
      [key, sealed].forEach(wipe);
      same(await reading, pattern(40_000).slice(16_000, 17_000));
    },
  };

  const unwantedContext = {
    'a context that would be ignored': () => throws(TypeError, () => seal(hello, text('room'))),
  };
  const byForm = {
    'one-key': { ...messages, ...unwantedContext },
    'changing-keys': { ...messages, ...withContext },
    files: { ...files, ...withContext },
  };
  return { ...always, ...byForm[form] };
}

/** Opens the test vector as the comment in the code states it. */
async function openVector(module, form, comment) {
  const field = (name) => new RegExp(`\\* (?:${name}): (.*)`).exec(comment)?.[1];
  const quoted = (name) => (field(name) ? [text(JSON.parse(field(name)))] : []);
  const open = await partiesOf(module, form).opener(
    fromHex(field('key|secret')),
    ...quoted('context'),
  );
  same(await open(fromHex(field('sealed')), ...quoted('aad')), quoted('opens as')[0]);
}

/** Gives each misuse's name, with "survived" or what went wrong. */
export async function tryMisuses(module, form, vectorComment) {
  const outcomes = {};
  const vector = { 'its test vector': () => openVector(module, form, vectorComment) };
  for (const [name, misuse] of Object.entries({ ...vector, ...misusesOf(module, form) })) {
    outcomes[name] = await misuse().then(() => 'survived', String);
  }
  return outcomes;
}
