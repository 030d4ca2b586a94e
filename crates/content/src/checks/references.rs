//! Ids that name nothing.

use std::cell::OnceCell;

use super::Report;
use crate::Content;
use crate::diagnostic::{Code, Finding};
use crate::kinds::KINDS;
use crate::load::AnyKind;
use crate::suggest::Speller;

pub(super) fn check(report: &mut Report) {
    let content = report.content;
    let spellers: Vec<_> = KINDS.iter().map(|_| OnceCell::new()).collect();
    for file in report.files() {
        for to in &file.references {
            // A file too broken to load has its own errors; there is no need to echo them.
            if (to.kind.has)(content, to.name) || report.things.contains_key(&(to.kind.index, to.name.slot)) {
                continue;
            }
            report.add(file, || {
                let message = format!("there is no {} `{}`", to.kind.noun, to.name.text);
                let hint = hint(content, to.kind, to.name.text, &spellers[to.kind.index]);
                Finding::new(Code::Dangling, to.span.clone(), message).hint(hint)
            });
        }
    }
}

fn hint(content: &Content, kind: &AnyKind, id: &str, known: &OnceCell<Speller>) -> String {
    let create = format!("create {}/{id}.yaml", kind.folder);
    if kind.numbered {
        return format!("correct the number, or {create}");
    }
    let known = known.get_or_init(|| Speller::new((kind.ids)(content)));
    let defines = |other: &&AnyKind| (other.names)().find(id).is_some_and(|name| (other.has)(content, name));
    match (known.closest(id), KINDS.iter().find(defines)) {
        (Some(meant), _) => format!("did you mean `{meant}`?"),
        (None, Some(other)) => format!("`{id}` is in {}/, but this needs one from {}/", other.folder, kind.folder),
        (None, None) => create,
    }
}
