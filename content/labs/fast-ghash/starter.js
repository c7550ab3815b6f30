function timesX(block) {
  const shifted = block.map((byte, i) => (byte >> 1) | (i > 0 ? block[i - 1] << 7 : 0));
  if (block[15] & 1) shifted[0] ^= 0xe1;
  return shifted;
}

function multiply(a, b) {
  let sum = new Uint8Array(16);
  for (let bit = 0; bit < 128; bit++) {
    if (a[bit >> 3] & (0x80 >> (bit % 8))) sum = sum.map((byte, i) => byte ^ b[i]);
    b = timesX(b);
  }
  return sum;
}

/** Returns 16 bytes. The length of data is a multiple of 16. */
function ghash(h, data) {
  let state = new Uint8Array(16);
  for (const block of blocks(data)) state = multiply(xor(state, block), h);
  return state;
}
