//! One RustCrypto cipher for `crypto.js`, which draws the nonces and states the layout and limits.

use aead::{Aead, KeyInit, Payload};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

#[cfg(feature = "aes-gcm")]
type Cipher = aes_gcm::Aes256Gcm;
#[cfg(feature = "aes-gcm-siv")]
type Cipher = aes_gcm_siv::Aes256GcmSiv;
#[cfg(feature = "xchacha20-poly1305")]
type Cipher = chacha20poly1305::XChaCha20Poly1305;

#[wasm_bindgen]
pub struct Key(Cipher);

#[wasm_bindgen]
impl Key {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8]) -> Result<Key, JsError> {
        Ok(Key(Cipher::new_from_slice(bytes)?))
    }

    /// HKDF-SHA-256 with no salt.
    pub fn derive(secret: &[u8], info: &[u8]) -> Result<Key, JsError> {
        let mut bytes = [0; 32];
        hkdf::Hkdf::<sha2::Sha256>::new(None, secret).expand(info, &mut bytes)?;
        Self::new(&bytes)
    }

    pub fn encrypt(&self, nonce: &[u8], aad: &[u8], plain: &[u8]) -> Result<Vec<u8>, JsError> {
        Ok(self.0.encrypt(nonce.try_into()?, Payload { msg: plain, aad })?)
    }

    /// Gives nothing if the tag is wrong.
    pub fn decrypt(&self, nonce: &[u8], aad: &[u8], sealed: &[u8]) -> Option<Vec<u8>> {
        self.0.decrypt(nonce.try_into().ok()?, Payload { msg: sealed, aad }).ok()
    }
}
