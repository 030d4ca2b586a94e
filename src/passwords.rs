//! Argon2id hashing and made-up passwords.

use anyhow::{Context, Result};
use argon2::password_hash::{Error, PasswordHasher, PasswordVerifier};
use argon2::{Argon2, Params};

use crate::config::PasswordHash;

#[derive(Clone)]
pub struct Hasher(Argon2<'static>);

impl Hasher {
    pub fn new(cost: &PasswordHash) -> Result<Self> {
        let params = Params::new(cost.memory_kib, cost.iterations, 1, None);
        Ok(Self(params.context("security.password_hash")?.into()))
    }

    pub fn hash(&self, password: &str) -> Result<String> {
        let hash = self.0.hash_password(password.as_bytes());
        Ok(hash.context("cannot hash a password")?.to_string())
    }

    /// Uses the cost written in `hash`, so changing the config locks nobody out.
    pub fn verify(&self, password: &str, hash: &str) -> bool {
        match self.0.verify_password(password.as_bytes(), hash) {
            Ok(()) => true,
            Err(Error::PasswordInvalid) => false,
            Err(error) => {
                tracing::error!(
                    "an account's password hash is unusable ({error}); \
                     `thoi admin reset-password` replaces it"
                );
                false
            }
        }
    }
}

/// Sixteen characters (80 bits), none of which looks like another.
pub fn generate() -> Result<String> {
    const ALPHABET: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";
    let pick = |byte: u8| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()]);
    Ok(random_bytes::<16>()?.map(pick).iter().collect())
}

pub fn random_bytes<const N: usize>() -> Result<[u8; N]> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).context("the system gave no random bytes")?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hasher(memory_kib: u32) -> Hasher {
        let iterations = 1;
        Hasher::new(&PasswordHash { memory_kib, iterations }).unwrap()
    }

    #[test]
    fn a_hash_is_salted_argon2id_and_outlives_a_change_of_cost() {
        let hash = hasher(8).hash("correct horse").unwrap();
        assert!(hash.starts_with("$argon2id$v=19$m=8,t=1,p=1$"), "{hash}");
        assert_ne!(hash, hasher(8).hash("correct horse").unwrap());
        assert!(hasher(16).verify("correct horse", &hash));
        assert!(!hasher(16).verify("Correct horse", &hash));
    }

    #[test]
    fn a_damaged_hash_matches_nothing() {
        for hash in ["", "correct horse", "$argon2id$v=19$m=8,t=1,p=1"] {
            assert!(!hasher(8).verify("correct horse", hash));
        }
    }
}
