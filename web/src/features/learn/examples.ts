/** One worked example from each standard, in hexadecimal, for students to check the page against. */

export interface Example {
  source: string;
  /** The answer that the standard prints. */
  result: string;
}

const FIPS_KEY = '2b7e151628aed2a6abf7158809cf4f3c';

export const AES_EXAMPLE = {
  source: 'FIPS 197, appendix B',
  block: '3243f6a8885a308d313198a2e0370734',
  key: FIPS_KEY,
  result: '3925841d02dc09fbdc118597196a0b32',
};

export const CBC_EXAMPLE = {
  source: 'NIST SP 800-38A, F.2.1',
  key: FIPS_KEY,
  iv: '000102030405060708090a0b0c0d0e0f',
  message: '6bc1bee22e409f96e93d7e117393172a ae2d8a571e03ac9c9eb76fac45af8e51',
  result: '7649abac8119b246cee98e9b12e9197d5086cb9b507219ee95db113a917678b2',
};

export const HMAC_EXAMPLE = {
  source: 'RFC 4231, test case 2',
  key: '4a656665',
  message: '7768617420646f2079612077616e7420666f72206e6f7468696e673f',
  result: '5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843',
};

export const PRODUCT_EXAMPLE = { source: 'FIPS 197, section 4.2', a: 0x57, b: 0x13, result: 'fe' };

export const GCM_EXAMPLE = {
  source: 'the GCM specification, test case 4',
  key: 'feffe9928665731c6d6a8f9467308308',
  nonce: 'cafebabefacedbaddecaf888',
  header: 'feedfacedeadbeeffeedfacedeadbeef abaddad2',
  message:
    'd9313225f88406e5a55909c5aff5269a 86a7a9531534f7da2e4c303d8a318a72 ' +
    '1c3c0c95956809532fcf0e2449a6b525 b16aedf5aa0de657ba637b39',
  result: '5bc94fbc3221a5db94fae95ae7121a47',
};

export const QUARTER_ROUND_EXAMPLE = {
  source: 'RFC 8439, section 2.1.1',
  words: '11111111 01020304 9b8d6f43 01234567',
  result: 'ea2a92f4cb1cf8ce4581472e5881c4bb',
};

export const CHACHA_EXAMPLE = {
  source: 'RFC 8439, section 2.3.2',
  key: '000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f',
  nonce: '000000090000004a00000000',
  /** The first 16 of the block's 64 bytes. */
  result: '10f1e7e4d13b5915500fdd1fa32071c4',
};
