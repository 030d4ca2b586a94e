//! The cape that level 99 earns.

use crate::items::{self, Holder, Transfer};
use crate::prelude::*;

/// A cape that can't be carried goes to the bank, where it can't be lost.
pub fn bestow(world: &mut World, player: PlayerId, skill: Skill) {
    let Some(cape) = world.content.skill_cape(skill) else { return };
    let name = crate::phrase::the(items::name(&world.content, cape));
    world.tell(player, text!["You have mastered ", skill.name(), ", and ", name, " is yours."]);
    if items::room_for(world, player, cape) == 0
        && Transfer::new().give(Holder::Bank(player), cape).commit(world).is_ok()
    {
        return world.tell(player, "Your hands are full, so it is in your bank.");
    }
    items::receive(world, player, cape.into());
}
