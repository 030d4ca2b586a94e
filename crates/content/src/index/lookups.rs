//! Things by the type names that other definitions call them by.

use super::groups::Groups;
use crate::*;

#[derive(Default)]
pub(crate) struct Lookups {
    tools: Groups<String, ItemId>,
    stations: Groups<String, ObjectId>,
    patches: Groups<String, ObjectId>,
    furniture: Groups<String, ObjectId>,
    ammo: Groups<String, ItemId>,
    lenders: Groups<String, ObjectId>,
    spots: Groups<String, RoomId>,
    capes: Groups<Skill, ItemId>,
    courses: Groups<ObjectId, (CourseId, usize)>,
    scrap: Vec<ItemId>,
    crop_cures: Vec<ItemId>,
}

/// A kind of name that builders make up, and that must match between files.
#[derive(Clone, Copy)]
pub(crate) enum Vocabulary {
    Tools,
    LentTools,
    Stations,
    Patches,
    Spots,
}

impl Lookups {
    pub(super) fn build(content: &Content) -> Self {
        let mut lookups = Self::default();
        for (id, item) in content.all::<Item>() {
            lookups.add_item(id, item);
        }
        for (id, object) in content.all::<Object>() {
            lookups.add_object(id, object);
        }
        for (id, course) in content.all::<Course>() {
            for (position, &obstacle) in course.obstacles.iter().enumerate() {
                lookups.courses.add(obstacle, (id, position));
            }
        }
        for &id in content.home_rooms() {
            for spot in content[id].home.iter().flat_map(|home| &home.spots) {
                lookups.spots.add(spot.clone(), id);
            }
        }
        lookups
    }

    fn add_item(&mut self, id: ItemId, item: &Item) {
        if let Some(tool_type) = &item.tool_type {
            self.tools.add(tool_type.clone(), id);
        }
        for weapon_type in &item.ammo_for {
            self.ammo.add(weapon_type.clone(), id);
        }
        if let Some(skill) = item.skill_cape {
            self.capes.add(skill, id);
        }
        self.crop_cures.extend(item.cures_crops.then_some(id));
        self.scrap.extend(item.scrap_grade.map(|_| id));
    }

    fn add_object(&mut self, id: ObjectId, object: &Object) {
        for station_type in &object.station_type {
            self.stations.add(station_type.clone(), id);
        }
        for tool_type in &object.lends_tools {
            self.lenders.add(tool_type.clone(), id);
        }
        if let Some(patch) = &object.patch {
            self.patches.add(patch.kind.clone(), id);
        }
        if let Some(furniture) = &object.furniture {
            self.furniture.add(furniture.spot.clone(), id);
        }
    }
}

/// Every list here is in id order.
impl Content {
    pub fn tools_of_type(&self, tool_type: &str) -> &[ItemId] {
        self.index.lookups.tools.get(tool_type)
    }

    pub fn stations_of_type(&self, station_type: &str) -> &[ObjectId] {
        self.index.lookups.stations.get(station_type)
    }

    pub fn patches_of_type(&self, patch_type: &str) -> &[ObjectId] {
        self.index.lookups.patches.get(patch_type)
    }

    pub fn furniture_for(&self, spot: &str) -> &[ObjectId] {
        self.index.lookups.furniture.get(spot)
    }

    pub fn ammo_for(&self, weapon_type: &str) -> &[ItemId] {
        self.index.lookups.ammo.get(weapon_type)
    }

    /// The items that rigs take.
    pub fn scrap(&self) -> &[ItemId] {
        &self.index.lookups.scrap
    }

    pub fn crop_cures(&self) -> &[ItemId] {
        &self.index.lookups.crop_cures
    }

    pub fn skill_cape(&self, skill: Skill) -> Option<ItemId> {
        self.index.lookups.capes.get(&skill).first().copied()
    }

    /// The course that an obstacle is in, and its place there. `None` for a shortcut.
    pub fn course_of(&self, obstacle: ObjectId) -> Option<(CourseId, usize)> {
        self.index.lookups.courses.get(&obstacle).first().copied()
    }

    /// The names of one kind that something in this world answers to.
    pub(crate) fn vocabulary(&self, vocabulary: Vocabulary) -> Vec<&str> {
        fn names<V>(groups: &Groups<String, V>) -> Vec<&str> {
            groups.keys().map(String::as_str).collect()
        }
        let lookups = &self.index.lookups;
        match vocabulary {
            Vocabulary::Tools => names(&lookups.tools),
            Vocabulary::LentTools => [names(&lookups.tools), names(&lookups.lenders)].concat(),
            Vocabulary::Stations => names(&lookups.stations),
            Vocabulary::Patches => names(&lookups.patches),
            Vocabulary::Spots => names(&lookups.spots),
        }
    }
}
