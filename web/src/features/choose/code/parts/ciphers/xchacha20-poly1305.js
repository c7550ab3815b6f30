/*
 * Messages are sealed with XChaCha20-Poly1305 (draft-irtf-cfrg-xchacha).
 *
 * Layout: a random nonce (24 bytes), the ciphertext (as long as the message), and the tag (16).
 *
 * Limits: all senders together may seal 2⁸⁰ messages under one key, which no application reaches.
 * A message holds at most 2³⁸ − 64 bytes.
 *
 * A message does not commit to its key: whoever chooses two keys can make one that opens under
 * both. Its length is not hidden.
 */

export const NONCE_BYTES = 24;
