//! Coloured text and colours as fields of a definition.

use std::borrow::Cow;
use std::fmt;
use std::ops::Deref;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{self, Deserialize, Deserializer, Visitor};
use thoi_text::{Piece, Text, parse_markup};

/// A string whose `{spec}text{/}` markup was parsed at load.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Markup(Text);

impl Markup {
    /// Text taken as it is, with no markup.
    pub fn literal(piece: impl Piece) -> Self {
        let mut text = Text::new();
        text.push(piece);
        Self(text)
    }
}

impl Deref for Markup {
    type Target = Text;

    fn deref(&self) -> &Text {
        &self.0
    }
}

impl Piece for Markup {
    fn append_to(&self, text: &mut Text) {
        self.0.append_to(text);
    }
}

impl<'de> Deserialize<'de> for Markup {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(MarkupVisitor)
    }
}

struct MarkupVisitor;

impl Visitor<'_> for MarkupVisitor {
    type Value = Markup;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("text")
    }

    /// YAML's `|` and `>` blocks end in a line break that nobody means to print.
    fn visit_str<E: de::Error>(self, source: &str) -> Result<Markup, E> {
        parse_markup(source.trim_end_matches('\n'))
            .map(Markup)
            .map_err(|error| E::custom(format_args!("{}\n{}", error.message, error.hint)))
    }
}

impl JsonSchema for Markup {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "Markup".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": ["string", "number"] })
    }
}

/// Describes a `ColorSpec` field to editors: `#[schemars(with = "Option<ColorSchema>")]`.
pub struct ColorSchema;

impl JsonSchema for ColorSchema {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "Color".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": ["string", "number"], "examples": ["C4", "27 bold", "E7 bg:11"] })
    }
}
