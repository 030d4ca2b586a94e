//! Keeping order, and handing out roles.

use super::{online, orders};
use crate::account::{AccountId, StaffRole};
use crate::commands::args::split_word;
use crate::name::split_leading;
use crate::player::presence;
use crate::prelude::*;
use crate::{phrase, session};

const DEFAULT_MUTE_MINUTES: u32 = 60;

/// Admins can act on anyone. Other staff, only on those below them.
fn outranks(actor: StaffRole, other: StaffRole) -> bool {
    actor > other || actor == StaffRole::Admin
}

pub fn kick(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let (other, reason) = online(world, args)?;
    if !outranks(world.role(player), world.role(other)) {
        refuse!["Their role is not below yours."];
    }
    world.tell(player, text![*world.players[other].name, " is kicked."]);
    world.tell(other, Role::Warning.paint(text!["A moderator has disconnected you. ", PlayerText::new(reason)]));
    world.players[other].link.into_iter().for_each(|link| session::close(world, link));
    presence::leave_soon(world, other);
    Ok(())
}

/// Finds the account named at the front of a line, and has `act` change it and say what it did.
fn on_account(
    world: &mut World,
    player: PlayerId,
    line: &str,
    act: impl FnOnce(&mut World, AccountId, &str) -> Result<String, String> + 'static,
) -> Outcome {
    // An account need not have a character of its own name, so failing that it is one word.
    let (name, rest) = match split_leading(line, |key| world.roster.find(key).map(|_| key.to_owned())) {
        Some((name, rest)) => (name, rest.to_owned()),
        None if line.is_empty() => refuse!["Name a character or an account."],
        None => (split_word(line).0.to_owned(), split_word(line).1.to_owned()),
    };
    let role = world.role(player);
    orders::with_named_account(world, &name, move |world, found| {
        let done = found.and_then(|account| match outranks(role, *world.accounts[account].role) {
            true => act(world, account, &rest),
            false => Err("Their role is not below yours.".to_owned()),
        });
        world.tell(player, done.unwrap_or_else(|problem| problem));
    });
    Ok(())
}

pub fn ban(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    on_account(world, player, args, |world, id, reason| Ok(orders::ban(world, id, reason)))
}

pub fn unban(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    on_account(world, player, args, |world, id, _| Ok(orders::unban(world, id)))
}

pub fn grant(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    on_account(world, player, args, |world, id, role| Ok(orders::grant(world, id, role.parse()?)))
}

pub fn mute(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    on_account(world, player, args, |world, id, minutes| {
        let minutes = if minutes.is_empty() { Ok(DEFAULT_MUTE_MINUTES) } else { minutes.parse() };
        let seconds = u64::from(minutes.map_err(|_| "Give a name and a number of minutes.")?) * 60;
        *world.accounts.edit(id).muted_until = Some(world.unix_seconds() + seconds);
        Ok(format!("{} is muted for {}.", *world.accounts[id].name, phrase::duration(seconds)))
    })
}

pub fn unmute(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    on_account(world, player, args, |world, id, _| {
        *world.accounts.edit(id).muted_until = None;
        Ok(format!("{} is not muted.", *world.accounts[id].name))
    })
}

pub fn broadcast(world: &mut World, _: PlayerId, args: &str) -> Outcome {
    if args.is_empty() {
        refuse!["Broadcast what?"];
    }
    super::announce(world, text![PlayerText::new(args)]);
    Ok(())
}
