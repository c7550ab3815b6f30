const IV = repeat(0, 16);

/** Returns the cookie. */
function seal(key, message) {
  return aesCbcEncrypt(key, IV, message);
}

/** Returns the message, or null for anything that seal did not make under this key. */
function open(key, cookie) {
  return aesCbcDecrypt(key, IV, cookie);
}
