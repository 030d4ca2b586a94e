//! The key by which SSH clients know this server.

use std::error::Error;
use std::fs;
use std::path::Path;

use russh::keys::PrivateKey;
use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::private::Ed25519Keypair;

use crate::NetError;

pub(super) fn load_or_create(path: &Path) -> Result<PrivateKey, NetError> {
    let key = if path.exists() { load(path) } else { create(path) };
    key.map_err(|cause| NetError::key_file(path, "an OpenSSH host key (`ssh.host_key`)", cause))
}

fn load(path: &Path) -> Result<PrivateKey, Box<dyn Error>> {
    let key = PrivateKey::read_openssh_file(path)?;
    if key.is_encrypted() {
        return Err("it has a passphrase".into());
    }
    Ok(key)
}

fn create(path: &Path) -> Result<PrivateKey, Box<dyn Error>> {
    let mut seed = [0; 32];
    getrandom::fill(&mut seed).map_err(|error| error.to_string())?;
    let key = PrivateKey::from(Ed25519Keypair::from_seed(&seed));
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    // The file is created readable by its owner alone.
    key.write_openssh_file(path, LineEnding::LF)?;
    let fingerprint = key.fingerprint(Default::default());
    tracing::info!(file = %path.display(), %fingerprint, "made an SSH host key");
    Ok(key)
}
