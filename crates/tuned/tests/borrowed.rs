use aes::hazmat::{cipher_round, inv_mix_columns};
use ghash_tables::{ShoupBytes, Strategy};
use tuned::{
    Keyed,
    aead::{Aead, BorrowedGcm, ConstantTimeGcm},
    aes::{BorrowedAes, Encrypt, RoundKey, expand_key},
};
use vector::Vector;

/// AES under any round keys, out of RustCrypto's round function.
fn stock_rounds(round_keys: &[RoundKey], block: Vector) -> [u8; 16] {
    let (last, earlier) = round_keys.split_last().unwrap();
    let mut state = (block ^ Vector::from_words(earlier[0])).to_block().into();
    for &key in &earlier[1..] {
        cipher_round(&mut state, &Vector::from_words(key).to_block().into());
    }
    cipher_round(&mut state, &Default::default());
    inv_mix_columns(&mut state);
    (Vector::load(&state.0) ^ Vector::from_words(*last)).to_block()
}

#[test]
fn exactly_the_two_round_keys_are_replaced() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut random_vector = || Vector::from_u128(random.u128(..));
    for key_bytes in [16, 24, 32] {
        let mut storage = [[0; 4]; 15];
        let round_keys = expand_key(&[7; 32][..key_bytes], &mut storage);
        for round in 1..round_keys.len() - 1 {
            let (first, replacement) = (random_vector().words(), random_vector().words());
            let mut patched = round_keys.to_vec();
            (patched[0], patched[round]) = (first, replacement);
            let block = random_vector();
            let aes = BorrowedAes::replacing(round_keys, &first, round, &replacement);
            assert_eq!(aes.encrypt(block).to_block(), stock_rounds(&patched, block));
        }
    }
}

/// The two share neither their AES, nor their key schedule's S-box, nor their GHASH.
#[test]
fn borrowed_gcm_opens_what_constant_time_gcm_seals() {
    let (key, nonce) = ([3; 32], [5; 12]);
    let mut storage = [[0; 4]; 15];
    let aes = &BorrowedAes::new(expand_key(&key, &mut storage));
    let mut table = ShoupBytes::default();
    table.rebuild(aes.encrypt(Vector::ZERO));
    for length in [0, 40, 112, 113, 128, 1500] {
        let (mut text, mut tag) = (vec![9; length], [0; 16]);
        ConstantTimeGcm::new(&key).seal(&nonce, b"header", &mut text, &mut tag).unwrap();
        BorrowedGcm { aes, table: &table }.open(&nonce, b"header", &mut text, &tag).unwrap();
        assert_eq!(text, vec![9; length]);
    }
}
