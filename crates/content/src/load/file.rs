//! One version of one file, read as far as it can be without looking at any other.

use std::ops::Range;

use super::AnyKind;
use crate::content::Erased;
use crate::diagnostic::{Code, Finding, place_all};
use crate::id::Name;
use crate::yaml::{self, NodeId, ROOT, Reading, Tree};
use crate::{Diagnostic, Problem};

/// Fields whose ids only test or confine something, and so lead no player to it.
const PASSIVE: &[&str] = &["condition", "goals", "requirements", "until", "wander_rooms"];

/// An id that a file mentions.
pub(crate) struct Reference {
    pub kind: &'static AnyKind,
    pub name: &'static Name,
    pub span: Range<usize>,
    pub passive: bool,
}

/// A flag that a file reads or sets.
pub(crate) struct FlagUse {
    pub name: Box<str>,
    pub of_player: bool,
    pub sets: bool,
    pub span: Range<usize>,
}

pub(crate) struct WorldFile {
    pub kind: &'static AnyKind,
    pub name: &'static Name,
    pub path: String,
    pub text: Box<str>,
    /// All that could safely be kept of it.
    pub definition: Option<Erased>,
    pub diagnostics: Vec<Diagnostic>,
    pub references: Vec<Reference>,
    pub flags: Vec<FlagUse>,
    left_out: Vec<NodeId>,
}

impl WorldFile {
    /// `refusal` is why the text, if there is any, can't be trusted.
    pub fn new(kind: &'static AnyKind, name: &'static Name, path: &str, text: &str, refusal: Option<Finding>) -> Self {
        let mut file = Self {
            kind,
            name,
            path: path.into(),
            text: text.into(),
            definition: None,
            diagnostics: Vec::new(),
            references: Vec::new(),
            flags: Vec::new(),
            left_out: Vec::new(),
        };
        let findings = match refusal.map_or_else(|| yaml::parse(text), Err) {
            Ok(tree) => file.read(&tree),
            Err(finding) => vec![finding],
        };
        file.diagnostics = place_all(findings, path, text);
        file
    }

    fn read(&mut self, tree: &Tree) -> Vec<Finding> {
        let mut reading = Reading::new(tree);
        if let Some(id) = tree.field(ROOT, "id") {
            let warning = Finding::new(Code::Ignored, tree.key_span(id), "a top-level `id` is ignored");
            reading.ignore(id, warning.hint(format!("remove it: the file's name makes the id `{}`", self.name.text)));
        }
        self.definition = (self.kind.read)(&mut reading);
        self.left_out = reading.left_out();
        self.references =
            reading.references.iter().filter_map(|(&node, folder)| reference(tree, node, folder)).collect();
        self.flags = (0..tree.nodes.len()).filter_map(|node| flag_use(tree, node)).collect();
        reading.findings
    }

    pub fn is_sound(&self) -> bool {
        self.definition.is_some() && !self.diagnostics.iter().any(Diagnostic::is_error)
    }

    /// Finds where the problems were written. Trees aren't kept, as few files ever need this.
    pub fn locate(&self, problems: Vec<Problem>) -> Vec<Finding> {
        let Ok(tree) = yaml::parse(&self.text) else {
            return Vec::new();
        };
        let kept = |node| self.left_out.binary_search(&node).is_err();
        let locate = |problem: Problem| {
            let span = tree.mark(tree.follow(&problem.path, kept));
            problem.into_finding(span)
        };
        problems.into_iter().map(locate).collect()
    }
}

fn reference(tree: &Tree, node: NodeId, folder: &str) -> Option<Reference> {
    let kind = AnyKind::by_folder(folder)?;
    Some(Reference {
        kind,
        name: kind.intern(tree.text(node)?),
        span: tree.mark(node),
        passive: tree.is_under(node, PASSIVE),
    })
}

/// Flags are found in the text rather than the definition, so that a broken part still counts.
fn flag_use(tree: &Tree, node: NodeId) -> Option<FlagUse> {
    let key = tree.nodes[node].key?;
    let (written, of_player, sets) = match (tree.key(tree.nodes[node].parent?), tree.text(key)?) {
        (Some("set_flags"), _) => (key, false, true),
        (Some("set_player_flags"), _) => (key, true, true),
        (Some("has_item" | "give_item" | "take_item" | "inputs" | "items"), _) => return None,
        (_, "flag") => (node, false, false),
        (_, "player_flag") => (node, true, false),
        _ => return None,
    };
    Some(FlagUse { name: tree.text(written)?.into(), of_player, sets, span: tree.mark(written) })
}
