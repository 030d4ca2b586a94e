//! What builders write in YAML to make the world react: flags, conditions and effects.

pub mod condition;
pub mod effects;
pub mod flags;
