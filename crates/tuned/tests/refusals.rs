use tuned::{Keyed, aead::*};

/// Changes each byte of the tag, nonce, associated data and text in turn, at every tag length.
fn forgeries_leave_only_zeros<A: Aead + Keyed>(nonce_bytes: usize) {
    let mut aead = A::new(&[1; 32]);
    for tag_bytes in (0..=17).filter(|&tag_bytes| A::accepts(nonce_bytes, tag_bytes)) {
        let lengths = [0, nonce_bytes, nonce_bytes + 3, nonce_bytes + 3 + tag_bytes];
        let fields = [0, 1, 2].map(|field| lengths[field]..lengths[field + 1]);
        let mut sealed = vec![0xaa; lengths[3] + 20];
        let mut tag = vec![0; tag_bytes];
        let (header, text) = sealed.split_at_mut(lengths[3]);
        aead.seal(&header[fields[0].clone()], &header[fields[1].clone()], text, &mut tag).unwrap();
        header[fields[2].clone()].copy_from_slice(&tag);

        let mut open = |mut message: Vec<u8>| {
            let (header, text) = message.split_at_mut(lengths[3]);
            let [nonce, aad, tag] = fields.clone().map(|field| &header[field]);
            (aead.open(nonce, aad, text, tag), text.to_vec())
        };
        for changed in 0..sealed.len() {
            let mut forged = sealed.clone();
            forged[changed] ^= 1 << (changed % 8);
            assert_eq!(open(forged), (Err(Refused), vec![0; 20]), "byte {changed}");
        }
        assert_eq!(open(sealed), (Ok(()), vec![0xaa; 20]));
    }
    assert!(A::accepts(nonce_bytes, 16));
    assert_eq!(aead.open(&vec![0; nonce_bytes], &[], &mut [], &[]), Err(Refused));
}

#[test]
fn every_mode_refuses_forgeries() {
    forgeries_leave_only_zeros::<TieredGcm>(12);
    forgeries_leave_only_zeros::<ConstantTimeGcm>(12);
    forgeries_leave_only_zeros::<GcmSiv>(12);
    forgeries_leave_only_zeros::<Siv>(16);
    forgeries_leave_only_zeros::<Ccm>(13);
    forgeries_leave_only_zeros::<Eax>(16);
    forgeries_leave_only_zeros::<Ocb>(12);
    forgeries_leave_only_zeros::<ChaCha20Poly1305>(12);
    forgeries_leave_only_zeros::<XChaCha20Poly1305>(24);
}

#[test]
fn ccm_refuses_a_length_that_its_header_cannot_hold() {
    let mut ccm = Ccm::new(&[1; 16]);
    let mut text = vec![7; 1 << 16];
    assert_eq!(ccm.seal(&[0; 13], &[], &mut text, &mut [0; 16]), Err(Refused));
    assert!(text.iter().all(|&byte| byte == 7));
    assert_eq!(ccm.seal(&[0; 13], &[], &mut text[1..], &mut [0; 16]), Ok(()));
}
