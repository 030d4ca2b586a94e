//! Packs `data/` and `web/` into two archives that the binary includes.
//!
//! One archive costs the compiler the same however many files it holds. Each entry is the path
//! and then the contents, both preceded by a little-endian `u32` length. Entries are sorted by path.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const SAVES: &str = "data/players";

fn main() -> io::Result<()> {
    for folder in ["data", "web"] {
        let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
        fs::write(out.join(folder), pack(Path::new(folder))?)?;
    }
    watch_sources()
}

/// Cargo watches a folder with all that is in it, and playing from a checkout must not cause
/// rebuilds. So once there are saves, their siblings are watched instead, along with the crate
/// that has to change before a new kind of folder means anything.
fn watch_sources() -> io::Result<()> {
    let mut watched = vec![PathBuf::from("web")];
    if Path::new(SAVES).exists() {
        watched.extend(entries(Path::new("data"))?);
        watched.push("crates/content/src".into());
    } else {
        watched.push("data".into());
    }
    for path in watched {
        println!("cargo::rerun-if-changed={}", path.display());
    }
    Ok(())
}

fn pack(root: &Path) -> io::Result<Vec<u8>> {
    let mut files = Vec::new();
    collect(root, "", &mut files)?;
    files.sort();
    let mut archive = Vec::new();
    for (name, path) in files {
        for field in [name.into_bytes(), fs::read(path)?] {
            let length = u32::try_from(field.len()).map_err(io::Error::other)?;
            archive.extend(length.to_le_bytes());
            archive.extend(field);
        }
    }
    Ok(archive)
}

fn collect(folder: &Path, prefix: &str, files: &mut Vec<(String, PathBuf)>) -> io::Result<()> {
    for path in entries(folder)? {
        let name = format!("{prefix}{}", path.file_name().unwrap_or_default().display());
        if path.is_dir() {
            collect(&path, &format!("{name}/"), files)?;
        } else {
            files.push((name, path));
        }
    }
    Ok(())
}

/// What a folder holds, less the saves and editors' litter.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let litter = name.starts_with(['.', '#']) || name.ends_with('~');
        if !litter && entry.path() != Path::new(SAVES) {
            paths.push(entry.path());
        }
    }
    Ok(paths)
}
