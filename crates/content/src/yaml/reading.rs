//! Reads a tree again and again, leaving out what failed, so that one run finds every mistake.

use std::cell::RefCell;
use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::de::DeserializeOwned;

use super::de::{Notes, Reader};
use super::fault::Fault;
use super::salvage::casualty;
use super::tree::{NodeId, ROOT, Tree, Value};
use crate::diagnostic::{Code, Finding, MOST_PER_FILE};
use crate::{Problem, Problems, Severity, suggest};

/// Each attempt reads the whole file, so their number bounds the cost of a hopeless one.
const MOST_ATTEMPTS: usize = 4 * MOST_PER_FILE;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum State {
    Sound,
    /// Something inside it was left out, so its own errors may be mere consequences.
    Damaged,
    /// Its markup was broken, and is now read as plain text.
    Literal,
    LeftOut,
}

pub(crate) struct Reading<'r> {
    tree: &'r Tree<'r>,
    states: Vec<State>,
    /// Nodes left out for a mistake, whose surroundings `salvage` has yet to deal with.
    broken: Vec<NodeId>,
    /// The field that each misspelt one probably stands for, or nothing.
    meant: FxHashMap<NodeId, &'static str>,
    attempts: usize,
    pub findings: Vec<Finding>,
    /// Every id in the file, with the folder of its kind, including ids in parts left out.
    pub references: BTreeMap<NodeId, &'static str>,
}

impl<'r> Reading<'r> {
    pub fn new(tree: &'r Tree<'r>) -> Self {
        let mut reading = Self {
            tree,
            states: vec![State::Sound; tree.nodes.len()],
            broken: Vec::new(),
            meant: FxHashMap::default(),
            attempts: 0,
            findings: Vec::new(),
            references: BTreeMap::new(),
        };
        for node in 0..tree.nodes.len() {
            reading.find_duplicate_keys(node);
            reading.find_swallowed_value(node);
        }
        reading
    }

    /// Skips a node that does no harm.
    pub fn ignore(&mut self, node: NodeId, warning: Finding) {
        self.states[node] = State::LeftOut;
        self.findings.push(warning);
    }

    pub fn left_out(&self) -> Vec<NodeId> {
        (0..self.states.len()).filter(|&node| !self.is_kept(node)).collect()
    }

    /// Reads as much as can be read, with no thought for whether the result is safe to use.
    pub fn read<T: DeserializeOwned>(&mut self) -> Option<T> {
        while self.is_kept(ROOT) && self.attempts < MOST_ATTEMPTS {
            self.attempts += 1;
            let notes = RefCell::new(Notes::default());
            let reader = Reader { tree: self.tree, states: &self.states, notes: &notes, node: ROOT, tag: None };
            let result = T::deserialize(reader);
            let Notes { references, unknown } = notes.into_inner();
            self.references.extend(references);
            for (node, fields) in unknown {
                self.unknown_field(node, fields);
            }
            match result {
                Ok(value) => return Some(value),
                Err(fault) => self.failed(fault),
            }
        }
        None
    }

    /// Reads what is safe to play with: a value that passes `validate`, in which nothing that
    /// depended on a broken part remains.
    pub fn salvage<T: DeserializeOwned>(&mut self, folder: &str, validate: impl Fn(&T, &mut Problems)) -> Option<T> {
        let mut reported = None;
        let value = loop {
            let Some(value) = self.read() else { break None };
            let mut problems = Vec::new();
            validate(&value, &mut Problems::new(&mut problems));
            self.rejected(problems);
            // Whatever later rounds find comes from leaving things out, not from the builder.
            reported.get_or_insert(self.findings.len());
            if self.broken.is_empty() {
                break Some(value);
            }
            while let Some(node) = self.broken.pop() {
                self.contain(folder, node);
            }
        };
        self.findings.truncate(reported.unwrap_or(usize::MAX));
        value
    }

    /// Leaves out whatever must go with a broken node.
    fn contain(&mut self, folder: &str, broken: NodeId) {
        let field = self.meant.get(&broken).copied().or(self.tree.key(broken));
        let lost = casualty(self.tree, folder, broken, field.unwrap_or_default());
        self.leave_out(lost);
        // With no descriptions left, a secret object would be there for everyone.
        let list = self.tree.nodes[lost]
            .parent
            .filter(|&list| self.is_kept(list) && self.tree.key(list) == Some("description"));
        if let Some(list) = list.filter(|&list| !self.tree.children(list).iter().any(|&entry| self.is_kept(entry))) {
            self.break_off(list);
        }
    }

