import forge from 'node-forge';
import { TAG_BYTES } from '../../../core/shipped/key.js';
/** @import { Bytes } from '../../../core/shipped/bytes.js' */
/** @import { AeadKey } from '../../../core/shipped/key.js' */

/**
 * @param {Bytes} bytes
 * @returns {Promise<AeadKey>}
 */
export async function importKey(bytes) {
  const encryptor = forge.cipher.createCipher('AES-GCM', toForge(bytes));
  const decryptor = forge.cipher.createDecipher('AES-GCM', toForge(bytes));
  return {
    encrypt(nonce, aad, plain) {
      encryptor.start({ iv: toForge(nonce), additionalData: toForge(aad).getBytes() });
      encryptor.update(toForge(plain));
      encryptor.finish();
      return forge.util.binary.raw.decode(
        encryptor.output.getBytes() + encryptor.mode.tag.getBytes(),
      );
    },
    decrypt(nonce, aad, sealed) {
      const tag = toForge(sealed.subarray(-TAG_BYTES));
      decryptor.start({ iv: toForge(nonce), additionalData: toForge(aad).getBytes(), tag });
      decryptor.update(toForge(sealed.subarray(0, -TAG_BYTES)));
      return decryptor.finish() ? forge.util.binary.raw.decode(decryptor.output.getBytes()) : null;
    },
  };
}

/**
 * node-forge holds bytes as strings. Its encoder puts each byte on the stack, so it is given pieces.
 *
 * @param {Bytes} bytes
 */
function toForge(bytes) {
  const pieceBytes = 16 * 1024;
  const buffer = forge.util.createBuffer();
  for (let at = 0; at < bytes.length; at += pieceBytes) {
    buffer.putBytes(forge.util.binary.raw.encode(bytes.subarray(at, at + pieceBytes)));
  }
  return buffer;
}
