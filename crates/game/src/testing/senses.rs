//! What a player can tell of their own character and room, for bots that would otherwise parse it from text.

use thoi_content::{Condition, MobId, ObjectId, Owner};
use thoi_ports::SessionId;

use super::TestWorld;
use crate::combat::{assassin, foe};
use crate::items::ground;
use crate::place::things;
use crate::prelude::*;
use crate::script::condition;
use crate::skills::farming::{Bed, Stage};

/// A read-only view for one character. It shows nothing that a command wouldn't.
#[derive(Clone, Copy)]
pub struct Senses<'a> {
    world: &'a World,
    player: PlayerId,
}

impl TestWorld {
    #[track_caller]
    pub fn senses(&self, session: SessionId) -> Senses<'_> {
        Senses { world: &self.game.world, player: self.player(session) }
    }

    /// The ticks since the game began.
    pub fn now(&self) -> u64 {
        self.game.world.now.0
    }
}

fn counted(stack: Stack) -> (ItemId, u32) {
    (stack.item, stack.quantity)
}

impl<'a> Senses<'a> {
    pub fn room(self) -> RoomId {
        *self.world.players[self.player].room
    }

    pub fn carried(self) -> impl Iterator<Item = (ItemId, u32)> + 'a {
        self.world.players[self.player].inventory.iter().map(counted)
    }

    pub fn worn(self) -> impl Iterator<Item = (ItemId, u32)> + 'a {
        self.world.players[self.player].equipment.stacks().map(counted)
    }

    pub fn banked(self) -> impl Iterator<Item = (ItemId, u32)> + 'a {
        self.world.players[self.player].bank.iter().map(counted)
    }

    pub fn on_the_ground(self) -> impl Iterator<Item = ItemId> {
        ground::lying_at(self.world, self.world.players[self.player].place()).into_iter().map(|lying| lying.item)
    }

    /// The mobs and shared objects here, in order, each with whether it has anything left to give.
    pub fn things(self) -> impl Iterator<Item = (Owner, bool)> + 'a {
        things::around(self.world, self.player).filter_map(|(_, thing)| {
            let owner = thing.mob_id().map(Owner::Mob).or(thing.object_id().map(Owner::Object))?;
            Some((owner, thing.empty_until.is_none()))
        })
    }

    pub fn is_under_attack(self) -> bool {
        foe::attackers(self.world, self.player).next().is_some()
    }

    pub fn is_jacked_in(self) -> bool {
        crate::hacking::is_jacked_in(self.world, self.player)
    }

    /// Whether a numbered menu is waiting for an answer.
    pub fn has_menu(self) -> bool {
        self.world.players[self.player].menu.is_some()
    }

    pub fn contract(self) -> Option<MobId> {
        assassin::contracted_mob(self.world, self.player)
    }

    /// How the character's crop is doing, if they have one in that patch.
    pub fn crop(self, room: RoomId, patch: ObjectId) -> Option<Stage> {
        let planting = self.world.players[self.player].plots.get(Bed { room, patch }).planting?;
        Some(planting.stage(self.world.unix_ms))
    }

    pub fn meets(self, condition: Option<&Condition>) -> bool {
        condition::allows(self.world, self.player, condition)
    }
}
