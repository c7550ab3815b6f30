/** Returns the four new words, as unsigned numbers. */
function quarterRound(a, b, c, d) {
  return [a, b, c, d];
}

/** Returns 64 bytes of keystream. The key has 32 bytes and the nonce 12. */
function block(key, counter, nonce) {
  return repeat(0, 64);
}

/** Returns the ciphertext. The first block has this counter. */
function encrypt(key, counter, nonce, message) {
  return message;
}
