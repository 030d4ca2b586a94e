//! The one way that items and credits enter or leave what a player holds.

use super::container::{Container, slots_for};
use crate::prelude::*;
use crate::refusal::Refusal;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holder {
    Inventory(PlayerId),
    Bank(PlayerId),
    /// The cupboards of the player's own home.
    Home(PlayerId),
}

impl From<PlayerId> for Holder {
    fn from(player: PlayerId) -> Self {
        Self::Inventory(player)
    }
}

impl Holder {
    fn player(self) -> PlayerId {
        let (Self::Inventory(player) | Self::Bank(player) | Self::Home(player)) = self;
        player
    }

    fn noun(self) -> &'static str {
        match self {
            Self::Inventory(_) => "inventory",
            Self::Bank(_) => "bank",
            Self::Home(_) => "storage",
        }
    }

    pub fn contents(self, world: &World) -> &Container {
        match self {
            Self::Inventory(player) => &world.players[player].inventory,
            Self::Bank(player) => &world.players[player].bank,
            Self::Home(player) => &world.players[player].stored,
        }
    }

    fn contents_mut(self, world: &mut World) -> &mut Container {
        match self {
            Self::Inventory(player) => &mut world.players.edit(player).inventory,
            Self::Bank(player) => &mut world.players.edit(player).bank,
            Self::Home(player) => &mut world.players.edit(player).stored,
        }
    }

    /// Outside the inventory, everything stacks.
    fn slots_for(self, content: &Content, stack: Stack) -> u64 {
        match self {
            Self::Inventory(_) => slots_for(content, stack).into(),
            Self::Bank(_) | Self::Home(_) => slots_for(content, stack).min(1).into(),
        }
    }

    pub fn free_slots(self, world: &World) -> u32 {
        let capacity = match self {
            Self::Inventory(_) => world.rules.inventory_slots,
            Self::Bank(_) => world.rules.bank_slots,
            Self::Home(player) => crate::skills::home::storage::capacity(world, player),
        };
        let used: u64 = self.contents(world).iter().map(|stack| self.slots_for(&world.content, stack)).sum();
        u64::from(capacity).saturating_sub(used) as u32
    }
}

/// How many more of an item would fit.
pub fn room_for(world: &World, holder: impl Into<Holder>, item: ItemId) -> u32 {
    let holder = holder.into();
    let held = holder.contents(world).count(item);
    let slots = |quantity| holder.slots_for(&world.content, Stack::new(item, quantity));
    match holder.free_slots(world) {
        free if slots(2) > 1 => free,
        0 if held == 0 && slots(1) > 0 => 0,
        _ => u32::MAX - held,
    }
}

struct Movement {
    holder: Holder,
    item: ItemId,
    taken: u64,
    given: u64,
}

/// Changes that happen together or not at all. What is taken makes room for what is given.
///
/// Refusals are worded for the player whom the transfer names first.
#[derive(Default)]
#[must_use]
pub struct Transfer(Vec<Movement>);

impl Transfer {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn take(mut self, holder: impl Into<Holder>, stack: impl Into<Stack>) -> Self {
        let stack = stack.into();
        self.movement(holder.into(), stack.item).taken += u64::from(stack.quantity);
        self
    }

    pub fn give(mut self, holder: impl Into<Holder>, stack: impl Into<Stack>) -> Self {
        let stack = stack.into();
        self.movement(holder.into(), stack.item).given += u64::from(stack.quantity);
        self
    }

    pub fn take_all(
        self,
        holder: impl Into<Holder> + Copy,
        stacks: impl IntoIterator<Item = impl Into<Stack>>,
    ) -> Self {
        stacks.into_iter().fold(self, |transfer, stack| transfer.take(holder, stack))
    }

    pub fn give_all(
        self,
        holder: impl Into<Holder> + Copy,
        stacks: impl IntoIterator<Item = impl Into<Stack>>,
    ) -> Self {
        stacks.into_iter().fold(self, |transfer, stack| transfer.give(holder, stack))
    }

    fn movement(&mut self, holder: Holder, item: ItemId) -> &mut Movement {
        let at = self.0.iter().position(|each| each.holder == holder && each.item == item).unwrap_or_else(|| {
            self.0.push(Movement { holder, item, taken: 0, given: 0 });
            self.0.len() - 1
        });
        &mut self.0[at]
    }

    /// Whether `commit` would succeed now.
    pub fn check(&self, world: &World) -> Outcome {
        self.results(world).map(drop)
    }

    pub fn commit(self, world: &mut World) -> Outcome {
        for (holder, stack) in self.results(world)? {
            holder.contents_mut(world).set(stack);
        }
        Ok(())
    }

    /// What each holder would be left with, of the items that change.
    fn results(&self, world: &World) -> Outcome<Vec<(Holder, Stack)>> {
        let mut results = Vec::with_capacity(self.0.len());
        let mut growth: Vec<(Holder, i64)> = Vec::new();
        for &Movement { holder, item, taken, given } in &self.0 {
            let before = Stack::new(item, holder.contents(world).count(item));
            let Some(left) = u64::from(before.quantity).checked_sub(taken) else {
                return Err(self.shortage(world, holder, before, taken));
            };
            let Ok(quantity) = u32::try_from(left + given) else {
                refuse![self.whose(world, holder), " can't hold that many."];
            };
            let after = Stack::new(item, quantity);
            let slots = |stack| holder.slots_for(&world.content, stack) as i64;
            match growth.iter_mut().find(|(other, _)| *other == holder) {
                Some((_, more)) => *more += slots(after) - slots(before),
                None => growth.push((holder, slots(after) - slots(before))),
            }
            results.extend((after != before).then_some((holder, after)));
        }
        for (holder, more) in growth.into_iter().filter(|&(_, more)| more > 0) {
            match (more - i64::from(holder.free_slots(world)), more) {
                (..=0, _) => {}
                (_, 1) => refuse![self.whose(world, holder), " is full."],
                (short, _) => {
                    let needed = crate::phrase::count(short.unsigned_abs(), "more free slot");
                    refuse![self.whose(world, holder), " is too full: that needs ", needed, "."]
                }
            }
        }
        Ok(results)
    }

    fn is_own(&self, holder: Holder) -> bool {
        self.0[0].holder.player() == holder.player()
    }

    fn whose(&self, world: &World, holder: Holder) -> Text {
        let owner = if self.is_own(holder) { text!["Your"] } else { text![*world.players[holder.player()].name, "'s"] };
        text![owner, " ", holder.noun()]
    }

    fn shortage(&self, world: &World, holder: Holder, held: Stack, needed: u64) -> Refusal {
        let needed = super::counted(&world.content, Stack::new(held.item, needed.try_into().unwrap_or(u32::MAX)));
        match held.quantity {
            _ if !self.is_own(holder) => refusal![*world.players[holder.player()].name, " doesn't have ", needed, "."],
            0 => refusal!["You need ", needed, "."],
            some => refusal!["You need ", needed, ", and have ", Grouped(some.into()), "."],
        }
    }
}
