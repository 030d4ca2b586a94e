//! Text to tree, within limits. With `syntax`, the only code that knows the YAML parser.

use std::ops::Range;

use rustc_hash::FxHashMap;
use serde_saphyr::granit_parser::{Event, Options, Parser, ScalarStyle, Span};

use super::syntax;
use super::tree::{Node, NodeId, Tree, Value};
use crate::diagnostic::{Code, Finding};

pub const MAX_FILE_BYTES: usize = 1 << 20;
const MAX_DEPTH: usize = 64;
const MAX_VALUES: usize = 100_000;
const USUAL_VALUES: usize = 64;

pub(crate) fn too_large() -> Finding {
    Finding::new(Code::Limit, 0..0, "this file is larger than 1 MiB")
        .hint("a file holds one thing; move shared parts into behaviors or drop tables")
}

pub(crate) fn parse(source: &str) -> Result<Tree<'_>, Finding> {
    if source.len() > MAX_FILE_BYTES {
        return Err(too_large());
    }
    let mut builder = Builder { nodes: Vec::with_capacity(USUAL_VALUES), ..Builder::default() };
    let mut options = Options::default();
    options.set_emit_comments(false);
    for event in Parser::new_from_str_with_options(source, options) {
        let (event, span) = event.map_err(|error| syntax::explain(&error, source))?;
        builder.take(event, span)?;
    }
    if builder.nodes.is_empty() {
        builder.add(Value::Scalar { text: "".into(), plain: true }, 0..0, 0)?;
    }
    Ok(Tree { source, nodes: builder.nodes })
}

#[derive(Default)]
struct Builder<'a> {
    nodes: Vec<Node<'a>>,
    /// The lists and maps that have begun and not ended.
    open: Vec<NodeId>,
    /// A key that is waiting for its value.
    key: Option<NodeId>,
    anchors: FxHashMap<usize, NodeId>,
    copied_bytes: usize,
}

impl<'a> Builder<'a> {
    fn take(&mut self, event: Event<'a>, span: Span) -> Result<(), Finding> {
        let bytes = span.byte_range().unwrap_or_default();
        if event.tag().is_some_and(|tag| tag.is_custom()) {
            let tag = span.tag_span().and_then(|tag| tag.byte_range()).unwrap_or(bytes);
            return Err(
                Finding::new(Code::Syntax, tag, "YAML takes this for a tag").hint("quote text that starts with `!`")
            );
        }
        match event {
            Event::Scalar { value, style, anchor_id, .. } => {
                let plain = matches!(style, ScalarStyle::Plain { .. });
                let omitted = matches!(style, ScalarStyle::Plain { implicit: true, .. });
                let text = if omitted { "".into() } else { value };
                self.add(Value::Scalar { text, plain }, bytes, anchor_id)?;
            }
            Event::SequenceStart { anchor_id, .. } => self.add(Value::List(Vec::new()), bytes, anchor_id)?,
            Event::MappingStart { anchor_id, .. } => self.add(Value::Map(Vec::new()), bytes, anchor_id)?,
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => self.close(bytes.end),
            Event::Alias { anchor_id, .. } => self.alias(anchor_id, bytes)?,
            _ => {}
        }
        Ok(())
    }

    fn add(&mut self, value: Value<'a>, span: Range<usize>, anchor: usize) -> Result<(), Finding> {
        let id = self.nodes.len();
        let parent = self.open.last().copied();
        let scalar = matches!(value, Value::Scalar { .. });
        if parent.is_none() && id > 0 {
            return match value {
                Value::Scalar { text, .. } if text.is_empty() => Ok(()),
                _ => Err(Finding::new(Code::Syntax, span, "this file holds a second document")
                    .hint("one file is one thing: move what follows `---` to a file of its own")),
            };
        }
        self.within_limits(&span)?;
        let key = self.key.take();
        match parent.map(|parent| &mut self.nodes[parent].value) {
            Some(Value::Map(_)) if key.is_none() && scalar => self.key = Some(id),
            Some(Value::Map(_)) if key.is_none() => return Err(syntax::key_is_not_text(span)),
            Some(Value::Map(children) | Value::List(children)) => children.push(id),
            _ => {}
        }
        if let Some(key) = key {
            self.nodes[key].parent = Some(id);
        }
        if anchor != 0 {
            self.anchors.insert(anchor, id);
        }
        if !scalar {
            self.open.push(id);
        }
        self.nodes.push(Node { value, span, parent, key });
        Ok(())
    }

    fn within_limits(&self, span: &Range<usize>) -> Result<(), Finding> {
        let (message, hint) = if self.open.len() >= MAX_DEPTH {
            (format!("this is nested more than {MAX_DEPTH} levels deep"), "flatten it")
        } else if self.nodes.len() >= MAX_VALUES || self.copied_bytes > MAX_FILE_BYTES {
            let message = "this file holds too much, counting what its aliases copy";
            (message.into(), "keep a file under 100,000 keys and values, and copies under 1 MiB")
        } else {
            return Ok(());
        };
        Err(Finding::new(Code::Limit, span.clone(), message).hint(hint))
    }

    fn close(&mut self, end: usize) {
        if let Some(node) = self.open.pop() {
            self.nodes[node].span.end = end;
        }
    }

    fn alias(&mut self, anchor: usize, span: Range<usize>) -> Result<(), Finding> {
        match self.anchors.get(&anchor) {
            Some(&original) if !self.open.contains(&original) => {
                self.copy(original).map_err(|finding| Finding { span, ..finding })
            }
            _ => Err(Finding::new(Code::Syntax, span, "this alias is inside the thing it copies")
                .hint("move it out, or write the value in full")),
        }
    }

    fn copy(&mut self, original: NodeId) -> Result<(), Finding> {
        let Node { value, span, .. } = self.nodes[original].clone();
        let (empty, children) = match value {
            Value::List(children) => (Value::List(Vec::new()), children),
            Value::Map(children) => (Value::Map(Vec::new()), children),
            Value::Scalar { ref text, .. } => {
                self.copied_bytes += text.len();
                return self.add(value, span, 0);
            }
        };
        self.add(empty, span.clone(), 0)?;
        for child in children {
            if let Some(key) = self.nodes[child].key {
                self.copy(key)?;
            }
            self.copy(child)?;
        }
        self.close(span.end);
        Ok(())
    }
}
