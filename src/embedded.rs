//! The world and the web client that `build.rs` packed into the binary.

use std::borrow::Cow;

const WORLD: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/data"));
const WEB: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/web"));

/// A path with forward slashes, and the file's contents.
pub type File = (&'static str, &'static [u8]);

pub fn world() -> impl Iterator<Item = File> {
    unpack(WORLD)
}

pub fn web_asset(path: &str) -> Option<Cow<'static, [u8]>> {
    let (_, contents) = unpack(WEB).find(|(name, _)| *name == path)?;
    Some(contents.into())
}

fn unpack(mut archive: &'static [u8]) -> impl Iterator<Item = File> {
    let mut field = move || {
        let (length, rest) = archive.split_first_chunk()?;
        let (field, rest) = rest.split_at(u32::from_le_bytes(*length) as usize);
        archive = rest;
        Some(field)
    };
    std::iter::from_fn(move || Some((str::from_utf8(field()?).ok()?, field()?)))
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    #[test]
    fn the_built_in_world_is_the_data_folder_without_saves() {
        let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("data");
        for (path, contents) in world() {
            assert!(!path.starts_with("players/"), "{path} was built in");
            assert_eq!(std::fs::read(data.join(path)).unwrap(), contents, "{path}");
        }
        assert!(world().any(|(path, _)| path.starts_with("rooms/")));
    }

    #[test]
    fn only_the_web_clients_files_are_assets() {
        assert!(web_asset("index.html").is_some());
        assert!(web_asset("../Cargo.toml").is_none());
    }
}
