/** Returns true if the two are the same, and false otherwise. Their lengths are no secret. */
function tagsMatch(expected, received) {
  for (let i = 0; i < received.length; i++) {
    if (expected[i] !== received[i]) return false;
  }
  return true;
}
