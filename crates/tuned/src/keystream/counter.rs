//! The counter blocks of CTR, GCM and GCM-SIV, which differ in which bits count.

use vector::Vector;

#[derive(Clone, Copy)]
pub struct Counter {
    value: u128,
    counting_bits: u128,
    big_endian: bool,
}

impl Counter {
    /// The whole block counts, big-endian.
    #[inline]
    pub fn whole_block(first: Vector) -> Self {
        Self { value: first.to_big_endian(), counting_bits: u128::MAX, big_endian: true }
    }

    /// The last 32 bits count, big-endian, as in GCM.
    #[inline]
    pub fn last_word(first: Vector) -> Self {
        Self { counting_bits: u32::MAX.into(), ..Self::whole_block(first) }
    }

    /// The first 32 bits count, little-endian, as in GCM-SIV.
    #[inline]
    pub fn first_word(first: Vector) -> Self {
        Self { value: first.to_u128(), counting_bits: u32::MAX.into(), big_endian: false }
    }

    #[inline(always)]
    pub fn plus(self, blocks: usize) -> Self {
        let sum = self.value.wrapping_add(blocks as u128);
        Self { value: self.value ^ ((self.value ^ sum) & self.counting_bits), ..self }
    }

    #[inline(always)]
    pub fn block(self) -> Vector {
        if self.big_endian {
            Vector::from_big_endian(self.value)
        } else {
            Vector::from_u128(self.value)
        }
    }

    /// The value of the byte that changes fastest.
    pub fn low_byte(self) -> u8 {
        self.value as u8
    }

    /// Where that byte is in the block.
    pub fn low_byte_index(self) -> usize {
        if self.big_endian { 15 } else { 0 }
    }
}
