/** Returns an array of pieces. */
function sealFile(key, chunks) {
  return chunks.map((chunk) => {
    const nonce = randomBytes(12);
    return concat(nonce, gcmSeal(key, nonce, chunk));
  });
}

/** Returns the array of chunks, or null. */
function openFile(key, pieces) {
  const chunks = pieces.map((piece) => gcmOpen(key, piece.slice(0, 12), piece.slice(12)));
  return chunks.includes(null) ? null : chunks;
}
