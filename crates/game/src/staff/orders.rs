//! Changes to an account, whether it is online or not. Each returns what it did, in words.

use crate::account::{self, AccountId, StaffRole};
use crate::boundary::{AdminOrder, Request, Ticket};
use crate::prelude::*;
use crate::session;

/// Carries out an order from `thoi admin`.
pub fn carry_out(world: &mut World, ticket: Ticket, order: AdminOrder) {
    let name = order.account().to_owned();
    with_named_account(world, &name, move |world, found| {
        let result = found.map(|id| match order {
            AdminOrder::Grant { role, .. } => grant(world, id, role),
            AdminOrder::ResetPassword { hash, .. } => reset_password(world, id, hash),
            AdminOrder::Ban { reason, .. } => ban(world, id, &reason),
            AdminOrder::Unban { .. } => unban(world, id),
        });
        let after = if result.is_ok() { world.saves.next_record() } else { 0 };
        world.host.requests.push(Request::AdminDone { ticket, after, result });
    });
}

/// Finds the account with this name, or else the one that owns the character with it.
pub fn with_named_account(
    world: &mut World,
    typed: &str,
    then: impl FnOnce(&mut World, Result<AccountId, String>) + 'static,
) {
    let name = match Name::parse(typed) {
        Ok(name) => name,
        Err(problem) => return then(world, Err(problem)),
    };
    account::with_account(world, &name.clone(), move |world, found| {
        let missing = format!("There is no account named {name}.");
        let owner = world.roster.find(&name.key()).map(|id| world.shared.roster[&id].account.clone());
        match (found.transpose(), owner) {
            (Some(found), _) => then(world, found),
            (None, None) => then(world, Err(missing)),
            (None, Some(owner)) => {
                account::with_account(world, &owner, |world, found| {
                    then(world, found.and_then(|id| id.ok_or(missing)))
                });
            }
        }
    });
}

pub fn grant(world: &mut World, id: AccountId, role: StaffRole) -> String {
    *world.accounts.edit(id).role = role;
    format!("{} now has the role {}.", *world.accounts[id].name, role.name())
}

fn reset_password(world: &mut World, id: AccountId, hash: String) -> String {
    *world.accounts.edit(id).password_hash = hash;
    expel(world, id, &text!["Your password has been reset. Log in again with the new one."]);
    format!("{} has a new password.", *world.accounts[id].name)
}

pub fn ban(world: &mut World, id: AccountId, reason: &str) -> String {
    let reason = PlayerText::new(reason);
    expel(world, id, &text!["This account is banned. ", reason]);
    *world.accounts.edit(id).banned = Some(reason);
    format!("{} is banned.", *world.accounts[id].name)
}

pub fn unban(world: &mut World, id: AccountId) -> String {
    *world.accounts.edit(id).banned = None;
    format!("{} is not banned.", *world.accounts[id].name)
}

/// Closes every session of an account.
fn expel(world: &mut World, account: AccountId, why: &Text) {
    for link in world.sessions.links() {
        if world.sessions[link].account == Some(account) {
            world.sessions.write(link, why);
            session::close(world, link);
        }
    }
}
