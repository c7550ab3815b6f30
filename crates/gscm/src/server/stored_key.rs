//! The forms in which a key waits between packets.

use tuned::aes::{RoundKey, expand_key};

pub(crate) type Scratch = [RoundKey; 15];

pub(crate) trait StoredKey: Default {
    fn set(&mut self, key: &[u8; 32]);

    fn round_keys<'a>(&'a self, scratch: &'a mut Scratch) -> &'a [RoundKey];
}

pub(crate) struct Expanded<const ROUND_KEYS: usize>(pub [RoundKey; ROUND_KEYS]);

impl<const ROUND_KEYS: usize> Default for Expanded<ROUND_KEYS> {
    fn default() -> Self {
        Self([[0; 4]; ROUND_KEYS])
    }
}

impl<const ROUND_KEYS: usize> StoredKey for Expanded<ROUND_KEYS> {
    fn set(&mut self, key: &[u8; 32]) {
        expand_key(&key[..4 * (ROUND_KEYS - 7)], &mut self.0);
    }

    fn round_keys<'a>(&'a self, _: &'a mut Scratch) -> &'a [RoundKey] {
        &self.0
    }
}

pub(crate) struct Raw<const BYTES: usize>([u8; BYTES]);

impl<const BYTES: usize> Default for Raw<BYTES> {
    fn default() -> Self {
        Self([0; BYTES])
    }
}

impl<const BYTES: usize> StoredKey for Raw<BYTES> {
    fn set(&mut self, key: &[u8; 32]) {
        self.0.copy_from_slice(&key[..BYTES]);
    }

    fn round_keys<'a>(&'a self, scratch: &'a mut Scratch) -> &'a [RoundKey] {
        expand_key(&self.0, scratch)
    }
}
