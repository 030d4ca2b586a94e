//! Items lying in rooms.

use serde::{Deserialize, Serialize};

use super::spawns;
use crate::place;
use crate::player::CharacterId;
use crate::player::settings::Toggle;
use crate::prelude::*;

pub type PileId = u64;

const MOST_LISTED: usize = 20;

/// One drop, with its own timers.
#[derive(Serialize, Deserialize)]
pub struct Pile {
    room: RoomId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    home_of: Option<CharacterId>,
    pub item: ItemId,
    pub quantity: u32,
    vanishes_at: Tick,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    reserved: Option<Reservation>,
}

impl Pile {
    fn place(&self) -> Place {
        Place { room: self.room, owner: self.home_of }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Reservation {
    pub character: CharacterId,
    pub until: Tick,
}

/// A pile or a room's spawn, as someone standing there finds it.
#[derive(Clone, Copy)]
pub struct Lying {
    /// `None` for a spawn.
    pub pile: Option<PileId>,
    pub item: ItemId,
    pub quantity: u32,
    pub vanishes_at: Option<Tick>,
    pub reserved: Option<Reservation>,
}

impl Lying {
    /// The reservation that keeps it from this character, if any.
    pub fn barred_to(&self, character: CharacterId) -> Option<Reservation> {
        self.reserved.filter(|reservation| reservation.character != character)
    }
}

/// Leaves a new pile, kept for `keeper` for that many ticks. One that can't be traded is theirs alone.
pub fn put(world: &mut World, place: Place, stack: Stack, keeper: CharacterId, reserve_ticks: u32) {
    if stack.quantity == 0 {
        return;
    }
    let vanishes_at = world.now + world.rules.despawn_ticks.max(reserve_ticks);
    let until = if world.content[stack.item].tradeable { world.now + reserve_ticks } else { vanishes_at };
    let reserved = (until > world.now).then_some(Reservation { character: keeper, until });
    let Stack { item, quantity } = stack;
    let id = world.shared.next_id("pile", 1);
    world
        .shared
        .ground
        .insert(id, Pile { room: place.room, home_of: place.owner, item, quantity, vanishes_at, reserved });
    lay(world, id);
}

fn lay(world: &mut World, id: PileId) {
    let pile = &world.shared.ground[&id];
    let (place, vanishes_at) = (pile.place(), pile.vanishes_at);
    world.rooms[place].piles.push(id);
    place::note_change(world, place);
    world.at(vanishes_at, move |world| take_from_pile(world, id, u32::MAX));
}

pub fn restore(world: &mut World) {
    for id in world.shared.ground.keys().copied().collect::<Vec<_>>() {
        lay(world, id);
    }
}

/// Takes from the ground only. The caller has already given it to someone.
pub fn take(world: &mut World, place: Place, lying: Lying, quantity: u32) {
    match lying.pile {
        Some(id) => take_from_pile(world, id, quantity),
        None => spawns::take(world, place, Stack::new(lying.item, quantity)),
    }
}

fn take_from_pile(world: &mut World, id: PileId, quantity: u32) {
    let Some(pile) = world.shared.ground.edit(&id) else { return };
    pile.quantity = pile.quantity.saturating_sub(quantity);
    let place = pile.place();
    if pile.quantity == 0 {
        world.shared.ground.remove(&id);
        // Ids only grow, so a room's piles are in order.
        let piles = &mut world.rooms[place].piles;
        if let Ok(at) = piles.binary_search(&id) {
            piles.remove(at);
        }
    }
    place::note_change(world, place);
}

/// Spawns, then piles from the oldest. Items whose definitions are gone are left out.
pub fn lying_at(world: &World, place: Place) -> Vec<Lying> {
    let spawned = spawns::at(world, place).map(|Stack { item, quantity }| Lying {
        pile: None,
        item,
        quantity,
        vanishes_at: None,
        reserved: None,
    });
    let dropped = world.rooms[place].piles.iter().map(|id| {
        let &Pile { item, quantity, vanishes_at, reserved, .. } = &world.shared.ground[id];
        let reserved = reserved.filter(|reservation| reservation.until > world.now);
        Lying { pile: Some(*id), item, quantity, vanishes_at: Some(vanishes_at), reserved }
    });
    spawned.chain(dropped).filter(|lying| world.content.has(lying.item)).collect()
}

/// Adds the room's items to a view: in one sentence or, when timers are shown, a row for each pile.
pub fn list(world: &World, player: PlayerId, view: &mut Text) {
    let body = &world.players[player];
    let lying = lying_at(world, body.place());
    if lying.is_empty() {
        return;
    }
    let (despawn, reserve) = (body.settings.is_on(Toggle::Despawn), body.settings.is_on(Toggle::Reserve));
    let name = |stack: Stack| {
        text![link(format!("get {}", world.content[stack.item].name), super::counted(&world.content, stack))]
    };
    if !despawn && !reserve {
        let stacks = totals(&lying);
        let more = (stacks.len() > MOST_LISTED).then(|| text!["more"]);
        let names = stacks.into_iter().take(MOST_LISTED).map(name).chain(more);
        view.line("On the ground: ").push(Text::list(names, "and")).push('.');
        return;
    }
    let mut table = Table::new(&["", "", ""]);
    for lying in lying.iter().take(MOST_LISTED) {
        let vanishing = lying.vanishes_at.filter(|_| despawn).map(|due| text!["gone in ", world.time_until(due)]);
        let reserved = lying.reserved.filter(|_| reserve).map(|reservation| {
            let whose = if reservation.character == *body.id { "yours for " } else { "reserved for " };
            text![whose, world.time_until(reservation.until)]
        });
        table.row([name(Stack::new(lying.item, lying.quantity)), text![vanishing], text![reserved]]);
    }
    view.line("On the ground:").line(table.render(world.layout(player)));
    if lying.len() > MOST_LISTED {
        view.line(text!["And ", lying.len() - MOST_LISTED, " more."]);
    }
}

/// Adds up the piles of each item, in order of first appearance.
pub fn totals(lying: &[Lying]) -> Vec<Stack> {
    let mut positions = rustc_hash::FxHashMap::default();
    let mut stacks: Vec<Stack> = Vec::new();
    for lying in lying {
        let at = *positions.entry(lying.item).or_insert_with(|| {
            stacks.push(Stack::new(lying.item, 0));
            stacks.len() - 1
        });
        stacks[at].quantity = stacks[at].quantity.saturating_add(lying.quantity);
    }
    stacks
}
