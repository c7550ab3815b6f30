/** A model solution to each lab. None may reach the built site. */

const GF = `
function timesX(block) {
  const shifted = fromBigInt(toBigInt(block) >> 1n, 16);
  if (block[15] & 1) shifted[0] ^= 0xe1;
  return shifted;
}
function multiply(a, b) {
  let sum = repeat(0, 16);
  for (let bit = 0; bit < 128; bit++) {
    if (a[bit >> 3] & (0x80 >> bit % 8)) sum = xor(sum, b);
    b = timesX(b);
  }
  return sum;
}`;

export const MODELS = {
  cbc: `
function pad(message) {
  const count = 16 - (message.length % 16);
  return concat(message, repeat(count, count));
}
function unpad(padded) {
  const count = padded.at(-1);
  if (padded.length % 16 || !(count >= 1 && count <= 16)) return null;
  if (!equal(padded.slice(-count), repeat(count, count))) return null;
  return padded.slice(0, -count);
}
function cbcEncrypt(key, iv, message) {
  let before = iv;
  return concat(...blocks(pad(message)).map((block) => (before = aesEncryptBlock(key, xor(block, before)))));
}
function cbcDecrypt(key, iv, ciphertext) {
  if (ciphertext.length % 16) return null;
  const all = [iv, ...blocks(ciphertext)];
  return unpad(concat(...all.slice(1).map((block, i) => xor(aesDecryptBlock(key, block), all[i]))));
}`,

  ghash: `${GF}
const filled = (bytes) => concat(bytes, repeat(0, (16 - (bytes.length % 16)) % 16));
const bits = (bytes) => fromBigInt(BigInt(8 * bytes.length), 8);
function ghash(h, aad, ciphertext) {
  const all = concat(filled(aad), filled(ciphertext), bits(aad), bits(ciphertext));
  return blocks(all).reduce((state, block) => multiply(xor(state, block), h), repeat(0, 16));
}
function gcmTag(key, nonce, aad, ciphertext) {
  const mask = aesEncryptBlock(key, concat(nonce, fromHex('00000001')));
  return xor(ghash(aesEncryptBlock(key, repeat(0, 16)), aad, ciphertext), mask);
}`,

  chacha20: `
const left = (word, n) => (word << n) | (word >>> (32 - n));
function quarterRound(a, b, c, d) {
  for (const [first, second] of [[16, 12], [8, 7]]) {
    a = (a + b) | 0; d = left(d ^ a, first);
    c = (c + d) | 0; b = left(b ^ c, second);
  }
  return [a, b, c, d].map((word) => word >>> 0);
}
function block(key, counter, nonce) {
  const start = new Uint32Array(concat(fromText('expand 32-byte k'), key, repeat(0, 4), nonce).buffer);
  start[12] = counter;
  const words = start.slice();
  for (let round = 0; round < 20; round++) {
    for (let i = 0; i < 4; i++) {
      const at = [0, 1, 2, 3].map((row) => 4 * row + ((i + row * (round % 2)) % 4));
      quarterRound(...at.map((one) => words[one])).forEach((word, row) => (words[at[row]] = word));
    }
  }
  return new Uint8Array(words.map((word, i) => word + start[i]).buffer);
}
function encrypt(key, counter, nonce, message) {
  return concat(...blocks(message, 64).map((part, i) => xor(part, block(key, counter + i, nonce).slice(0, part.length))));
}`,

  'ecb-suffix': `
const LETTERS = [...fromText(' abcdefghijklmnopqrstuvwxyz')];
async function secretLength(encrypt) {
  const least = (await encrypt(repeat(0, 0))).length;
  for (let added = 1; ; added++) if ((await encrypt(repeat(0, added))).length > least) return least - added;
}
async function nextByte(encrypt, known) {
  const filler = repeat(0, 15 - (known.length % 16));
  const target = blocks(await encrypt(filler))[known.length >> 4];
  const before = concat(filler, known).slice(-15);
  const guesses = blocks(await encrypt(concat(...LETTERS.map((byte) => concat(before, repeat(byte, 1))))));
  return LETTERS[guesses.findIndex((one) => equal(one, target))];
}
const firstByte = (encrypt) => nextByte(encrypt, repeat(0, 0));
async function recoverSecret(encrypt) {
  const length = await secretLength(encrypt);
  let known = repeat(0, 0);
  while (known.length < length) known = concat(known, repeat(await nextByte(encrypt, known), 1));
  return known;
}
async function recoverAfterPrefix(encrypt) {
  async function blockOf(offset) {
    const [a, b] = [await encrypt(concat(repeat(0, offset), repeat(1, 1))), await encrypt(repeat(0, offset + 1))];
    return a.findIndex((byte, i) => byte !== b[i]) >> 4;
  }
  const first = await blockOf(0);
  let filler = 1;
  while ((await blockOf(filler)) === first) filler++;
  return recoverSecret(async (input) => (await encrypt(concat(repeat(0, filler), input))).slice(16 * (first + 1)));
}`,

  cookie: `
function flipped(cookie, at, from, to) {
  const copy = cookie.slice();
  copy.set(xor(cookie.slice(at, at + from.length), xor(fromText(from), fromText(to))), at);
  return copy;
}
const promoteCtr = (cookie) => flipped(cookie, 16 + 22, 'guest', 'admin');
const promoteCbc = (cookie) => flipped(cookie, 5, 'guest', 'admin');
async function promoteByName(register) {
  return flipped(await register(fromText('x'.repeat(26) + '_role_admin')), 16 + 32, '_role_', ';role=');
}`,

  'ctr-reuse': `
function readWithKnown(knownMessage, knownCiphertext, target) {
  return xor(target, xor(knownMessage, knownCiphertext).slice(0, target.length));
}
const isText = (byte) => byte === 32 || (byte >= 97 && byte <= 122);
function keystreamByte(column) {
  for (let guess = 0; guess < 256; guess++) if (column.every((byte) => isText(byte ^ guess))) return guess;
}
function readAll(ciphertexts) {
  const keystream = ciphertexts[0].map((_, at) => keystreamByte(ciphertexts.map((one) => one[at])));
  return ciphertexts.map((one) => xor(one, keystream));
}`,

  'padding-oracle': `
const LIKELY = [...fromText(' etaoinrshldcumfpgwybvkxjqz')];
const ORDER = [...new Set([...LIKELY, ...Array(256).keys()])];
async function readEnd(hasValidPadding, iv, block, count) {
  const text = repeat(0, 16);
  for (let n = 1; n <= count; n++) {
    for (const guess of ORDER) {
      text[16 - n] = guess;
      const forged = iv.map((byte, i) => (i >= 16 - n ? byte ^ text[i] ^ n : byte));
      if (!(await hasValidPadding(forged, block))) continue;
      if (n > 1 || (await hasValidPadding(forged.with(14, forged[14] ^ 0x80), block))) break;
    }
  }
  return text;
}
const lastByte = async (hasValidPadding, iv, block) => (await readEnd(hasValidPadding, iv, block, 1))[15];
const readBlock = (hasValidPadding, iv, block) => readEnd(hasValidPadding, iv, block, 16);
async function readMessage(hasValidPadding, iv, ciphertext) {
  const all = [iv, ...blocks(ciphertext)];
  let text = repeat(0, 0);
  for (let i = 1; i < all.length; i++) text = concat(text, await readBlock(hasValidPadding, all[i - 1], all[i]));
  return text.slice(0, -text.at(-1));
}`,

  'gcm-forgery': `
const square = (a) => gfMultiply(a, a);
function inverse(a) {
  let product = repeat(0, 16).with(0, 0x80);
  for (let i = 0; i < 127; i++) product = gfMultiply(product, (a = square(a)));
  return product;
}
function squareRoot(a) {
  for (let times = 0; times < 127; times++) a = square(a);
  return a;
}
function hashKey(first, second) {
  const [ciphertexts, tags] = blocks(xor(first, second));
  return squareRoot(gfMultiply(tags, inverse(ciphertexts)));
}
function forge(first, second, firstMessage, wanted) {
  const [h, [old, tag]] = [hashKey(first, second), blocks(first)];
  const hash = (c) => gfMultiply(xor(gfMultiply(concat(c, repeat(0, 16 - c.length)), h), fromBigInt(BigInt(8 * c.length), 16)), h);
  const forged = xor(wanted, xor(old, firstMessage).slice(0, wanted.length));
  return concat(forged, xor(hash(forged), xor(tag, hash(old))));
}`,

  'safe-cookie': `
function seal(key, message) {
  const iv = randomBytes(16);
  const body = concat(iv, aesCbcEncrypt(key.slice(0, 16), iv, message));
  return concat(body, tagOf(key, body));
}
const tagOf = (key, body) => hmacSha256(key.slice(16), body);
function open(key, cookie) {
  if (cookie.length < 64) return null;
  const body = cookie.slice(0, -32);
  if (!equal(tagOf(key, body), cookie.slice(-32))) return null;
  return aesCbcDecrypt(key.slice(0, 16), body.slice(0, 16), body.slice(16));
}`,

  'chunked-file': `
const labelOf = (identity, at, count) => concat(identity, repeat(at, 1), repeat(at === count - 1 ? 1 : 0, 1));
function sealFile(key, chunks) {
  const identity = randomBytes(16);
  return [identity, ...chunks].map((chunk, at, all) => {
    const nonce = randomBytes(12);
    return concat(nonce, gcmSeal(key, nonce, chunk, labelOf(at ? identity : repeat(0, 0), at, all.length)));
  });
}
function openFile(key, pieces) {
  const opened = [];
  for (const [at, piece] of pieces.entries()) {
    opened.push(gcmOpen(key, piece.slice(0, 12), piece.slice(12), labelOf(opened[0] ?? repeat(0, 0), at, pieces.length)));
    if (!opened[at]) return null;
  }
  return opened.length > 0 ? opened.slice(1) : null;
}`,

  'fast-ghash': `
function ghash(h, data) {
  const [key, input] = [h, data].map((bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
  const powers = new Int32Array(512);
  let [a, b, c, d] = [0, 4, 8, 12].map((at) => key.getInt32(at));
  for (let i = 0; i < 512; i += 4) {
    powers[i] = a; powers[i + 1] = b; powers[i + 2] = c; powers[i + 3] = d;
    const carry = -(d & 1) & 0xe1000000;
    d = (d >>> 1) | (c << 31); c = (c >>> 1) | (b << 31); b = (b >>> 1) | (a << 31); a = (a >>> 1) ^ carry;
  }
  const state = new Int32Array(4);
  for (let at = 0; at < data.length; at += 16) {
    a = b = c = d = 0;
    for (let word = 0, i = 0; word < 4; word++) {
      for (let x = state[word] ^ input.getInt32(at + 4 * word), bit = 0; bit < 32; bit++, i += 4, x <<= 1) {
        const mask = x >> 31;
        a ^= powers[i] & mask; b ^= powers[i + 1] & mask; c ^= powers[i + 2] & mask; d ^= powers[i + 3] & mask;
      }
    }
    state[0] = a; state[1] = b; state[2] = c; state[3] = d;
  }
  const result = new DataView(new ArrayBuffer(16));
  state.forEach((word, at) => result.setInt32(4 * at, word));
  return new Uint8Array(result.buffer);
}`,

  'tag-comparison': `
function tagsMatch(expected, received) {
  if (expected.length !== received.length) return false;
  let difference = 0;
  for (let i = 0; i < expected.length; i++) difference |= expected[i] ^ received[i];
  return difference === 0;
}`,
};
