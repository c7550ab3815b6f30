//! POLYVAL (RFC 8452), the little-endian twin of GHASH.
//!
//! Its product is a·b·x⁻¹²⁸ modulo x¹²⁸ + x¹²⁷ + x¹²⁶ + x¹²¹ + 1, with bit `n` of a little-endian
//! block as the coefficient of xⁿ.

mod carryless;
mod windowed;

use carryless::Carryless;
pub use carryless::CarrylessGhash;
use vector::{Lanes, Vector, for_each_padded};
use windowed::Windowed;

/// Shorter input does not repay building a table, since GCM-SIV has a new key for each message.
const MIN_TABLE_BYTES: usize = 256;

#[derive(Default)]
pub struct Polyval {
    key: Vector,
    times_key: Carryless,
    times_key_squared: Windowed,
    has_table: bool,
    state: Vector,
}

impl Polyval {
    pub fn restart(&mut self, key: Vector) {
        self.key = key;
        self.times_key.rebuild(key);
        self.has_table = false;
        self.state = Vector::ZERO;
    }

    #[inline(never)]
    pub fn absorb(&mut self, block: Vector) {
        self.state = self.times_key.multiply(self.state ^ block);
    }

    /// Absorbs `bytes` and as many zeros as complete a block.
    pub fn update_padded(&mut self, mut bytes: &[u8]) {
        if bytes.len() >= MIN_TABLE_BYTES {
            let (pairs, rest) = bytes.as_chunks();
            self.absorb_pairs(pairs);
            bytes = rest;
        }
        for_each_padded(bytes, |block| self.absorb(block));
    }

    /// Even and odd blocks make two chains in the key's square, and neither waits for the other.
    #[inline(never)]
    fn absorb_pairs(&mut self, pairs: &[[u8; 32]]) {
        if !self.has_table {
            self.times_key_squared.rebuild(self.times_key.multiply(self.key));
            self.has_table = true;
        }
        let table = &self.times_key_squared;
        let load = |pair: &[u8; 32], index: usize| Vector::load(&pair.as_chunks().0[index]);
        let (mut even, mut odd) = (self.state ^ load(&pairs[0], 0), load(&pairs[0], 1));
        for pair in &pairs[1..] {
            even = table.multiply(even) ^ load(pair, 0);
            odd = table.multiply(odd) ^ load(pair, 1);
        }
        self.state = Vector::ZERO;
        self.absorb(even);
        self.absorb(odd);
    }

    pub fn digest(&self) -> Vector {
        self.state
    }
}

#[inline]
fn times_x(element: Vector) -> Vector {
    let value = element.to_u128();
    Vector::from_u128((value << 1) ^ ((value >> 127).wrapping_neg() & (0xc2 << 120 | 1)))
}

/// Divides a 256-bit product by x¹²⁸, by adding the multiple of the modulus that clears `low`.
#[inline(always)]
fn reduce(low: Vector, high: Vector) -> Vector {
    let spilled = low.shift_halves_left(63) ^ low.shift_halves_left(62) ^ low.shift_halves_left(57);
    let spilled = Lanes::from(spilled);
    let swapped = Vector::from(spilled.shuffle::<2, 3, 0, 1>(spilled));
    let folded = low ^ (swapped & Vector::from_halves([0, u64::MAX]));
    let shifted =
        folded.shift_halves_right(1) ^ folded.shift_halves_right(2) ^ folded.shift_halves_right(7);
    high ^ low ^ swapped ^ shifted
}
