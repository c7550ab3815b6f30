/** CTR. The text is "session=", 8 digits that you do not know, and ";role=guest". */
function promoteCtr(cookie) {
  return cookie;
}

/** CBC. The text is "role=guest;session=" and then 8 digits. */
function promoteCbc(cookie) {
  return cookie;
}

/** CBC. The text is "session=", 8 digits, ";name=", your name, and ";role=guest". */
async function promoteByName(register) {
  return register(fromText('x;role=admin'));
}
