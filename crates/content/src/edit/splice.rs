//! Cuts and inserts YAML text in the style that surrounds it. `None` means that it found no way.

use std::ops::Range;

use serde_json::{Number, Value};

use crate::yaml::{NodeId, ROOT, Tree};

const INDENT: usize = 2;

pub(super) struct Splicer<'t> {
    tree: &'t Tree<'t>,
    source: &'t str,
    line_break: &'static str,
}

impl<'t> Splicer<'t> {
    pub fn new(tree: &'t Tree<'t>) -> Self {
        let line_break = if tree.source.contains("\r\n") { "\r\n" } else { "\n" };
        Self { tree, source: tree.source, line_break }
    }

    /// Gives a map's field a new value.
    pub fn replace(&self, node: NodeId, value: &Value) -> Option<String> {
        let colon = self.after_colon(node)?;
        let old = self.source.get(colon..self.end(node)?)?;
        // A value that starts on a later line may have a comment before it.
        let head = old.lines().next().filter(|_| old.contains('\n') && self.start(node) > self.line_end(colon));
        let comment = head.and_then(|head| Some(&head[head.find(" #")?..])).unwrap_or_default();
        self.spliced(colon..colon + old.len(), &format!(" {}{comment}", inline(value)))
    }

    /// Adds a field to a map or, with no `key`, an entry to a list.
    pub fn append(&self, node: NodeId, key: Option<&str>, value: &Value) -> Option<String> {
        let children = self.tree.children(node);
        if self.is_flow(node) {
            let entry = key.map_or_else(|| inline(value), |key| format!("{key}: {}", inline(value)));
            return match children.last() {
                Some(&last) => self.insert(self.end(last)?, &format!(", {entry}")),
                None => self.insert(self.start(node) + 1, &entry),
            };
        }
        let Some(&first) = children.first() else {
            return self.fill_null(node, key, value);
        };
        let column = self.column(self.entry_start(first)?);
        self.insert(self.line_end(self.end(node)?), &self.lines(column, key, value))
    }

    /// Takes a field or an entry out, with its line if it has one to itself.
    pub fn remove(&self, node: NodeId) -> Option<String> {
        let (start, end) = (self.entry_start(node)?, self.end(node)?);
        if self.is_flow(self.tree.nodes[node].parent?) {
            return match self.source[end..].trim_start_matches(' ').strip_prefix(',') {
                Some(rest) => self.spliced(start..self.source.len() - rest.trim_start_matches(' ').len(), ""),
                None => self.spliced(self.source[..start].trim_end_matches([' ', ',']).len()..end, ""),
            };
        }
        let next_line = self.source[end..].find('\n').map_or(self.source.len(), |at| end + at + 1);
        self.spliced(start - self.column(start)..next_line, "")
    }

    /// Makes `exits:` or `exits: null` into a map or a list.
    fn fill_null(&self, node: NodeId, key: Option<&str>, value: &Value) -> Option<String> {
        if self.is_flow(self.tree.nodes[node].parent?) {
            return self.replace(
                node,
                &key.map_or_else(|| [value.clone()].into(), |key| Value::from_iter([(key, value.clone())])),
            );
        }
        let end = self.end(node)?;
        let lines = self.lines(self.column(self.entry_start(node)?) + INDENT, key, value);
        let comment = &self.source[end..self.line_end(end)];
        self.spliced(self.after_colon(node)?..self.line_end(end), &format!("{comment}{lines}"))
    }

    /// One entry in block style, each of its lines with a line break before it.
    fn lines(&self, column: usize, key: Option<&str>, value: &Value) -> String {
        let margin = format!("{}{}", self.line_break, " ".repeat(column));
        let Some(key) = key else {
            return format!("{margin}- {}", inline(value));
        };
        let below: String = match value {
            Value::Array(entries) => entries.iter().map(|entry| self.lines(column + INDENT, None, entry)).collect(),
            Value::Object(fields) => {
                fields.iter().map(|(key, value)| self.lines(column + INDENT, Some(key), value)).collect()
            }
            scalar => format!(" {}", inline(scalar)),
        };
        format!("{margin}{key}:{below}")
    }

