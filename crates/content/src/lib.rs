//! YAML files in; diagnostics and an immutable, indexed world out.

mod content;
mod id;
mod kind;
mod problems;
mod shape;
mod suggest;

pub use content::Content;
pub use id::Id;
pub use kind::{Definition, Kind};
pub use problems::{Problem, Problems, Severity};
pub use shape::{OneOrMany, ScalarOrList, ScalarOrMap};
