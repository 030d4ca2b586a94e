//! YAML files in; diagnostics and an immutable, indexed world out.

mod content;
pub mod defs;
mod id;
mod kind;
mod kinds;
mod markup;
mod problems;
mod shape;
mod suggest;

pub use content::Content;
pub use defs::*;
pub use id::Id;
pub use kind::{Definition, Kind};
pub use kinds::*;
pub use markup::{ColorSchema, Markup};
pub use problems::{Problem, Problems, Severity};
pub use shape::{OneOrMany, ScalarOrList, ScalarOrMap};
