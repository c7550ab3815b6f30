/** Returns the block times x. */
function timesX(block) {
  return block;
}

/** Returns the product of two blocks. */
function multiply(a, b) {
  return repeat(0, 16);
}

/** Returns 16 bytes. h is the hash key. */
function ghash(h, aad, ciphertext) {
  return repeat(0, 16);
}

/** Returns the 16-byte tag. The nonce has 12 bytes. */
function gcmTag(key, nonce, aad, ciphertext) {
  return repeat(0, 16);
}
