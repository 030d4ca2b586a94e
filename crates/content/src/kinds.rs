//! The one list of the kinds of definition.

use crate::defs::*;
use crate::id::Names;
use crate::load::AnyKind;
use crate::{Id, Kind};

macro_rules! kinds {
    ($($kind:ident, $id:ident, $folder:literal, $noun:literal, numbered: $numbered:literal;)*) => {
        enum Index { $($kind),* }

        pub(crate) static KINDS: &[AnyKind] = &[$(AnyKind::of::<$kind>()),*];

        $(
            pub type $id = Id<$kind>;

            impl Kind for $kind {
                const INDEX: usize = Index::$kind as usize;
                const FOLDER: &'static str = $folder;
                const NOUN: &'static str = $noun;
                const NUMBERED: bool = $numbered;
                const REFERENCE: &'static str = concat!("$id:", $folder);

                fn names() -> &'static Names {
                    static NAMES: Names = Names::new();
                    &NAMES
                }
            }
        )*
    };
}

kinds! {
    Room, RoomId, "rooms", "room", numbered: true;
    Item, ItemId, "items", "item", numbered: false;
    Object, ObjectId, "objects", "object", numbered: false;
    Mob, MobId, "mobs", "mob", numbered: false;
    Behavior, BehaviorId, "behaviors", "behavior", numbered: false;
    DropTable, DropTableId, "drops", "drop table", numbered: false;
    Hazard, HazardId, "hazards", "hazard", numbered: false;
    Module, ModuleId, "modules", "module", numbered: false;
    Tech, TechId, "techs", "tech", numbered: false;
    Course, CourseId, "courses", "course", numbered: false;
    Quest, QuestId, "quests", "quest", numbered: false;
    Help, HelpId, "help", "help page", numbered: false;
    Scenario, ScenarioId, "tests", "test", numbered: false;
}
