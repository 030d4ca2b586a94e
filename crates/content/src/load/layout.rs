//! What a path inside the data folder means.

use super::AnyKind;
use crate::Diagnostic;
use crate::diagnostic::{Code, Finding};
use crate::id::Name;
use crate::kinds::KINDS;
use crate::suggest;

/// The server's saves. Nothing in it is ever opened here.
const SAVES_FOLDER: &str = "players";

pub(super) enum Place {
    /// Not part of the world: a save, a note, an editor's swap file.
    Elsewhere,
    /// A YAML file that can't be loaded where it is, or under its name.
    Stray(Box<Diagnostic>),
    Thing(&'static AnyKind, &'static Name),
}

/// Whether this file or folder, and all below it, is left alone. Saves that a restore has set
/// aside are in folders whose names begin the same way.
pub(super) fn is_off_limits(path: &str) -> bool {
    path.starts_with(SAVES_FOLDER) || path.split('/').any(|part| part.starts_with(['.', '#', '~']))
}

/// The id that a YAML file's name gives.
pub(super) fn stem(path: &str) -> Option<&str> {
    let (stem, extension) = path.rsplit('/').next()?.rsplit_once('.')?;
    ["yaml", "yml"].iter().any(|yaml| extension.eq_ignore_ascii_case(yaml)).then_some(stem)
}

pub(super) fn place(path: &str) -> Place {
    let Some(id) = stem(path).filter(|_| !is_off_limits(path)) else {
        return Place::Elsewhere;
    };
    let stray = |finding: Finding| Place::Stray(Box::new(finding.place(path, "")));
    let folder = path.split_once('/').map(|(folder, _)| folder);
    match folder.and_then(AnyKind::by_folder) {
        None => stray(outside_the_kinds(folder)),
        Some(kind) if kind.numbered && id.parse::<u32>().is_err() => {
            let finding = Finding::new(Code::BadId, 0..0, format!("`{id}` is not a {} id", kind.noun));
            stray(finding.hint("rename the file to a whole number, such as `40.yaml`"))
        }
        Some(kind) => Place::Thing(kind, kind.intern(id)),
    }
}

fn outside_the_kinds(folder: Option<&str>) -> Finding {
    let folders: Vec<_> = KINDS.iter().map(|kind| kind.folder).collect();
    let message = match folder {
        Some(folder) => format!("unknown folder `{folder}`: nothing in it is loaded"),
        None => "files outside the folders are not loaded".into(),
    };
    let hint = suggest::choice(folder.unwrap_or_default(), &folders);
    Finding { hint, ..Finding::new(Code::UnknownFolder, 0..0, message) }
}
