/** Returns the number of bytes in the secret. */
async function secretLength(encrypt) {
  const ciphertext = await encrypt(repeat(0, 0));
  console.log(ciphertext);
  return ciphertext.length;
}

/** Returns the secret's first byte, as a number. */
async function firstByte(encrypt) {
  return 0;
}

/** Returns the whole secret. */
async function recoverSecret(encrypt) {
  return repeat(0, 0);
}

/** The same, where the service also puts some bytes before yours. */
async function recoverAfterPrefix(encrypt) {
  return repeat(0, 0);
}
