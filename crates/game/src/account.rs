//! Accounts, held in memory only while something is using them.

use std::collections::BTreeMap;
use std::ops::Index;
use std::str::FromStr;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use slotmap::{SlotMap, new_key_type};
use thoi_ports::{Change, DocId, Shelf};

use crate::boundary::Request;
use crate::prelude::*;
use crate::save::{self, document};

new_key_type! { pub struct AccountId; }

/// Each role can do all that the ones before it can.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StaffRole {
    #[default]
    Player,
    Moderator,
    Builder,
    Admin,
}

impl StaffRole {
    pub const ALL: [Self; 4] = [Self::Player, Self::Moderator, Self::Builder, Self::Admin];

    pub fn name(self) -> &'static str {
        match self {
            Self::Player => "player",
            Self::Moderator => "moderator",
            Self::Builder => "builder",
            Self::Admin => "admin",
        }
    }
}

impl FromStr for StaffRole {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|role| role.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| "The roles are player, moderator, builder and admin.".to_owned())
    }
}

document! {
    pub struct Account {
        required {
            name: Name,
            password_hash: String,
            role: StaffRole,
        }
        optional {
            aliases: BTreeMap<String, PlayerText>,
            /// The reason, if banned.
            banned: Option<PlayerText>,
            characters: Vec<Name>,
            last_played: Option<Name>,
            /// Unix time, in seconds.
            muted_until: Option<u64>,
            screen_reader: bool,
        }
    }
}

struct Resident {
    account: Account,
    /// The sessions and characters that are using it.
    holders: u32,
}

#[derive(Default)]
pub struct Accounts {
    residents: SlotMap<AccountId, Resident>,
    by_doc: FxHashMap<DocId, AccountId>,
    touched: Vec<AccountId>,
    writes: u64,
}

impl Accounts {
    pub fn admit(&mut self, account: Account) -> AccountId {
        let doc = account.doc.clone();
        let id = self.residents.insert(Resident { account, holders: 0 });
        self.by_doc.insert(doc, id);
        self.touched.push(id);
        id
    }

    pub fn find(&self, doc: &DocId) -> Option<AccountId> {
        self.by_doc.get(doc).copied()
    }

    pub fn edit(&mut self, id: AccountId) -> &mut Account {
        self.writes += 1;
        self.touched.push(id);
        &mut self.residents[id].account
    }

    /// Keeps the account in memory past the next flush, until `let_go`.
    pub fn hold(&mut self, id: AccountId) {
        self.residents[id].holders += 1;
    }

    pub fn let_go(&mut self, id: AccountId) {
        self.residents[id].holders -= 1;
        self.touched.push(id);
    }

    pub fn writes(&self) -> u64 {
        self.writes
    }

    pub fn collect(&mut self, changes: &mut Vec<Change>, requests: &mut Vec<Request>) {
        for id in self.touched.drain(..) {
            let Some(resident) = self.residents.get_mut(id) else { continue };
            resident.account.collect(changes);
            if resident.holders == 0 {
                self.by_doc.remove(&resident.account.doc);
                requests.push(Request::Release(resident.account.doc.clone()));
                self.residents.remove(id);
            }
        }
    }
}

impl Index<AccountId> for Accounts {
    type Output = Account;

    fn index(&self, id: AccountId) -> &Account {
        &self.residents[id].account
    }
}

/// `Ok(None)` means that no such account exists; `Err` that its file is damaged.
pub type Found = Result<Option<AccountId>, String>;

/// Finds an account, online or not. The id lasts until the next flush unless it is held.
pub fn with_account(world: &mut World, name: &Name, then: impl FnOnce(&mut World, Found) + 'static) {
    let doc = name.doc(Shelf::Accounts);
    if let Some(id) = world.accounts.find(&doc) {
        return then(world, Ok(Some(id)));
    }
    save::load(world, doc.clone(), move |world, loaded| {
        let found = match (world.accounts.find(&doc), loaded) {
            (Some(id), _) => Ok(Some(id)),
            (None, Ok(Some(parts))) => Account::read(doc, parts).map(|read| Some(world.accounts.admit(read))),
            (None, Ok(None)) => Ok(None),
            (None, Err(damage)) => Err(damage),
        };
        then(world, found);
    });
}