    fn insert(&self, at: usize, text: &str) -> Option<String> {
        self.spliced(at..at, text)
    }

    fn spliced(&self, range: Range<usize>, text: &str) -> Option<String> {
        Some([self.source.get(..range.start)?, text, self.source.get(range.end..)?].concat())
    }

    fn start(&self, node: NodeId) -> usize {
        self.tree.nodes[node].span.start
    }

    fn is_flow(&self, node: NodeId) -> bool {
        let first = self.tree.children(node).first();
        let opens_itself = first.is_none_or(|&first| self.start(first) > self.start(node));
        self.tree.text(node).is_none() && self.source[self.start(node)..].starts_with(['[', '{']) && opens_itself
    }

    /// Where a node's key, or its `-`, begins.
    fn entry_start(&self, node: NodeId) -> Option<usize> {
        match self.tree.nodes[node].key {
            Some(key) => Some(self.start(key)),
            None if self.is_flow(self.tree.nodes[node].parent.unwrap_or(ROOT)) => Some(self.start(node)),
            None => self.source[..self.start(node)].rfind('-'),
        }
    }

    /// Just after the last character of a node's value.
    fn end(&self, node: NodeId) -> Option<usize> {
        match self.tree.children(node).last() {
            Some(&last) if !self.is_flow(node) => self.end(last),
            _ if self.tree.is_blank(node) => self.after_colon(node),
            _ => Some(self.source[..self.tree.nodes[node].span.end].trim_end().len()),
        }
    }

    fn after_colon(&self, node: NodeId) -> Option<usize> {
        let key_end = self.tree.nodes[self.tree.nodes[node].key?].span.end;
        Some(key_end + self.source[key_end..].find(':')? + 1)
    }

    fn column(&self, at: usize) -> usize {
        at - self.source[..at].rfind('\n').map_or(0, |end| end + 1)
    }

    fn line_end(&self, at: usize) -> usize {
        self.source[at..].find(['\r', '\n']).map_or(self.source.len(), |length| at + length)
    }
}

/// A value on one line, quoted only where it might be misread.
pub(super) fn inline(value: &Value) -> String {
    match value {
        Value::String(text) if is_safe_unquoted(text) => text.clone(),
        Value::String(text) => format!("\"{}\"", text.chars().map(escaped).collect::<String>()),
        Value::Number(number) => number_text(number),
        Value::Array(entries) => format!("[{}]", entries.iter().map(inline).collect::<Vec<_>>().join(", ")),
        Value::Object(fields) => {
            let fields: Vec<_> = fields.iter().map(|(key, value)| format!("{key}: {}", inline(value))).collect();
            format!("{{{}}}", fields.join(", "))
        }
        other => other.to_string(),
    }
}

pub(super) fn number_text(number: &Number) -> String {
    number.as_f64().unwrap_or_default().to_string()
}

fn is_safe_unquoted(text: &str) -> bool {
    let is_keyword = ["null", "true", "false"].iter().any(|word| text.eq_ignore_ascii_case(word));
    let is_prose = text.chars().all(|c| c.is_alphanumeric() || " _-.'!?;()".contains(c));
    text.starts_with(char::is_alphabetic) && !text.ends_with([' ', '-', '?']) && is_prose && !is_keyword
}

fn escaped(c: char) -> String {
    match c {
        '"' | '\\' | '\n' => c.escape_default().collect(),
        _ if c.is_control() || "\u{2028}\u{2029}\u{feff}\u{fffe}\u{ffff}".contains(c) => {
            format!("\\u{:04X}", u32::from(c))
        }
        _ => c.into(),
    }
}
