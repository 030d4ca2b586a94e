//! The rooms that each thing is in.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::parts::{Part, each_part};
use crate::*;

/// A reason for a room to be looked up.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Feature {
    Object(ObjectId),
    Mob(MobId),
    Spawns(ItemId),
    Gives(ItemId),
    Takes(ItemId),
    Wants(ItemId),
    Landmark(String),
    Home,
}

/// Each list is shared with the previous load until it changes.
#[derive(Clone, Default)]
pub(super) struct Places(BTreeMap<Feature, Arc<[RoomId]>>);

fn features(room: Option<&Arc<Room>>) -> BTreeSet<Feature> {
    let mut found = BTreeSet::new();
    let Some(room) = room else { return found };
    found.extend(room.objects.iter().filter_map(ObjectPlacement::id).map(Feature::Object));
    found.extend(room.mobs.iter().map(|mob| Feature::Mob(mob.id)));
    found.extend(room.landmarks.iter().map(|name| Feature::Landmark(name_key(name))));
    found.extend(room.home.as_ref().map(|_| Feature::Home));
    each_part(room, |_, part| match part {
        Part::Spawn(spawn) => found.extend([Feature::Spawns(spawn.id)]),
        Part::Condition(condition) => found.extend(condition.items_wanted().map(Feature::Wants)),
        Part::Effects(effects) => {
            found.extend(effects.give_item.ids().map(Feature::Gives));
            found.extend(effects.take_item.ids().map(Feature::Takes));
        }
        _ => {}
    });
    found
}

impl Places {
    /// `changed` is in order.
    pub(super) fn patch(content: &mut Content, older: &Content, changed: &[RoomId]) {
        #[derive(Default)]
        struct Edit {
            added: Vec<RoomId>,
            removed: Vec<RoomId>,
        }
        let mut edits = BTreeMap::<Feature, Edit>::new();
        for &id in changed {
            let mut before = features(older.get(id));
            for feature in features(content.get(id)) {
                if !before.remove(&feature) {
                    edits.entry(feature).or_default().added.push(id);
                }
            }
            for feature in before {
                edits.entry(feature).or_default().removed.push(id);
            }
        }
        for (feature, Edit { added, removed }) in edits {
            let kept = older.rooms_with(&feature).iter().filter(|id| removed.binary_search(id).is_err());
            let mut rooms: Vec<_> = kept.copied().chain(added).collect();
            rooms.sort();
            let Places(lists) = Arc::make_mut(&mut content.index.places);
            if rooms.is_empty() {
                lists.remove(&feature);
            } else {
                lists.insert(feature, rooms.into());
            }
        }
    }
}

/// Every list of rooms here is in order, and has each room once.
impl Content {
    pub(super) fn rooms_with(&self, feature: &Feature) -> &[RoomId] {
        self.index.places.0.get(feature).map_or(&[], |rooms| rooms)
    }

    pub fn rooms_with_object(&self, object: ObjectId) -> &[RoomId] {
        self.rooms_with(&Feature::Object(object))
    }

    pub fn rooms_with_mob(&self, mob: MobId) -> &[RoomId] {
        self.rooms_with(&Feature::Mob(mob))
    }

    pub fn home_rooms(&self) -> &[RoomId] {
        self.rooms_with(&Feature::Home)
    }

    /// The landmarks that begin with `prefix`, in any case, with their rooms. An exact match is first.
    pub fn landmarks(&self, prefix: &str) -> impl Iterator<Item = (&str, &[RoomId])> + use<'_> {
        let prefix = name_key(prefix);
        let from_prefix = self.index.places.0.range(Feature::Landmark(prefix.clone())..);
        from_prefix.map_while(move |(feature, rooms)| match feature {
            Feature::Landmark(name) if name.starts_with(&prefix) => Some((name.as_str(), &**rooms)),
            _ => None,
        })
    }
}
