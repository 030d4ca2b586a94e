//! What the loader needs from each kind of definition.

use schemars::JsonSchema;
use serde::de::DeserializeOwned;

use crate::id::Names;
use crate::{Content, Id, Problems};

/// The rules of one kind of definition.
pub trait Definition: DeserializeOwned + JsonSchema + Send + Sync + Sized + 'static {
    /// Rules that need only this file. The part that an error points at is left out, and on a
    /// reload the file keeps its last good version.
    fn validate(&self, _problems: &mut Problems) {}

    /// Rules that need other files. These are reported, but the definition loads as written.
    /// References to things that don't exist are found without any code here.
    fn check(&self, _content: &Content, _problems: &mut Problems) {}

    /// What `content[id]` gives once the definition is gone.
    fn placeholder(_id: Id<Self>) -> Option<Self> {
        None
    }

    /// Definitions that exist even without a file.
    fn built_in() -> Vec<(Id<Self>, Self)> {
        Vec::new()
    }
}

/// A definition with a folder of its own. The list in `kinds.rs` implements this.
pub trait Kind: Definition {
    const INDEX: usize;
    const FOLDER: &'static str;
    const NOUN: &'static str;
    /// Whether ids are numbers.
    const NUMBERED: bool;
    /// The name under which serde sees this kind's ids.
    const REFERENCE: &'static str;

    fn names() -> &'static Names;
}
