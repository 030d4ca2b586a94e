//! Who may be in a home, and the ways in and out.

use super::{edit, is_built};
use crate::combat;
use crate::place::movement;
use crate::player::CharacterId;
use crate::prelude::*;

/// The public room from which homes are entered.
pub(super) fn doorstep(world: &World) -> RoomId {
    let content = &world.content;
    let mut beyond =
        content.home_rooms().iter().flat_map(|&room| content[room].exits.iter()).map(|(_, exit)| exit.room);
    beyond.find(|&room| content.get(room).is_some_and(|room| room.home.is_none())).unwrap_or(world.rules.respawn_room)
}

fn is_locked(world: &World, owner: CharacterId) -> bool {
    world.shared.homes.get(&owner).is_some_and(|home| home.locked)
}

/// Where a character who was in `place` may be now: there, unless the home has shut or changed.
pub fn admit(world: &World, character: CharacterId, place: Place) -> Place {
    let place = place.leading_to(place.room, &world.content, character);
    let Some(owner) = place.owner else { return place };
    let is_welcome = owner == character || world.shared.roster.contains_key(&owner) && !is_locked(world, owner);
    if is_welcome && is_built(world, place) { place } else { doorstep(world).into() }
}

/// Moves on whoever may no longer be in a place.
pub(super) fn show_out(world: &mut World, place: Place) {
    for player in world.rooms[place].players.clone() {
        let allowed = admit(world, *world.players[player].id, place);
        if allowed != place {
            world.tell(player, "You can't stay there any longer.");
            movement::travel(world, player, allowed, " is shown out.", " arrives.");
        }
    }
}

fn clear_of_guests(world: &mut World, owner: CharacterId) {
    for room in world.content.home_rooms().to_vec() {
        show_out(world, Place { room, owner: Some(owner) });
    }
}

pub(super) fn set_locked(world: &mut World, player: PlayerId, locked: bool) {
    let owner = *world.players[player].id;
    edit(world, owner, |home| home.locked = locked);
    world.tell(
        player,
        if locked { "Your home is locked, and only you can be in it." } else { "Your home is open to visitors." },
    );
    clear_of_guests(world, owner);
}

/// For a character who has been deleted, and is off the roster.
pub fn demolish(world: &mut World, owner: CharacterId) {
    world.shared.homes.remove(&owner);
    clear_of_guests(world, owner);
}

pub fn visit(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let content = &world.content;
    if args.is_empty() {
        refuse!["Visit whom? Name a player, or type ", command("home"), " to see your own."];
    }
    let Some(owner) = world.roster.find(&args.to_lowercase()) else { refuse!["Nobody is called \"", args, "\"."] };
    let (name, here) = (world.shared.roster[&owner].name.clone(), *world.players[player].room);
    let is_inside = content[here].home.is_some();
    let entrance = |from: RoomId| content[from].exits.iter().find(|(_, exit)| content[exit.room].home.is_some());
    let from = if is_inside { doorstep(world) } else { here };
    let Some((way, _)) = entrance(from) else {
        refuse!["Homes are visited from ", Role::RoomName.paint(&content[doorstep(world)].name), "."];
    };
    let place = Place { room: movement::open_exit(world, player, from, way)?.room, owner: Some(owner) };
    if admit(world, *world.players[player].id, place) != place {
        refuse![name, "'s home is locked."];
    }
    combat::require_unlocked(world, player, "go visiting")?;
    movement::travel(world, player, place, " goes visiting.", " comes to call.");
    Ok(())
}
