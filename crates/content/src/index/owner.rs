//! A definition of any kind that players meet.

use crate::parts::{Part, each_part};
use crate::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Owner {
    Item(ItemId),
    Object(ObjectId),
    Mob(MobId),
    Module(ModuleId),
    Tech(TechId),
    Course(CourseId),
    Quest(QuestId),
    Hazard(HazardId),
    Room(RoomId),
}

impl Owner {
    /// Its name, or its id if it is gone.
    pub fn name(self, content: &Content) -> &str {
        macro_rules! names {
            ($($kind:ident),+) => {
                match self {
                    $(Owner::$kind(id) => content.get(id).map_or(id.as_str(), |found| &found.name),)+
                }
            };
        }
        names!(Item, Object, Mob, Module, Tech, Course, Quest, Hazard, Room)
    }

    /// The rooms where it is found, in order. Empty for things that have no place.
    pub fn rooms<'a>(&'a self, content: &'a Content) -> &'a [RoomId] {
        match self {
            Owner::Room(room) => std::slice::from_ref(room),
            Owner::Object(object) => content.rooms_with_object(*object),
            Owner::Mob(mob) => content.rooms_with_mob(*mob),
            Owner::Course(course) => {
                let first = content.get(*course).and_then(|course| course.obstacles.first());
                first.map_or(&[], |&obstacle| content.rooms_with_object(obstacle))
            }
            _ => &[],
        }
    }
}

/// Every part of everything but ordinary rooms, with what it belongs to.
pub(super) fn each_owned_part<'a>(content: &'a Content, mut visit: impl FnMut(Owner, Part<'a>)) {
    macro_rules! walk_all {
        ($($kind:ident),+) => {$(
            for (id, definition) in content.all::<$kind>() {
                each_part(definition, |_, part| visit(Owner::$kind(id), part));
            }
        )+};
    }
    walk_all!(Item, Module, Tech, Course, Quest, Hazard);
    for (id, object) in content.all::<Object>() {
        content.each_part_of(object, |part| visit(Owner::Object(id), part));
    }
    for (id, mob) in content.all::<Mob>() {
        content.each_part_of(mob, |part| visit(Owner::Mob(id), part));
    }
    for &id in content.home_rooms() {
        each_part(&content[id].home, |_, part| visit(Owner::Room(id), part));
    }
}
