use ghash::{GHash, universal_hash::UniversalHash};
use ghash_tables::*;
use vector::Vector;

fn stock(key: [u8; 16], aad: &[u8], text: &[u8]) -> [u8; 16] {
    let mut hash = GHash::new(&key.into());
    hash.update_padded(aad);
    hash.update_padded(text);
    let bits = |bytes: &[u8]| (8 * bytes.len() as u64).to_be_bytes();
    hash.update_padded(&[bits(aad), bits(text)].concat());
    hash.finalize().into()
}

/// One table is rebuilt for every key, so that anything left from the key before would show.
fn agrees_with_stock<S: Strategy>() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut table = S::default();
    let edge_keys = [u128::MAX, 0, 1, 1 << 127];
    for length in 0..100 {
        let key = edge_keys.get(length).copied().unwrap_or(random.u128(..)).to_be_bytes();
        let mut bytes = vec![0; length + random.usize(..40)];
        random.fill(&mut bytes);
        let (text, aad) = bytes.split_at(length);
        table.rebuild(Vector::load(&key));
        let digest = Ghash::digest(&table, aad, text).to_block();
        assert_eq!(digest, stock(key, aad, text), "{length} bytes");
    }
}

#[test]
fn every_strategy_agrees_with_stock() {
    agrees_with_stock::<Bitwise>();
    agrees_with_stock::<ShoupNibbles>();
    agrees_with_stock::<ShoupBytes>();
    agrees_with_stock::<NibblePositions>();
    agrees_with_stock::<BytePositions>();
}

#[test]
fn a_table_takes_exactly_its_stated_bytes() {
    fn sizes<S: Strategy>() -> (usize, usize) {
        (S::TABLE_BYTES, size_of::<S>())
    }
    assert_eq!(sizes::<Bitwise>(), (0, 16));
    assert_eq!(sizes::<ShoupNibbles>(), (256, 256));
    assert_eq!(sizes::<ShoupBytes>(), (4096, 4096));
    assert_eq!(sizes::<NibblePositions>(), (8192, 8192));
    assert_eq!(sizes::<BytePositions>(), (65536, 65536));
}
