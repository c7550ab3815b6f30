/** The lessons in their order, and the activities that each one's View can draw. A lesson's id also names its folders and its file. */
export const ACTIVITIES: Record<string, string[]> = {
  aes: ['rounds', 'key-schedule', 'avalanche'],
  modes: ['diagram', 'padding', 'picture'],
  tampering: ['flip', 'amount'],
  mac: ['hash', 'hmac', 'order'],
  'padding-oracle': ['one-byte', 'recover', 'authenticate'],
  polynomials: ['add', 'multiply', 'divide', 'hash'],
  gcm: ['parts', 'lookup', 'tables'],
  'nonce-reuse': ['xor', 'forge', 'siv', 'forge-siv'],
  chacha20: ['quarter-round', 'block', 'undo'],
  'timing-leaks': ['compare', 'noise', 'test'],
  'old-ciphers': ['bias', 'search', 'collisions'],
  speed: ['routes', 'model'],
  benchmarks: ['clock', 'warm-up', 'race', 'anova'],
};
