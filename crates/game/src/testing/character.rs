//! Reading and setting the state of the character that a session plays.

use thoi_ports::SessionId;

use super::TestWorld;
use crate::commands::queue;
use crate::items::{Holder, Transfer};
use crate::place::movement;
use crate::player::Player;
use crate::prelude::*;
use crate::skills::xp;

impl TestWorld {
    fn find(&self, session: SessionId) -> Option<PlayerId> {
        let sessions = &self.game.world.sessions;
        sessions[sessions.link_of(session)?].player
    }

    #[track_caller]
    pub(super) fn player(&self, session: SessionId) -> PlayerId {
        self.find(session).expect("the session is in the world")
    }

    #[track_caller]
    pub(crate) fn internals(&mut self, session: SessionId) -> (&mut World, PlayerId) {
        let player = self.player(session);
        (&mut self.game.world, player)
    }

    #[track_caller]
    fn body(&self, session: SessionId) -> &Player {
        &self.game.world.players[self.player(session)]
    }

    /// Changes the world directly to set a scene, and throws away what the player is told of it.
    fn arrange(&mut self, session: SessionId, change: impl FnOnce(&mut World, PlayerId)) {
        let (world, player) = self.internals(session);
        change(world, player);
        self.settle();
        self.frames(session);
    }

    pub fn is_playing(&self, session: SessionId) -> bool {
        self.find(session).is_some()
    }

    #[track_caller]
    pub fn free_slots(&self, session: SessionId) -> u32 {
        Holder::Inventory(self.player(session)).free_slots(&self.game.world)
    }

    /// Whether the character has lines queued, or a step to finish.
    pub fn is_waiting(&self, session: SessionId) -> bool {
        self.find(session).is_some_and(|player| queue::is_waiting(&self.game.world, player))
    }

    /// Whether the character is doing nothing at all.
    pub fn is_idle(&self, session: SessionId) -> bool {
        !self.is_waiting(session) && self.find(session).is_none_or(|id| self.game.world.players[id].action.is_idle())
    }

    pub fn give(&mut self, session: SessionId, item: &str, quantity: u32) {
        let stack =
            Stack::new(self.content().find(item).unwrap_or_else(|| panic!("there is no item {item}")), quantity);
        self.arrange(session, |world, player| Transfer::new().give(player, stack).commit(world).expect("it fits"));
    }

    pub fn set_level(&mut self, session: SessionId, skill: Skill, level: u32) {
        self.arrange(session, |world, player| xp::set_level(world, player, skill, level));
    }

    pub fn teleport(&mut self, session: SessionId, room: u32) {
        let room = RoomId::intern(&room.to_string());
        self.arrange(session, |world, player| {
            movement::teleport(world, player, movement::destination(world, player, room))
        });
    }

    /// How many of an item are in the inventory.
    pub fn count(&self, session: SessionId, item: &str) -> u32 {
        self.body(session).inventory.count(ItemId::intern(item))
    }

    pub fn xp(&self, session: SessionId, skill: Skill) -> Xp {
        self.body(session).skills.xp(skill)
    }

    pub fn level(&self, session: SessionId, skill: Skill) -> u32 {
        self.body(session).level(skill)
    }

    pub fn hitpoints(&self, session: SessionId) -> u32 {
        *self.body(session).hitpoints
    }

    pub fn room(&self, session: SessionId) -> u32 {
        self.body(session).room.number().expect("rooms are numbered")
    }
}
