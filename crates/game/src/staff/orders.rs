//! Changes to an account, whether it is online or not.

use crate::account::{self, AccountId};
use crate::boundary::{AdminOrder, Request, Ticket};
use crate::prelude::*;
use crate::session;

/// Carries out an order from `thoi admin`.
pub fn carry_out(world: &mut World, ticket: Ticket, order: AdminOrder) {
    with_named_account(world, order.account(), {
        let order = order.clone();
        move |world, found| {
            let result = found.map(|account| apply(world, account, order));
            let after = if result.is_ok() { world.saves.next_record() } else { 0 };
            world.host.requests.push(Request::AdminDone { ticket, after, result });
        }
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

/// Returns what was done, in words.
pub fn apply(world: &mut World, id: AccountId, order: AdminOrder) -> String {
    let account = world.accounts.edit(id);
    let name = account.name.clone();
    match order {
        AdminOrder::Grant { role, .. } => {
            *account.role = role;
            format!("{name} now has the role {}.", role.name())
        }
        AdminOrder::ResetPassword { hash, .. } => {
            *account.password_hash = hash;
            expel(world, id, &text!["Your password has been reset. Log in again with the new one."]);
            format!("{name} has a new password.")
        }
        AdminOrder::Ban { reason, .. } => {
            *account.banned = Some(PlayerText::new(&reason));
            expel(world, id, &text!["This account is banned. ", PlayerText::new(&reason)]);
            format!("{name} is banned.")
        }
        AdminOrder::Unban { .. } => {
            *account.banned = None;
            format!("{name} is not banned.")
        }
    }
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
