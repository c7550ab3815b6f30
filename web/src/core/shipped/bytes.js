/**
 * @typedef {Uint8Array<ArrayBuffer>} Bytes
 * @typedef {ArrayBuffer | ArrayBufferView} ByteSource
 */

/**
 * The bytes of an input, whatever its elements are, in the caller's own memory.
 *
 * @param {unknown} source
 * @param {string} name What to call it in an error.
 */
export function viewOf(source, name) {
  try {
    // Unlike `instanceof`, DataView also knows an ArrayBuffer from another frame or test sandbox.
    const view = ArrayBuffer.isView(source)
      ? source
      : new DataView(/** @type {ArrayBuffer} */ (source));
    return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
  }
  throw new TypeError(
    `The ${name} must be an ArrayBuffer, or a view of one such as a Uint8Array, that has not ` +
      'been transferred. Encode text with TextEncoder first.',
  );
}

/**
 * Callers reuse and wipe their buffers, so every input is copied before the first `await`. The
 * `slice` of a Node Buffer itself would not be a copy.
 *
 * @param {unknown} source
 * @param {string} name
 * @returns {Bytes}
 */
export function copyOf(source, name) {
  return viewOf(source, name).slice();
}

/** @param {unknown} source */
export function copyOfSecret(source) {
  const secret = copyOf(source, 'key or secret');
  if (secret.length !== 32) throw new RangeError('A key or secret must be 32 bytes.');
  return secret;
}

/**
 * @param {Uint8Array[]} parts
 * @returns {Bytes}
 */
export function join(parts) {
  const whole = new Uint8Array(parts.reduce((total, part) => total + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}
