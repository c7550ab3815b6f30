/** Which of our ciphers an algorithm in the output of `openssl speed` is. */
import type { OpensslRate } from './openssl-speed.ts';

interface CipherAndKey {
  cipher: string;
  keyBits: number;
}

const AES = /^(?:id-)?aes-?(128|192|256)(?:-(gcm-siv|gcm|siv|ccm|ocb|ecb|cbc|cfb8|cfb|ofb|ctr))?$/;

/** With the key sizes that `openssl speed` uses. */
const OTHERS: [RegExp, CipherAndKey][] = [
  [/^chacha20-poly1305$/, { cipher: 'chacha20-poly1305', keyBits: 256 }],
  [/^(des-ede3(-cbc)?|des3)$/, { cipher: '3des-cbc', keyBits: 168 }],
  [/^des-ede3-ecb$/, { cipher: '3des-ecb', keyBits: 168 }],
  [/^(blowfish|bf)(-cbc)?$/, { cipher: 'blowfish-cbc', keyBits: 128 }],
  [/^bf-ecb$/, { cipher: 'blowfish-ecb', keyBits: 128 }],
  [/^rc4$/, { cipher: 'rc4', keyBits: 128 }],
  [/^ghash$/, { cipher: 'ghash', keyBits: 128 }],
];

/** Null for what is not in the catalog, such as digests. */
export function cipherOfOpenssl({
  algorithm,
  version,
}: Pick<OpensslRate, 'algorithm' | 'version'>): CipherAndKey | null {
  // Before 3.0 the built-in CBC test printed "des ede3", and this spelling was -evp's ECB.
  const isOldEcb = algorithm === 'des-ede3' && version !== null && /^[01L]/.test(version);
  const name = isOldEcb ? 'des-ede3-ecb' : algorithm.toLowerCase().replaceAll(' ', '-');
  const aes = AES.exec(name);
  if (aes) return { cipher: `aes-${aes[2] ?? 'cbc'}`, keyBits: Number(aes[1]) };
  return OTHERS.find(([pattern]) => pattern.test(name))?.[1] ?? null;
}
