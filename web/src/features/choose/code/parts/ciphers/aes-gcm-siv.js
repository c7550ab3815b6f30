/*
 * Messages are sealed with AES-256-GCM-SIV (RFC 8452).
 *
 * Layout: a random nonce (12 bytes), the ciphertext (as long as the message), and the tag (16).
 *
 * Limits: with random nonces, all senders together may seal under one key 2⁶⁴ messages of up to
 * 128 KiB, 2⁴⁸ of up to 32 MiB, or 2³² of up to 8 GiB (section 9 of the RFC). A repeated nonce
 * shows only whether two messages are equal.
 *
 * A message does not commit to its key: whoever chooses two keys can make one that opens under
 * both. Its length is not hidden.
 */

export const NONCE_BYTES = 12;
