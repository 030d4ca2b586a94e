//! What makes a definition invalid, and what stands in for one that is gone.

use crate::*;

impl Definition for Room {
    fn placeholder(id: RoomId) -> Option<Self> {
        Some(Self {
            name: format!("Room {id}"),
            ..Self::default()
        })
    }
}

impl Definition for Item {
    fn placeholder(id: ItemId) -> Option<Self> {
        Some(Self {
            name: id.to_string(),
            ..Self::default()
        })
    }

    fn built_in() -> Vec<(ItemId, Self)> {
        let credits = Self {
            name: "credits".into(),
            value: 1,
            stackable: true,
            tradeable: true,
            ..Self::default()
        };
        vec![(ItemId::credits(), credits)]
    }
}

impl Definition for Object {
    fn placeholder(id: ObjectId) -> Option<Self> {
        Some(Self {
            name: id.to_string(),
            ..Self::default()
        })
    }
}

impl Definition for Mob {
    fn placeholder(id: MobId) -> Option<Self> {
        Some(Self {
            name: id.to_string(),
            hitpoints: 1,
            ..Self::default()
        })
    }
}

impl Definition for Behavior {}
impl Definition for DropTable {}
impl Definition for Hazard {}
impl Definition for Module {}
impl Definition for Tech {}
impl Definition for Course {}
impl Definition for Quest {}
impl Definition for Help {}
impl Definition for Scenario {}
