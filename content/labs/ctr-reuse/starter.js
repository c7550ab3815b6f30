/** Returns the message of the target, which is no longer than the known one. */
function readWithKnown(knownMessage, knownCiphertext, target) {
  return target;
}

/** Returns the keystream's byte, given the byte at one position from each of many ciphertexts. */
function keystreamByte(column) {
  return 0;
}

/** Returns the messages, in order. All have the same length. */
function readAll(ciphertexts) {
  return ciphertexts;
}
