//! AEGIS-128L (RFC 10032), in constant time.
//!
//! The state stays in the encoded form of the permuting AES, so an update converts only its text and
//! its keystream.

use super::{Construction, Direction, Message};
use crate::{
    Keyed,
    aes::{
        permuting::keyless_round,
        tower::{decode, encode},
    },
    keystream::xor_stream,
};
use vector::{Block, Vector};

const C0: Vector = Vector::from_u128(0x0001_0102_0305_080d_1522_3759_90e9_7962_u128.swap_bytes());
const C1: Vector = Vector::from_u128(0xdb3d_1855_6dc2_2ff1_2011_3142_73b5_28dd_u128.swap_bytes());

/// What one update takes in, or gives out.
type Pair = [Vector; 2];

struct State([Vector; 8]);

impl State {
    fn new(mut blocks: [Vector; 8]) -> Self {
        for block in &mut blocks {
            *block = encode(*block);
        }
        Self(blocks)
    }

    #[inline(always)]
    fn block(&self, index: usize) -> Vector {
        decode(self.0[index])
    }

    #[inline(always)]
    fn update(&mut self, [first, second]: Pair) {
        let [s0, s1, s2, s3, s4, s5, s6, s7] = self.0;
        self.0[7] = keyless_round(s6) ^ s7;
        self.0[6] = keyless_round(s5) ^ s6;
        self.0[5] = keyless_round(s4) ^ s5;
        self.0[4] = keyless_round(s3) ^ s4 ^ encode(second);
        self.0[3] = keyless_round(s2) ^ s3;
        self.0[2] = keyless_round(s1) ^ s2;
        self.0[1] = keyless_round(s0) ^ s1;
        self.0[0] = keyless_round(s7) ^ s0 ^ encode(first);
    }

    #[inline(always)]
    fn keystream(&self) -> Pair {
        [
            self.block(1) ^ self.block(6) ^ (self.block(2) & self.block(3)),
            self.block(2) ^ self.block(5) ^ (self.block(6) & self.block(7)),
        ]
    }

    #[inline(never)]
    fn absorb(&mut self, pair: Pair, times: usize) {
        for _ in 0..times {
            self.update(pair);
        }
    }

    fn absorb_padded(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(size_of::<Pair>()) {
            let (first, second) = chunk.split_at(chunk.len().min(16));
            self.absorb([Vector::load_padded(first), Vector::load_padded(second)], 1);
        }
    }

    #[inline(never)]
    fn apply_pairs<const SEALS: bool>(&mut self, pairs: &mut [[Block; 2]]) {
        for [first, second] in pairs {
            let (input, stream) = ([Vector::load(first), Vector::load(second)], self.keystream());
            let output = [input[0] ^ stream[0], input[1] ^ stream[1]];
            output[0].store(first);
            output[1].store(second);
            self.update(if SEALS { input } else { output });
        }
    }

    fn apply(&mut self, direction: Direction, text: &mut [u8]) {
        let (bulk, tail) = text.split_at_mut(text.len() - text.len() % size_of::<Pair>());
        let pairs = bulk.as_chunks_mut().0.as_chunks_mut().0;
        match direction {
            Direction::Seal => self.apply_pairs::<true>(pairs),
            Direction::Open => self.apply_pairs::<false>(pairs),
        }
        let stream = self.keystream().map(Vector::to_block);
        if direction == Direction::Seal {
            self.absorb_padded(tail);
        }
        xor_stream(tail, &stream);
        if direction == Direction::Open {
            self.absorb_padded(tail);
        }
    }
}

pub struct Aegis128L(Vector);

impl Keyed for Aegis128L {
    fn new(key: &[u8]) -> Self {
        Self(Vector::load(key.try_into().expect("an AEGIS-128L key has 16 bytes")))
    }
}

impl Construction for Aegis128L {
    type Tag = [Vector; 2];

    fn takes(nonce_bytes: usize, tag_bytes: usize) -> bool {
        nonce_bytes == 16 && matches!(tag_bytes, 16 | 32)
    }

    fn run(
        &mut self,
        direction: Direction,
        Message { nonce, aad, text, tag }: Message,
    ) -> Self::Tag {
        let (key, nonce) = (self.0, Vector::load_padded(nonce));
        let mut state =
            State::new([key ^ nonce, C1, C0, C1, key ^ nonce, key ^ C0, key ^ C1, key ^ C0]);
        state.absorb([nonce, key], 10);
        state.absorb_padded(aad);
        state.apply(direction, text);

        let lengths = Vector::from_halves([8 * aad.len() as u64, 8 * text.len() as u64]);
        state.absorb([state.block(2) ^ lengths; 2], 7);
        let [s0, s1, s2, s3, s4, s5, s6, s7] = state.0;
        let (first, second) = (decode(s0 ^ s1 ^ s2 ^ s3), decode(s4 ^ s5 ^ s6));
        if tag.len() == 16 { [first ^ second, Vector::ZERO] } else { [first, second ^ decode(s7)] }
    }
}
