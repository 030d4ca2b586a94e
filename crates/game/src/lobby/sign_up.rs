//! Making an account, and with it a first character of the same name.

use thoi_ports::Shelf;

use super::throttle::{Tally, origin};
use super::{Purpose, Step, ask, characters, new_password, resuming, retry, sign_in};
use crate::account::{self, Account, Found, StaffRole};
use crate::boundary::Password;
use crate::prelude::*;
use crate::session::LinkId;

const SECONDS_IN_AN_HOUR: u32 = 3600;

pub fn choose_name(world: &mut World, link: LinkId, typed: &str) {
    match Name::parse(typed) {
        Ok(name) => if_free(world, link, name, Step::NewAccountName, move |world, name| {
            ask(world, link, Step::NewPassword(Purpose::SignUp(name)));
        }),
        Err(_) if typed.trim().is_empty() => ask(world, link, Step::First),
        Err(problem) => retry(world, link, problem, Step::NewAccountName),
    }
}

/// `create NAME PASSWORD`.
pub fn at_once(world: &mut World, link: LinkId, name: Name, password: Password) {
    if !password.is_long_enough() {
        return retry(world, link, new_password::too_short(), Step::First);
    }
    if_free(world, link, name, Step::First, move |world, name| finish(world, link, name, password));
}

pub fn finish(world: &mut World, link: LinkId, name: Name, password: Password) {
    let hashed = move |world: &mut World, hash| {
        // Someone else may have taken the name in the meantime.
        if_free(world, link, name, Step::First, move |world, name| create(world, link, name, hash));
    };
    world.host.hash(password, resuming(link, hashed));
}

fn if_free(
    world: &mut World,
    link: LinkId,
    name: Name,
    otherwise: Step,
    then: impl FnOnce(&mut World, Name) + 'static,
) {
    let address = origin(world.sessions[link].client.address);
    let wanted = name.clone();
    let found = move |world: &mut World, found: Found| {
        let made = world.lobby.throttle.count(&Tally::NewAccounts(address));
        if !address.is_loopback() && made >= world.limits.new_accounts_per_address {
            let problem = "Too many accounts have been made from your address this hour. Try again later.";
            retry(world, link, problem, Step::First);
        } else if found != Ok(None) || world.roster.find(&name.key()).is_some() {
            retry(world, link, text!["The name ", name, " is taken."], otherwise);
        } else {
            then(world, name);
        }
    };
    account::with_account(world, &wanted, resuming(link, found));
}

fn create(world: &mut World, link: LinkId, name: Name, hash: String) {
    let address = origin(world.sessions[link].client.address);
    let expires = world.now + world.ticks_in(SECONDS_IN_AN_HOUR);
    world.lobby.throttle.add(Tally::NewAccounts(address), expires);
    world.log(Severity::Info, format!("new account {name} from {address}"));
    let account = Account::new(name.doc(Shelf::Accounts), name.clone(), hash, StaffRole::Player);
    let account = world.accounts.admit(account);
    sign_in::attach(world, link, account);
    characters::create(world, link, &name);
}
