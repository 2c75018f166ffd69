//! Identifiers that cannot be guessed.

use std::fmt::Write;

use rand::seq::IndexedRandom;
use sha2::{Digest, Sha256};

const ID_LENGTH: usize = 14;

/// Without vowels, which could spell a word, and without signs that look alike.
const ALPHABET: &[u8] = b"23456789bcdfghjkmnpqrstvwxz";

/// `length` random signs of [`ALPHABET`], worth 4.75 bits each.
pub(crate) fn text(length: usize) -> String {
    let mut rng = rand::rng();
    (0..length).filter_map(|_| ALPHABET.choose(&mut rng)).map(|&sign| char::from(sign)).collect()
}

/// A new identifier for a game, a player or the like.
pub(crate) fn id() -> String {
    text(ID_LENGTH)
}

pub(crate) fn hex(bytes: &[u8]) -> String {
    bytes.iter().fold(String::new(), |mut text, byte| {
        _ = write!(text, "{byte:02x}");
        text
    })
}

/// An identifier like any other, but the same whenever `secret` is.
pub(crate) fn id_from(secret: &str) -> String {
    let sign = |&byte: &u8| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()]);
    Sha256::digest(secret).iter().take(ID_LENGTH).map(sign).collect()
}
