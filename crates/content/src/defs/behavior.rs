//! Blocks that several objects and mobs share.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::{BehaviorId, Content, Gather, Mob, Object, Station, Talk, Toggle};

/// A `gather`, `use`, `talk` or `toggle` block in a file of its own.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename = "$tag:type", rename_all = "snake_case")]
#[schemars(tag = "type", rename = "Behavior")]
pub enum Behavior {
    Gather(Arc<Gather>),
    Use(Arc<Station>),
    Talk(Arc<Talk>),
    Toggle(Arc<Toggle>),
}

/// The blocks that an object or mob has in its own file, and the behaviour that it names.
pub struct Blocks<'a> {
    pub(super) gather: Option<&'a Arc<Gather>>,
    pub(super) station: Option<&'a Arc<Station>>,
    pub(super) talk: Option<&'a Arc<Talk>>,
    pub(super) toggle: Option<&'a Arc<Toggle>>,
    pub(super) behavior: Option<BehaviorId>,
}

/// An object or a mob.
pub trait Behaves {
    fn blocks(&self) -> Blocks<'_>;
}

macro_rules! behaves {
    ($($owner:ty),+) => {$(
        impl Behaves for $owner {
            fn blocks(&self) -> Blocks<'_> {
                Blocks {
                    gather: self.gather.as_ref(),
                    station: self.station.as_ref(),
                    talk: self.talk.as_ref(),
                    toggle: self.toggle.as_ref(),
                    behavior: self.behavior,
                }
            }
        }
    )+};
}

behaves!(Object, Mob);

impl<T: Behaves> Behaves for Arc<T> {
    fn blocks(&self) -> Blocks<'_> {
        T::blocks(self)
    }
}

macro_rules! resolvers {
    ($($field:ident: $block:ty = $variant:ident;)+) => {
        impl Content {$(
            /// The owner's own block, or else that of its behaviour.
            pub fn $field<'a>(&'a self, owner: &'a impl Behaves) -> Option<&'a Arc<$block>> {
                let blocks = owner.blocks();
                blocks.$field.or_else(|| match &**self.get(blocks.behavior?)? {
                    Behavior::$variant(block) => Some(block),
                    _ => None,
                })
            }
        )+}
    };
}

resolvers! {
    gather: Gather = Gather;
    station: Station = Use;
    talk: Talk = Talk;
    toggle: Toggle = Toggle;
}