    fn is_kept(&self, node: NodeId) -> bool {
        self.states[node] != State::LeftOut
    }

    fn leave_out(&mut self, node: NodeId) {
        for above in self.tree.lineage(node) {
            if self.states[above] == State::Sound {
                self.states[above] = State::Damaged;
            }
        }
        self.states[node] = State::LeftOut;
    }

    fn break_off(&mut self, node: NodeId) {
        self.leave_out(node);
        self.broken.push(node);
    }

    fn failed(&mut self, fault: Fault) {
        let node = fault.node.unwrap_or(ROOT);
        let state = self.states[node];
        let written = |field| {
            let is_field =
                |child: &NodeId| self.tree.key(*child) == Some(field) || self.meant.get(child) == Some(&field);
            self.tree.children(node).iter().any(is_field)
        };
        if fault.missing.map_or(state == State::Sound, |field| !written(field)) {
            let finding = Finding::new(fault.code, self.tree.mark(node), fault.message);
            self.findings.push(Finding { hint: fault.hint, ..finding });
        }
        if state == State::Sound && self.tree.text(node).is_some_and(|text| text.contains('{')) {
            self.states[node] = State::Literal;
        } else {
            self.break_off(self.tree.entry(node));
        }
    }

    fn unknown_field(&mut self, node: NodeId, fields: &'static [&'static str]) {
        let key = self.tree.key(node).unwrap_or_default();
        let span = self.tree.key_span(node);
        let meant = suggest::closest(key, fields.iter().copied());
        let has_colon = self.tree.source[span.end..].trim_start().starts_with(':');
        let hint = match key {
            "<<" => Some("YAML's merge keys are not supported: write the fields out".into()),
            _ if !has_colon && key.contains(':') => Some("put a space after the colon".into()),
            _ if !has_colon => Some("inside `{ }`, quote text that holds a comma".into()),
            _ if meant.is_none() && fields.contains(&"on_look") && !fields.contains(&"gather") => {
                Some("a local object can only be looked at: for more, give it a file in objects/".into())
            }
            _ => suggest::choice(key, fields),
        };
        let finding = Finding::new(Code::UnknownField, span, format!("unknown field `{key}`"));
        self.findings.push(Finding { hint, ..finding });
        self.meant.insert(node, meant.unwrap_or_default());
        self.break_off(node);
    }

    /// Takes in what a definition says is wrong with it.
    fn rejected(&mut self, problems: Vec<Problem>) {
        if problems.is_empty() {
            return;
        }
        let lost: FxHashSet<&str> = self.broken.iter().filter_map(|&node| self.tree.key(node)).collect();
        let mut rejected = Vec::new();
        for problem in problems.into_iter().take(MOST_ATTEMPTS) {
            let node = self.tree.follow(&problem.path, |node| self.is_kept(node));
            if problem.severity == Severity::Error {
                rejected.push(node);
            }
            let names_lost = self.tree.text(node).is_some_and(|text| lost.contains(text));
            if self.states[node] == State::Sound && !names_lost {
                self.findings.push(problem.into_finding(self.tree.mark(node)));
            }
        }
        for node in rejected {
            self.break_off(node);
        }
    }

    fn find_duplicate_keys(&mut self, map: NodeId) {
        let tree = self.tree;
        let Value::Map(entries) = &tree.nodes[map].value else {
            return;
        };
        let mut firsts = FxHashMap::default();
        for &entry in entries {
            let key = tree.key(entry).unwrap_or_default();
            let first = *firsts.entry(key).or_insert(entry);
            if first == entry {
                continue;
            }
            let finding = Finding::new(Code::DuplicateKey, tree.key_span(entry), format!("`{key}` is given twice"));
            self.findings.push(finding.hint("merge this with the one above, or remove one of them"));
            self.break_off(entry);
            // Keeping only the first would drop a lock that the builder wrote.
            if tree.holds_key(entry, "condition") {
                self.break_off(first);
            }
        }
    }

    /// Catches `map_symbol: #` and `color: #ff0000`, which YAML reads as comments.
    fn find_swallowed_value(&mut self, node: NodeId) {
        if !self.tree.is_blank(node) || self.tree.nodes[node].key.is_none() {
            return;
        }
        let span = self.tree.key_span(node);
        let rest = self.tree.source[span.end..].trim_start_matches([':', ' ']);
        if rest.starts_with('#') && !rest.starts_with("# ") {
            let finding = Finding::new(Code::Ignored, span, "this has no value, because `#` starts a comment");
            self.findings.push(finding.hint("quote text that starts with `#`"));
        }
    }
}
