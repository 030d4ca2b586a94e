//! YAML files in; diagnostics and an immutable, indexed world out.

mod checks;
mod content;
pub mod defs;
mod diagnostic;
pub mod edit;
pub mod formulas;
mod grid;
mod id;
mod index;
mod kind;
mod kinds;
mod load;
mod markup;
mod problems;
mod schema;
mod shape;
mod suggest;
pub mod yaml;

pub use content::Content;
pub use defs::*;
pub use diagnostic::{Code, Diagnostic};
pub use grid::{Cell, Grid};
pub use id::Id;
pub use index::{Craft, Link, Owner, SourceKind, Unlock, UnlockKind, UseKind};
pub use kind::{Definition, Kind};
pub use kinds::*;
pub use load::{Files, Loaded, Loader, Options, Progress};
pub use markup::{ColorSchema, Markup};
pub use problems::{Problem, Problems, Severity};
pub use schema::schemas;
pub use shape::OneOrMany;
use shape::{ScalarOrList, ScalarOrMap};
