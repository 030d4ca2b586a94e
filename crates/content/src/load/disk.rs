//! The only code here that touches the file system.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::layout::{is_off_limits, stem};
use crate::diagnostic::{Code, Finding};
use crate::yaml::{self, MAX_FILE_BYTES};

/// What was found at or below some paths.
#[derive(Default)]
pub(super) struct Listing {
    pub files: Vec<String>,
    /// Folders that could not be read, whose contents are therefore unknown.
    pub failures: Vec<(String, Finding)>,
}

/// A path relative to the data folder, with `/` between its parts. Watchers report absolute ones.
pub(super) fn relative(root: &Path, path: &Path) -> String {
    let within = |root: io::Result<PathBuf>| path.strip_prefix(root.ok()?).ok();
    let inner = path.strip_prefix(root).ok();
    let inner = inner.or_else(|| within(std::path::absolute(root))).or_else(|| within(root.canonicalize()));
    let parts: Vec<_> = inner.unwrap_or(path).iter().map(|part| part.to_string_lossy()).collect();
    parts.join("/")
}

pub(super) fn list(root: &Path, below: &str, listing: &mut Listing) {
    let mut walk = WalkDir::new(root.join(below)).follow_links(true).into_iter();
    while let Some(entry) = walk.next() {
        let path = entry.as_ref().map_or_else(|error| error.path(), |entry| Some(entry.path()));
        let path = path.map_or_else(|| below.into(), |path| relative(root, path));
        match entry {
            Ok(entry) if entry.file_type().is_dir() && is_off_limits(&path) => walk.skip_current_dir(),
            _ if is_off_limits(&path) => {}
            Ok(entry) if entry.file_type().is_file() && stem(&path).is_some() => listing.files.push(path),
            Ok(_) => {}
            Err(error) => {
                let error = io::Error::from(error);
                if !is_gone(&error) || path.is_empty() {
                    listing.failures.push((path, unreadable(&error)));
                }
            }
        }
    }
}

fn is_gone(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

fn unreadable(error: &io::Error) -> Finding {
    Finding::new(Code::Unreadable, 0..0, format!("this can't be read: {error}"))
        .hint("check the path, and that the server's user may read it")
}

/// A file's text. If it can't be used, the reason and as much text as helps to show it.
pub(super) fn read(path: &Path) -> (String, Option<Finding>) {
    let mut bytes = Vec::with_capacity(4096);
    let limit = MAX_FILE_BYTES as u64 + 1;
    match File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes)) {
        Err(error) => (String::new(), Some(unreadable(&error))),
        Ok(length) if length > MAX_FILE_BYTES => (String::new(), Some(yaml::too_large())),
        Ok(_) => match String::from_utf8(bytes) {
            Ok(text) => (text, None),
            Err(error) => {
                let text = String::from_utf8_lossy(error.as_bytes());
                let at = yaml::without_bom(&text[..error.utf8_error().valid_up_to()]).len();
                let finding = Finding::new(Code::Unreadable, at..at + 3, "this file is not UTF-8 text");
                (text.into(), Some(finding.hint("save it again with the encoding set to UTF-8")))
            }
        },
    }
}
