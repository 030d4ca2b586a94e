//! What makes a definition invalid, and what stands in for one that is gone.
//!
//! Each block states its own rules once, and they apply wherever the block appears.

mod combat;
mod items;
mod logic;
mod making;
mod mobs;
mod places;
mod rewards;
mod shared;
mod skills;
mod stories;

use super::parts::{Walk, each_part};
use crate::*;

pub(super) trait Rules {
    /// Rules that need only this block.
    fn validate(&self, _problems: &mut Problems) {}

    /// Rules that need other files.
    fn check(&self, _content: &Content, _problems: &mut Problems) {}
}

/// Applies a rule to every part. Paths are spelt out only for the parts that break it.
fn apply(root: &impl Walk, problems: &mut Problems, rule: impl Fn(&dyn Rules, &mut Problems)) {
    let mut found = Vec::new();
    each_part(root, |path, part| {
        rule(part.rules(), &mut Problems::new(&mut found));
        for problem in found.drain(..) {
            problems.at(path).adopt(problem);
        }
    });
}

macro_rules! definitions {
    ($($kind:ident { $($extra:item)* })*) => {$(
        impl Definition for $kind {
            fn validate(&self, problems: &mut Problems) {
                apply(self, problems, |part, problems| part.validate(problems));
            }

            fn check(&self, content: &Content, problems: &mut Problems) {
                apply(self, problems, |part, problems| part.check(content, problems));
            }

            $($extra)*
        }
    )*};
}

definitions! {
    Room {
        fn placeholder(id: RoomId) -> Option<Self> {
            Some(Self { name: format!("Room {id}"), ..Self::default() })
        }
    }
    Item {
        fn placeholder(id: ItemId) -> Option<Self> {
            Some(Self { name: id.to_string(), ..Self::default() })
        }

        fn built_in() -> Vec<(ItemId, Self)> {
            let name = "credits".into();
            let money = Self { name, value: 1, stackable: true, tradeable: true, ..Self::default() };
            vec![(ItemId::credits(), money)]
        }
    }
    Object {
        fn placeholder(id: ObjectId) -> Option<Self> {
            Some(Self { name: id.to_string(), ..Self::default() })
        }
    }
    Mob {
        fn placeholder(id: MobId) -> Option<Self> {
            Some(Self { name: id.to_string(), hitpoints: 1, ..Self::default() })
        }
    }
    Behavior {}
    DropTable {}
    Hazard {}
    Module {}
    Tech {}
    Course {}
    Quest {}
    Help {}
    Scenario {}
}
