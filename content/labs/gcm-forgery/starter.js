/** Returns the block that gives 1 when multiplied by a. */
function inverse(a) {
  return a;
}

/** Returns the block whose square is a. */
function squareRoot(a) {
  return a;
}

/** Returns H. */
function hashKey(first, second) {
  return repeat(0, 16);
}

/** Returns the wanted message, sealed. You know the message of the first. */
function forge(first, second, firstMessage, wanted) {
  return first;
}
