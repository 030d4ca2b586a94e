//! A serde `Deserializer` over one node of a tree. The type being read decides what a scalar is.

use std::cell::RefCell;
use std::fmt::Display;
use std::str::FromStr;

use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeSeed, Deserializer, Visitor};

use super::fault::Fault;
use super::reading::State;
use super::syntax::QUOTE_BRACE;
use super::tree::{NodeId, Tree, Value};

pub(super) type Fields = &'static [&'static str];

/// What an attempt saw on its way, whether or not it succeeded.
#[derive(Default)]
pub(super) struct Notes {
    /// Each id, with the folder of its kind.
    pub references: Vec<(NodeId, &'static str)>,
    /// Each unknown field, with the fields it could have been.
    pub unknown: Vec<(NodeId, Fields)>,
}

#[derive(Clone, Copy)]
pub(super) struct Reader<'r> {
    pub tree: &'r Tree<'r>,
    pub states: &'r [State],
    pub notes: &'r RefCell<Notes>,
    pub node: NodeId,
    /// The entry of this map that chose an enum's variant, and is not a field of it.
    pub tag: Option<NodeId>,
}

impl<'r> Reader<'r> {
    fn read<'de, S: DeserializeSeed<'de>>(self, node: NodeId, seed: S) -> Result<S::Value, Fault> {
        seed.deserialize(Self { node, tag: None, ..self }).map_err(|fault| fault.at(node))
    }

    pub fn value(self) -> &'r Value<'r> {
        &self.tree.nodes[self.node].value
    }

    fn mismatch(self, expected: &str, hint: Option<&str>) -> Fault {
        let found = match self.value() {
            _ if self.tree.is_blank(self.node) => "nothing".into(),
            Value::Scalar { text, .. } => format!("`{text}`"),
            Value::List(_) => "a list".into(),
            Value::Map(_) => "a map".into(),
        };
        Fault::new(format!("expected {expected}, found {found}"), hint.map(Into::into))
    }

    pub fn scalar(self, expected: &str) -> Result<&'r str, Fault> {
        let hint = match self.value() {
            _ if self.tree.is_blank(self.node) => "write a value after the colon, or remove the field",
            Value::Scalar { text, .. } => return Ok(text),
            _ => match self.tree.source[self.tree.nodes[self.node].span.start..].chars().next() {
                Some('{') if expected == "text" => QUOTE_BRACE,
                Some('[') if expected == "text" => "quote text that starts with `[`",
                _ => "write one value; if it is text that holds `: `, quote it",
            },
        };
        Err(self.mismatch(expected, Some(hint)))
    }

    fn whole<N: FromStr + Display>(self, least: N, most: N) -> Result<N, Fault> {
        let text = self.scalar("a whole number")?;
        text.parse().map_err(|_| {
            let hint = match text.parse::<f64>() {
                Ok(number) if number.fract() == 0.0 && !text.contains(['.', 'e']) => {
                    format!("it must be from {least} to {most}")
                }
                _ => "write digits only, with no fraction, commas or units".into(),
            };
            self.mismatch("a whole number in range", Some(&hint))
        })
    }

    fn entries(self, fields: Option<Fields>) -> Entries<'r> {
        Entries { reader: self, rest: self.tree.children(self.node).iter(), fields, current: self.node }
    }

    fn map(self, fields: Option<Fields>) -> Result<Entries<'r>, Fault> {
        let hint = match self.value() {
            Value::Map(_) => return Ok(self.entries(fields)),
            _ if self.tree.is_null(self.node) => return Ok(self.entries(fields)),
            Value::List(_) => "remove the `- ` or `[ ]`".into(),
            Value::Scalar { text, .. } if text.contains(':') => "put a space after the colon".into(),
            Value::Scalar { .. } => {
                let example = fields.and_then(|fields| fields.first()).unwrap_or(&"name");
                format!("write it as `{{{example}: ...}}`")
            }
        };
        Err(self.mismatch("`field: value` pairs", Some(&hint)))
    }
}

fn boolean(text: &str) -> Option<bool> {
    match text {
        "true" | "True" | "TRUE" => Some(true),
        "false" | "False" | "FALSE" => Some(false),
        _ => None,
    }
}

fn finite(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

macro_rules! whole_numbers {
    ($($method:ident $visit:ident $type:ty),*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
            visitor.$visit(self.whole(<$type>::MIN, <$type>::MAX)?)
        }
    )*};
}

macro_rules! same_as {
    ($target:ident: $($method:ident($($unused:ty),*)),*) => {$(
        fn $method<V: Visitor<'de>>(self, $(_: $unused,)* visitor: V) -> Result<V::Value, Fault> {
            self.$target(visitor)
        }
    )*};
}

