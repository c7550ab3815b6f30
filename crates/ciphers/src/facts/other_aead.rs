//! Authenticated ciphers that are not modes of AES.

use super::*;

const POLY1305_AEAD: CipherFacts = CipherFacts {
    group: "ChaCha and Salsa",
    status: Status::Recommended,
    keys: &[key(256)],
    nonce_reuse: "Reveals the XOR of the two plaintexts, and allows forgery under that nonce.",
    planning_bytes_per_second: 120 * MB,
    ..AEAD
};

const OTHER_AEAD: CipherFacts =
    CipherFacts { group: "Other authenticated ciphers", nonce_bytes: 16, ..AEAD };

/// Both tag lengths are standard. libsodium has only the longer, so that is the one timed.
const AEGIS: CipherFacts = CipherFacts {
    standard: "RFC 10032",
    advice: "Built for processors' AES instructions, which WebAssembly cannot reach.",
    tag_bytes: 32,
    nonce_reuse: "Reveals plaintext and, when repeated, the internal state, which allows forgery.",
    parallel: Parallel::Neither,
    planning_bytes_per_second: 60 * MB,
    ..OTHER_AEAD
};

pub static CHACHA20_POLY1305: CipherFacts = CipherFacts {
    id: "chacha20-poly1305",
    name: "ChaCha20-Poly1305",
    standard: "RFC 8439",
    advice: "Fast without special hardware, and constant-time by design, but no nonce may repeat.",
    ..POLY1305_AEAD
};

pub static XCHACHA20_POLY1305: CipherFacts = CipherFacts {
    id: "xchacha20-poly1305",
    name: "XChaCha20-Poly1305",
    standard: "draft-irtf-cfrg-xchacha",
    advice: "ChaCha20-Poly1305 with a nonce long enough to be picked at random.",
    nonce_bytes: 24,
    ..POLY1305_AEAD
};

pub static XSALSA20_POLY1305: CipherFacts = CipherFacts {
    id: "xsalsa20-poly1305",
    name: "XSalsa20-Poly1305",
    standard: "NaCl secretbox",
    advice: "Safe with random nonces, but it takes no associated data.",
    nonce_bytes: 24,
    tag_first: true,
    accepts_aad: false,
    ..POLY1305_AEAD
};

pub static AEGIS_128L: CipherFacts =
    CipherFacts { id: "aegis-128l", name: "AEGIS-128L", keys: &[key(128)], ..AEGIS };

pub static AEGIS_256: CipherFacts =
    CipherFacts { id: "aegis-256", name: "AEGIS-256", keys: &[key(256)], nonce_bytes: 32, ..AEGIS };

pub static ASCON_AEAD128: CipherFacts = CipherFacts {
    id: "ascon-aead128",
    name: "Ascon-AEAD128",
    standard: "NIST SP 800-232",
    advice: "NIST's standard for small devices, designed for little code and memory.",
    keys: &[key(128)],
    nonce_reuse: FEEDBACK_REUSE,
    parallel: Parallel::Neither,
    nist_approved: true,
    planning_bytes_per_second: 100 * MB,
    ..OTHER_AEAD
};

pub static DEOXYS_II: CipherFacts = CipherFacts {
    id: "deoxys-ii",
    name: "Deoxys-II",
    vector_name: Some("Deoxys-II-{bits}"),
    standard: "CAESAR final portfolio",
    advice: "Survives a repeated nonce with a wide security margin, but few libraries have it.",
    keys: &[key(128), key(256)],
    nonce_bytes: 15,
    nonce_reuse: EQUALITY_ONLY,
    survives_nonce_reuse: true,
    planning_bytes_per_second: 4 * MB,
    ..OTHER_AEAD
};

pub static KUZNYECHIK_MGM: CipherFacts = CipherFacts {
    id: "kuznyechik-mgm",
    name: "Kuznyechik-MGM",
    standard: "RFC 9058, RFC 7801",
    advice: "For systems bound by Russian standards; its S-box has a structure left unexplained.",
    keys: &[key(256)],
    unused_nonce_bits: 1,
    nonce_reuse: KEYSTREAM_AND_FORGERY,
    planning_bytes_per_second: 15 * MB,
    ..OTHER_AEAD
};
