//! The two sides of a fight, and the claims that keep it one against one.

use super::foe;
use crate::place::things::{self, ThingId};
use crate::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opponent {
    Mob(ThingId),
    Player(PlayerId),
}

/// Both sides of a fight hold one, naming each other.
#[derive(Clone, Copy)]
pub struct Claim {
    by: Opponent,
    until: Tick,
}

impl Opponent {
    /// Whether they are still there for the player to fight. The other methods rely on it.
    pub fn is_beside(self, world: &World, player: PlayerId) -> bool {
        match self {
            Self::Mob(id) => things::within_reach(world, player, id).is_some(),
            Self::Player(id) => world.players.get(id).is_some_and(|it| it.place() == world.players[player].place()),
        }
    }

    pub fn name(self, world: &World) -> Text {
        match self {
            Self::Mob(id) => world.things[id].the_name(),
            Self::Player(id) => text![*world.players[id].name],
        }
    }

    /// Hitpoints now, and at most.
    pub fn health(self, world: &World) -> (u32, u32) {
        match self {
            Self::Mob(id) => (world.things[id].hitpoints, foe::kind(world, id).hitpoints),
            Self::Player(id) => (*world.players[id].hitpoints, world.players[id].max_hitpoints()),
        }
    }

    pub fn is_task(self, world: &World) -> bool {
        matches!(self, Self::Mob(id) if foe::kind(world, id).is_task())
    }

    fn claim(self, world: &World) -> Option<Claim> {
        match self {
            Self::Mob(id) => world.fights.foes.get(&id).filter(|_| world.things.contains_key(id))?.claim,
            Self::Player(id) => world.players.get(id)?.fighter.claim,
        }
    }

    fn set_claim(self, world: &mut World, claim: Claim) {
        match self {
            Self::Mob(id) => foe::state(world, id).claim = Some(claim),
            Self::Player(id) => world.players[id].fighter.claim = Some(claim),
        }
    }

    /// Their own claim, if the other side still holds its half.
    fn shared_claim(self, world: &World) -> Option<Claim> {
        self.claim(world).filter(|claim| claim.by.claim(world).is_some_and(|other| other.by == self))
    }

    /// Who has them in a fight, other than `besides`.
    pub fn rival(self, world: &World, besides: Opponent) -> Option<Opponent> {
        self.shared_claim(world).filter(|claim| claim.by != besides && claim.until > world.now).map(|claim| claim.by)
    }
}

/// Jobs, a boss's summons and everything in a `multi_combat` room are open to all.
pub fn is_one_on_one(world: &World, player: PlayerId, other: Opponent) -> bool {
    let summoned = matches!(other, Opponent::Mob(id) if world.fights.foes.get(&id).is_some_and(|foe| foe.summoned));
    !(summoned || other.is_task(world) || world.content[*world.players[player].room].multi_combat)
}

/// Whether neither is taken up with someone else.
pub fn are_free(world: &World, player: PlayerId, other: Opponent) -> bool {
    let me = Opponent::Player(player);
    !is_one_on_one(world, player, other) || me.rival(world, other).or(other.rival(world, me)).is_none()
}

/// Claims each for the other. Only damage renews a claim, so one that does no harm lapses.
pub fn stake(world: &mut World, player: PlayerId, other: Opponent, damage: u32) {
    let me = Opponent::Player(player);
    let held = me.shared_claim(world).is_some_and(|claim| claim.by == other);
    if (damage > 0 || !held) && is_one_on_one(world, player, other) {
        let until = world.now + world.rules.claim_ticks;
        me.set_claim(world, Claim { by: other, until });
        other.set_claim(world, Claim { by: me, until });
    }
}
