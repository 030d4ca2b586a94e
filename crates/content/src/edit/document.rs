//! Edits that prove themselves: each is also made to the file's value, and the two must agree.

use serde_json::{Value, json};

use super::EditError;
use super::splice::{Splicer, number_text};
use crate::yaml::{self, NodeId, ROOT, Tree};

pub(super) struct Document<'a> {
    tree: Tree<'a>,
    value: Value,
}

impl<'a> Document<'a> {
    pub fn parse(text: &'a str) -> Result<Self, EditError> {
        let broken = || EditError("This room's file is broken. Fix the file first.".into());
        let tree = yaml::parse(yaml::without_bom(text)).map_err(|_| broken())?;
        let value = value_of(&tree, ROOT);
        value.is_object().then_some(Self { tree, value }).ok_or_else(broken)
    }

    /// What the file holds, with every scalar as text.
    pub fn value(&self) -> &Value {
        &self.value
    }

    /// Sets a field, making the maps that lead to it.
    pub fn set(mut self, path: &[&str], value: Value) -> Result<String, EditError> {
        let mut slot = &mut self.value;
        for key in path {
            if !slot.is_object() && !slot.is_null() {
                return Err(too_unusual());
            }
            slot = &mut slot[key];
        }
        *slot = value.clone();
        let (node, missing) = self.descend(path);
        let splicer = Splicer::new(&self.tree);
        let text = match missing.split_first() {
            None => splicer.replace(node, &value),
            Some((key, deeper)) => {
                splicer.append(node, Some(key), &deeper.iter().rfold(value, |inner, &key| json!({key: inner})))
            }
        };
        self.verify(text)
    }

    pub fn push(mut self, list: &str, entry: Value) -> Result<String, EditError> {
        match &mut self.value[list] {
            Value::Array(entries) => entries.push(entry.clone()),
            none @ Value::Null => *none = json!([entry]),
            _ => return Err(too_unusual()),
        }
        let splicer = Splicer::new(&self.tree);
        let text = match self.tree.field(ROOT, list) {
            Some(node) => splicer.append(node, None, &entry),
            None => splicer.append(ROOT, Some(list), &json!([entry])),
        };
        self.verify(text)
    }

    pub fn remove_field(self, path: &[&str]) -> Result<String, EditError> {
        match self.descend(path) {
            (node, []) => self.remove(node),
            _ => Err(EditError(format!("This room has no `{}`.", path.join(": ")))),
        }
    }

    pub fn remove_entry(self, list: &str, position: usize) -> Result<String, EditError> {
        let entry = self.tree.children(self.descend(&[list]).0)[position];
        self.remove(entry)
    }

    fn remove(mut self, node: NodeId) -> Result<String, EditError> {
        self.value = value_without(&self.tree, ROOT, Some(node));
        self.verify(Splicer::new(&self.tree).remove(node))
    }

    /// The deepest node on the path, and the steps that the file lacks.
    fn descend<'p>(&self, mut path: &'p [&'p str]) -> (NodeId, &'p [&'p str]) {
        let mut node = ROOT;
        while let Some(child) = path.first().and_then(|key| self.tree.field(node, key)) {
            (node, path) = (child, &path[1..]);
        }
        (node, path)
    }

    fn verify(&self, text: Option<String>) -> Result<String, EditError> {
        let as_meant =
            |text: &String| yaml::parse(text).is_ok_and(|tree| tidied(&value_of(&tree, ROOT)) == tidied(&self.value));
        text.filter(as_meant).ok_or_else(too_unusual)
    }
}

fn too_unusual() -> EditError {
    EditError("That can't be changed safely, the way this room's file is written. Edit the file instead.".into())
}

fn value_of(tree: &Tree, node: NodeId) -> Value {
    value_without(tree, node, None)
}

fn value_without(tree: &Tree, node: NodeId, omitted: Option<NodeId>) -> Value {
    let children = tree.children(node).iter().copied().filter(|&child| Some(child) != omitted);
    let value = |child| value_without(tree, child, omitted);
    match &tree.nodes[node].value {
        _ if tree.is_null(node) => Value::Null,
        yaml::Value::Scalar { text, .. } => text.as_ref().into(),
        yaml::Value::List(_) => children.map(value).collect(),
        yaml::Value::Map(_) => children.map(|child| (tree.key(child).unwrap_or_default(), value(child))).collect(),
    }
}

/// Without the differences that mean nothing to a room: numbers as text, and empty as null.
fn tidied(value: &Value) -> Value {
    match value {
        Value::Number(number) => number_text(number).into(),
        Value::Array(entries) if !entries.is_empty() => entries.iter().map(tidied).collect(),
        Value::Object(fields) if !fields.is_empty() => {
            fields.iter().map(|(key, value)| (key.as_str(), tidied(value))).collect()
        }
        Value::Array(_) | Value::Object(_) => Value::Null,
        scalar => scalar.clone(),
    }
}
