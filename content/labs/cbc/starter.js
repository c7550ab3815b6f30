/** Returns the message with PKCS#7 padding. */
function pad(message) {
  return message;
}

/** Returns the message without its padding, or null if the padding is not valid. */
function unpad(padded) {
  return padded;
}

/** Returns the ciphertext, without the IV. */
function cbcEncrypt(key, iv, message) {
  return concat(...blocks(pad(message)).map((block) => aesEncryptBlock(key, block)));
}

/** Returns the message, or null if the ciphertext is not valid. */
function cbcDecrypt(key, iv, ciphertext) {
  return null;
}
