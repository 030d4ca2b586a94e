//! Checking a password.

use super::throttle::{Tally, origin};
use super::{Step, characters, report_damage, resuming, retry};
use crate::account::{self, AccountId, Found};
use crate::boundary::Password;
use crate::prelude::*;
use crate::session::{self, LinkId};

pub enum Then {
    Menu,
    /// Go straight in as the last character played.
    Play,
    PlayAs(Name),
}

const TOO_MANY_GUESSES: &str = "There have been too many wrong passwords from your address. Try again later.";

pub fn check(world: &mut World, link: LinkId, name: Name, password: Password, then: Then) {
    let found = move |world: &mut World, found: Found| match found {
        Err(damage) => report_damage(world, link, &damage, Step::First),
        Ok(None) => {
            let problem = text!["There is no account of that name. Type ", command("new"), " to make one."];
            retry(world, link, problem, Step::First);
        }
        Ok(Some(account)) => verify(world, link, account, password, move |world, verdict| match verdict {
            Ok(()) => accept(world, link, account, then),
            Err(problem) => retry(world, link, problem, Step::First),
        }),
    };
    account::with_account(world, &name, resuming(link, found));
}

pub fn verify(
    world: &mut World,
    link: LinkId,
    account: AccountId,
    password: Password,
    then: impl FnOnce(&mut World, Result<(), &'static str>) + 'static,
) {
    let address = origin(world.sessions[link].client.address);
    let tallies = [
        (Tally::Guesses(address), world.limits.wrong_passwords_per_address),
        (Tally::GuessesAt(address, world.accounts[account].name.key()), world.limits.wrong_passwords_per_account),
    ];
    if is_throttled(world, &tallies) {
        return then(world, Err(TOO_MANY_GUESSES));
    }
    let hash = world.accounts[account].password_hash.clone();
    world.accounts.hold(account);
    world.host.verify(password, hash.clone(), move |world, right| {
        // Checked again, or guesses sent all at once would each get an answer.
        let verdict = if is_throttled(world, &tallies) {
            Err(TOO_MANY_GUESSES)
        } else if right && *world.accounts[account].password_hash == hash {
            Ok(())
        } else {
            let expires = world.now + world.ticks_in(world.limits.wrong_password_seconds);
            tallies.into_iter().for_each(|(tally, _)| world.lobby.throttle.add(tally, expires));
            let name = &*world.accounts[account].name;
            world.log(Severity::Warning, format!("wrong password for {name} from {address}"));
            Err("Wrong password.")
        };
        resuming(link, then)(world, verdict);
        world.accounts.let_go(account);
    });
}

fn is_throttled(world: &World, tallies: &[(Tally, u32)]) -> bool {
    tallies.iter().any(|(tally, limit)| world.lobby.throttle.count(tally) >= *limit)
}

pub fn accept(world: &mut World, link: LinkId, account: AccountId, then: Then) {
    if let Some(reason) = &*world.accounts[account].banned {
        world.sessions.write(link, text!["This account is banned. ", reason]);
        super::automatic::report(world, link, Err("This account is banned."));
        return session::close(world, link);
    }
    attach(world, link, account);
    match (then, world.accounts[account].last_played.clone()) {
        (Then::Play, Some(name)) | (Then::PlayAs(name), _) => characters::play(world, link, name),
        _ => characters::show_menu(world, link),
    }
}

pub fn attach(world: &mut World, link: LinkId, account: AccountId) {
    world.accounts.hold(account);
    let session = &mut world.sessions[link];
    session.account = Some(account);
    if *world.accounts[account].screen_reader {
        session.reader_choice = Some(true);
    }
    session::restyle(world, link);
}
