//! Chooses an enum's variant by looking at the node, where serde's own ways would lose positions.
//!
//! The enum's serde name asks for it:
//! - `$shape`: `Scalar`, `List` or `Map` by what was written, or else `Other`.
//! - `$tag:KEY`: the variant named by that key of the map.
//! - `$has:KEY,KEY`: `With` for a map with any of the keys, `Without` for another map, or `Scalar`.

use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeSeed, Deserializer, Error, Visitor};

use super::de::{Fields, Reader};
use super::fault::Fault;
use super::reading::State;
use super::tree::Value;

impl<'r> Reader<'r> {
    /// The variant that this node holds, unless it should be a bare word.
    pub fn variant(self, enum_name: &'static str, variants: Fields) -> Result<Option<Variant<'r>>, Fault> {
        let name = match (enum_name.split_once(':'), self.value()) {
            (Some(("$tag", key)), _) => return self.tagged(key, variants).map(Some),
            (Some(("$has", keys)), Value::Map(_)) => {
                let has = keys.split(',').any(|key| self.tree.field(self.node, key).is_some());
                if has { "With" } else { "Without" }
            }
            (Some(("$has", _)), _) => "Scalar",
            _ if enum_name == "$shape" => self.shape(variants),
            (_, Value::Map(entries)) if entries.len() == 1 => {
                let name = self.tree.key(entries[0]).unwrap_or_default();
                return Ok(Some(Variant { name, inner: Self { node: entries[0], tag: None, ..self } }));
            }
            _ => return Ok(None),
        };
        Ok(Some(Variant { name, inner: self }))
    }

    fn shape(self, variants: Fields) -> &'static str {
        let shape = match self.value() {
            _ if self.tree.is_null(self.node) && variants.contains(&"List") => "List",
            Value::Scalar { .. } => "Scalar",
            Value::List(_) => "List",
            Value::Map(_) => "Map",
        };
        let fits = |variant: &&str| *variant == shape || *variant == "Other";
        // With no fit, reading it as the shortest form gives the most useful error.
        variants.iter().copied().find(fits).unwrap_or(variants[0])
    }

    fn tagged(self, key: &'static str, variants: Fields) -> Result<Variant<'r>, Fault> {
        let tag = self.tree.field(self.node, key).filter(|&tag| self.states[tag] != State::LeftOut);
        let Some(node) = tag else {
            let hint = format!("add `{key}:` with one of `{}`", variants.join("`, `"));
            return Err(Fault { hint: Some(hint), ..Fault::missing_field(key) });
        };
        let name = Self { node, ..self }.scalar("one word").map_err(|fault| fault.at(node))?;
        if !variants.contains(&name) {
            return Err(Fault::unknown_variant(name, variants).at(node));
        }
        Ok(Variant { name, inner: Self { tag, ..self } })
    }
}

pub(super) struct Variant<'r> {
    name: &'r str,
    inner: Reader<'r>,
}

impl<'de, 'r> de::EnumAccess<'de> for Variant<'r> {
    type Error = Fault;
    type Variant = Reader<'r>;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Reader<'r>), Fault> {
        Ok((seed.deserialize(StrDeserializer::<Fault>::new(self.name))?, self.inner))
    }
}

impl<'de> de::VariantAccess<'de> for Reader<'_> {
    type Error = Fault;

    fn unit_variant(self) -> Result<(), Fault> {
        de::Deserialize::deserialize(self)
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Fault> {
        seed.deserialize(self).map_err(|fault| fault.at(self.node))
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Fault> {
        self.deserialize_seq(visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: Fields, visitor: V) -> Result<V::Value, Fault> {
        self.deserialize_struct("", fields, visitor)
    }
}
