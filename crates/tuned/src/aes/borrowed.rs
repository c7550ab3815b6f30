//! The serial cipher over round keys that live elsewhere, at their plain size of 16 bytes each.

use super::{
    Encrypt, RoundKey,
    serial::{first_round, last_round, middle_round, xor},
    tables::widen,
};
use vector::{Block, Vector};

/// For servers with many keys: it costs nothing to make, and never writes to the schedule, so
/// clients can share one. The tables are indexed by secrets.
#[derive(Clone, Copy)]
pub struct BorrowedAes<'a> {
    round_keys: &'a [RoundKey],
    first: &'a RoundKey,
    replaced_round: usize,
    replacement: &'a RoundKey,
}

impl<'a> BorrowedAes<'a> {
    /// Plain AES, over the output of [`expand_key`](super::expand_key).
    pub fn new(round_keys: &'a [RoundKey]) -> Self {
        Self::replacing(round_keys, &round_keys[0], 1, &round_keys[1])
    }

    /// AES with round key 0 replaced by `first`, and round key `round` by `replacement`.
    ///
    /// # Panics
    /// If `round` is not one of the rounds that mix columns.
    pub fn replacing(
        round_keys: &'a [RoundKey],
        first: &'a RoundKey,
        round: usize,
        replacement: &'a RoundKey,
    ) -> Self {
        assert!(round >= 1 && round + 1 < round_keys.len());
        Self { round_keys, first, replaced_round: round, replacement }
    }
}

impl Encrypt for BorrowedAes<'_> {
    fn encrypt_blocks(&self, blocks: &mut [Block]) {
        let rounds = self.round_keys.len() - 1;
        let key = |round: usize| {
            let replaced = round == self.replaced_round;
            if replaced { self.replacement } else { &self.round_keys[round] }.map(widen)
        };
        for block in blocks {
            let mut state = first_round(xor(Vector::load(block).words(), *self.first), key(1));
            for round in 2..rounds {
                state = middle_round(state, key(round));
            }
            Vector::from_words(last_round(state, self.round_keys[rounds])).store(block);
        }
    }
}
