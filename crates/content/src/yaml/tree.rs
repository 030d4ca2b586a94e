//! A YAML document whose nodes know where they were written. Scalars are still text.

use std::borrow::Cow;
use std::ops::Range;

pub(crate) type NodeId = usize;
pub(crate) const ROOT: NodeId = 0;

#[derive(Clone, Debug)]
pub(crate) enum Value<'a> {
    Scalar {
        text: Cow<'a, str>,
        plain: bool,
    },
    List(Vec<NodeId>),
    /// The values. Each knows its key.
    Map(Vec<NodeId>),
}

#[derive(Clone, Debug)]
pub(crate) struct Node<'a> {
    pub value: Value<'a>,
    pub span: Range<usize>,
    /// For a key, this is its value.
    pub parent: Option<NodeId>,
    pub key: Option<NodeId>,
}

#[derive(Debug)]
pub(crate) struct Tree<'a> {
    pub source: &'a str,
    pub nodes: Vec<Node<'a>>,
}

impl Tree<'_> {
    pub fn text(&self, node: NodeId) -> Option<&str> {
        match &self.nodes[node].value {
            Value::Scalar { text, .. } => Some(text),
            _ => None,
        }
    }

    /// The text of a scalar without quotes.
    pub fn plain(&self, node: NodeId) -> Option<&str> {
        match &self.nodes[node].value {
            Value::Scalar { text, plain: true } => Some(text),
            _ => None,
        }
    }

    pub fn is_blank(&self, node: NodeId) -> bool {
        self.plain(node) == Some("")
    }

    /// A bare `~` is YAML's null, but as a map symbol it can only mean itself.
    pub fn is_null(&self, node: NodeId) -> bool {
        match self.plain(node) {
            Some("~") => self.key(node) != Some("map_symbol"),
            text => matches!(text, Some("" | "null" | "Null" | "NULL")),
        }
    }

    pub fn children(&self, node: NodeId) -> &[NodeId] {
        match &self.nodes[node].value {
            Value::List(children) | Value::Map(children) => children,
            Value::Scalar { .. } => &[],
        }
    }

    pub fn key(&self, node: NodeId) -> Option<&str> {
        self.text(self.nodes[node].key?)
    }

    pub fn field(&self, map: NodeId, key: &str) -> Option<NodeId> {
        self.children(map).iter().copied().find(|&child| self.key(child) == Some(key))
    }

    /// The node itself, or for a key its value.
    pub fn entry(&self, node: NodeId) -> NodeId {
        let owner = self.nodes[node].parent.filter(|&parent| self.nodes[parent].key == Some(node));
        owner.unwrap_or(node)
    }

    /// The node, its parent, and so on up to the root.
    pub fn lineage(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&node| self.nodes[node].parent)
    }

    pub fn is_under(&self, node: NodeId, keys: &[&str]) -> bool {
        self.lineage(node).any(|above| self.key(above).is_some_and(|key| keys.contains(&key)))
    }

    pub fn holds_key(&self, node: NodeId, key: &str) -> bool {
        let holds = |&child: &NodeId| self.key(child) == Some(key) || self.holds_key(child, key);
        self.children(node).iter().any(holds)
    }

    pub fn key_span(&self, node: NodeId) -> Range<usize> {
        self.nodes[self.nodes[node].key.unwrap_or(node)].span.clone()
    }

    /// What to underline for a node: a scalar itself, but only the key of anything longer.
    pub fn mark(&self, node: NodeId) -> Range<usize> {
        match self.text(node) {
            Some(_) if !self.is_blank(node) => self.nodes[node].span.clone(),
            _ => self.key_span(node),
        }
    }

    /// Follows field names and list positions as far as the file has them. Positions count only
    /// the entries that were kept.
    pub fn follow(&self, path: &[String], kept: impl Fn(NodeId) -> bool) -> NodeId {
        path.iter().fold(ROOT, |node, step| {
            let mut children = self.children(node).iter().copied().filter(|&child| kept(child));
            let next = match self.nodes[node].value {
                Value::List(_) => step.parse().ok().and_then(|position| children.nth(position)),
                _ => children.find(|&child| self.key(child) == Some(step)),
            };
            next.unwrap_or(node)
        })
    }
}
