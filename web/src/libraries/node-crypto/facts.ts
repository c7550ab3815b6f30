import {
  calledFromJavaScript,
  ENCRYPT_THEN_MAC,
  sharing,
  T_TABLES,
  type Timing,
} from '../library.ts';

const PLATFORM: Timing = {
  constantTime: 'platform',
  timingNote: 'runtimes use the processor’s cipher instructions where it has them',
};

export default calledFromJavaScript({
  id: 'node-crypto',
  name: 'node:crypto',
  version: 'built in',
  hue: 'olive',
  asynchronous: false,
  isOnRequest: true,
  planningSpeedup: 3,
  hasKeySetup: false,
  assurance: {
    isAudited: false,
    audit: 'It is the runtime’s own code, so no single audit covers it.',
    upkeep: 'It is updated with the runtime.',
    source: 'https://nodejs.org/api/crypto.html',
  },
  ciphers: {
    ...sharing(PLATFORM, [
      'aes-gcm',
      'aes-ccm',
      'aes-ocb',
      'chacha20-poly1305',
      ...ENCRYPT_THEN_MAC,
    ]),
    ...sharing(PLATFORM, ['aes-ctr', 'aes-cbc', 'aes-cfb', 'aes-cfb8', 'aes-ofb', 'aes-ecb']),
    ...sharing(T_TABLES, ['3des-ecb', '3des-cbc', 'blowfish-ecb', 'blowfish-cbc', 'rc4']),
  },
});
