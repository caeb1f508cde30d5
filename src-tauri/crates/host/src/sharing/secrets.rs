//! The keys, tokens and codes that let a browser in.

use rand::RngExt;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// Without I, L, O and U, which are misread.
const SYMBOLS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// Each symbol is worth five bits.
pub(crate) fn random_secret(symbols: usize) -> String {
    (0..symbols).map(|_| char::from(SYMBOLS[rand::rng().random_range(0..SYMBOLS.len())])).collect()
}

/// What a browser keeps, and sends with each request.
pub(crate) fn new_token() -> String {
    random_secret(32)
}

/// A code as someone has typed it: in either case or width, with spaces or hyphens, and with letters for digits.
pub(super) fn as_issued(typed: &str) -> String {
    let narrow = |it: char| if ('！'..='～').contains(&it) { char::from((u32::from(it) - 0xFEE0) as u8) } else { it };
    let symbols = typed.chars().map(narrow).filter(char::is_ascii_alphanumeric).map(|it| it.to_ascii_uppercase());
    symbols
        .map(|it| match it {
            'I' | 'L' => '1',
            'O' => '0',
            other => other,
        })
        .collect()
}

/// What is stored in place of a token. Comparing these takes no longer for a guess that is nearly right.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Hashed(String);

impl Hashed {
    pub(crate) fn of(secret: &str) -> Self {
        Self(hex::encode(Sha256::digest(secret)))
    }
}
