//! Look-ups worked out once for each load.
//!
//! What comes from rooms is patched room by room. The rest is small, and is rebuilt whenever
//! something that it reads has changed.

mod groups;
mod links;
mod lookups;
mod owner;
mod places;
mod recipes;
mod unlocks;

use std::sync::Arc;

pub use links::{Link, SourceKind, UseKind};
pub(crate) use lookups::Vocabulary;
pub use owner::Owner;
pub use recipes::Craft;
pub use unlocks::{Unlock, UnlockKind};

use crate::*;

#[derive(Clone, Default)]
pub(crate) struct Index {
    places: Arc<places::Places>,
    lookups: Arc<lookups::Lookups>,
    recipes: Arc<recipes::Recipes>,
    unlocks: Arc<unlocks::Unlocks>,
    links: Arc<links::Links>,
}

impl Content {
    /// Brings the indexes up to date, given the content that this was made from.
    pub(crate) fn reindex(&mut self, older: &Content) {
        let rooms = self.changed::<Room>(older);
        self.index = older.index.clone();
        places::Places::patch(self, older, &rooms);
        let is_home = |content: &Content, id| content.get::<Room>(id).is_some_and(|room| room.home.is_some());
        let homes_changed = rooms.iter().any(|&id| is_home(self, id) || is_home(older, id));
        if homes_changed || self.things_differ(older) {
            self.index.lookups = Arc::new(lookups::Lookups::build(self));
            self.index.recipes = Arc::new(recipes::Recipes::build(self));
            self.index.unlocks = Arc::new(unlocks::Unlocks::build(self));
            self.index.links = Arc::new(links::Links::build(self));
        }
    }

    fn things_differ(&self, older: &Content) -> bool {
        macro_rules! any_changed {
            ($($kind:ty),+) => { $(!self.changed::<$kind>(older).is_empty())||+ };
        }
        any_changed!(Item, Object, Mob, Behavior, DropTable, Hazard, Module, Tech, Course, Quest)
    }
}
