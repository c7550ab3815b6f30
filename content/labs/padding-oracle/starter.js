/** Returns the last byte of the block's plaintext, as a number. */
async function lastByte(hasValidPadding, iv, block) {
  console.log(await hasValidPadding(iv, block));
  return 0;
}

/** Returns all 16 bytes of the block's plaintext. */
async function readBlock(hasValidPadding, iv, block) {
  return repeat(0, 16);
}

/** Returns the message, without its padding. */
async function readMessage(hasValidPadding, iv, ciphertext) {
  return repeat(0, 0);
}