impl<'de> Deserializer<'de> for Reader<'_> {
    type Error = Fault;

    whole_numbers!(
        deserialize_u8 visit_u8 u8, deserialize_u16 visit_u16 u16, deserialize_u32 visit_u32 u32,
        deserialize_u64 visit_u64 u64, deserialize_i8 visit_i8 i8, deserialize_i16 visit_i16 i16,
        deserialize_i32 visit_i32 i32, deserialize_i64 visit_i64 i64
    );
    same_as!(deserialize_f64: deserialize_f32());
    same_as!(deserialize_str: deserialize_string(), deserialize_identifier(), deserialize_bytes(), deserialize_byte_buf());
    same_as!(deserialize_seq: deserialize_tuple(usize), deserialize_tuple_struct(&'static str, usize));
    same_as!(deserialize_any: deserialize_unit(), deserialize_unit_struct(&'static str));

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let text = match self.value() {
            Value::List(_) => return self.deserialize_seq(visitor),
            Value::Map(_) => return self.deserialize_map(visitor),
            Value::Scalar { plain: false, .. } => return self.deserialize_str(visitor),
            _ if self.tree.is_null(self.node) => return visitor.visit_unit(),
            Value::Scalar { text, .. } => text,
        };
        if let Some(truth) = boolean(text) {
            visitor.visit_bool(truth)
        } else if matches!(text.as_bytes(), [b'0', b'0'..=b'9', ..]) {
            self.deserialize_str(visitor)
        } else if let Ok(number) = text.parse() {
            visitor.visit_u64(number)
        } else if let Ok(number) = text.parse() {
            visitor.visit_i64(number)
        } else if let Some(number) = finite(text).filter(|_| text.contains('.')) {
            visitor.visit_f64(number)
        } else {
            self.deserialize_str(visitor)
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let text = self.scalar("`true` or `false`")?;
        let wrong = || {
            let hint = match text.to_lowercase().as_str() {
                "no" | "n" | "off" | "0" => "did you mean `false`?",
                "yes" | "y" | "on" | "1" => "did you mean `true`?",
                _ => "write one of those two words",
            };
            self.mismatch("`true` or `false`", Some(hint))
        };
        visitor.visit_bool(boolean(text).ok_or_else(wrong)?)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let wrong = || self.mismatch("a number", Some("write digits only, such as 3 or 0.25"));
        visitor.visit_f64(finite(self.scalar("a number")?).ok_or_else(wrong)?)
    }

    fn deserialize_char<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let wrong = |_| self.mismatch("one character", Some("keep just one"));
        visitor.visit_char(self.scalar("one character")?.parse().map_err(wrong)?)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let text = self.scalar("text")?;
        match self.states[self.node] {
            State::Literal => visitor.visit_str(&text.replace('{', "{{")),
            _ => visitor.visit_str(text),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        if self.tree.is_null(self.node) { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, name: &'static str, visitor: V) -> Result<V::Value, Fault> {
        let Some(folder) = name.strip_prefix("$id:") else {
            return visitor.visit_newtype_struct(self);
        };
        let id = visitor.visit_str::<Fault>(self.scalar("an id")?)?;
        self.notes.borrow_mut().references.push((self.node, folder));
        Ok(id)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        if matches!(self.value(), Value::List(_)) || self.tree.is_null(self.node) {
            return visitor.visit_seq(self.entries(None));
        }
        Err(self.mismatch("a list", Some("put it in `[ ]`, or start each entry's line with `- `")))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_map(self.map(None)?)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: Fields,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        visitor.visit_map(self.map(Some(fields))?)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: Fields,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        match self.variant(name, variants)? {
            Some(variant) => visitor.visit_enum(variant),
            None => visitor.visit_enum(StrDeserializer::new(self.scalar("one word")?)),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_unit()
    }
}

/// The entries of a list or map, without those left out.
struct Entries<'r> {
    reader: Reader<'r>,
    rest: std::slice::Iter<'r, NodeId>,
    fields: Option<Fields>,
    current: NodeId,
}

impl Entries<'_> {
    fn advance(&mut self) -> Option<NodeId> {
        let Reader { tree, states, notes, tag, .. } = self.reader;
        for &node in self.rest.by_ref().filter(|&&node| states[node] != State::LeftOut && Some(node) != tag) {
            match self.fields.zip(tree.key(node)) {
                Some((fields, key)) if !fields.contains(&key) => notes.borrow_mut().unknown.push((node, fields)),
                _ => {
                    self.current = node;
                    return Some(node);
                }
            }
        }
        None
    }
}

impl<'de> de::SeqAccess<'de> for Entries<'_> {
    type Error = Fault;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Fault> {
        self.advance().map(|node| self.reader.read(node, seed)).transpose()
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.rest.len())
    }
}

impl<'de> de::MapAccess<'de> for Entries<'_> {
    type Error = Fault;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Fault> {
        let key = self.advance().and_then(|node| self.reader.tree.nodes[node].key);
        key.map(|key| self.reader.read(key, seed)).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Fault> {
        self.reader.read(self.current, seed)
    }
}
