/*
 * Messages are sealed with AES-256-GCM (NIST SP 800-38D).
 *
 * Layout: a random nonce (12 bytes), the ciphertext (as long as the message), and the tag (16).
 *
 * Limits: all senders together may seal at most 2³² messages under one key, since nonces are
 * random. A message holds at most 2³⁶ − 32 bytes.
 *
 * A message does not commit to its key: whoever chooses two keys can make one that opens under
 * both. Its length is not hidden.
 */

export const NONCE_BYTES = 12;
