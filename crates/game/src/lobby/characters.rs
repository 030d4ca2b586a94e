//! The menu of an account's characters.

use thoi_ports::{Change, Shelf};

use super::{Step, ask, report_damage, resuming, retry, signed_in};
use crate::account::{self, Found};
use crate::commands::args::split_word;
use crate::player::{Sheet, presence, roster};
use crate::prelude::*;
use crate::save;
use crate::session::{self, LinkId};

pub fn show_menu(world: &mut World, link: LinkId) {
    super::automatic::report(world, link, Ok(()));
    let account = &world.accounts[signed_in(world, link)];
    if account.characters.is_empty() {
        let suggestion = Some(account.name.capitalized());
        return ask(world, link, Step::CharacterName { suggestion });
    }
    let mut menu = text![Role::Title.paint("Your characters")];
    for (name, number) in account.characters.iter().zip(1u32..) {
        menu.line(thoi_text::link(number.to_string(), text!["  ", number, ". ", name]));
    }
    menu.line(text![
        "Type a number to play, ",
        command("new"),
        " for another character, delete NAME, or ",
        command("quit"),
        "."
    ]);
    if let Some(name) = &*account.last_played {
        menu.push(text![" Enter alone plays ", name, "."]);
    }
    world.sessions.write(link, menu);
    ask(world, link, Step::CharacterMenu);
}

pub fn choose(world: &mut World, link: LinkId, line: &str) {
    let account = &world.accounts[signed_in(world, link)];
    let find = |typed: &str| {
        let numbered = typed.parse::<usize>().ok().and_then(|n| account.characters.get(n.checked_sub(1)?));
        numbered.or_else(|| account.characters.iter().find(|name| name.as_str().eq_ignore_ascii_case(typed))).cloned()
    };
    let (word, rest) = split_word(line);
    let word = word.to_ascii_lowercase();
    let chosen = match word.as_str() {
        "" => account.last_played.clone(),
        "delete" => find(rest),
        _ => find(line),
    };
    match (word.as_str(), chosen) {
        ("quit", _) => {
            world.sessions.write(link, "Goodbye.");
            session::close(world, link);
        }
        ("new", _) if rest.is_empty() => ask(world, link, Step::CharacterName { suggestion: None }),
        ("new", _) => name_new(world, link, rest, None),
        ("delete", Some(name)) => ask(world, link, Step::ConfirmDelete(name)),
        (_, Some(name)) => play(world, link, name),
        (_, None) => back_to_menu(world, link, "That is not one of your characters."),
    }
}

fn back_to_menu(world: &mut World, link: LinkId, message: impl Piece) {
    world.sessions.write(link, message);
    show_menu(world, link);
}

pub fn name_new(world: &mut World, link: LinkId, typed: &str, suggestion: Option<Name>) {
    match (Name::parse(typed), suggestion) {
        (Ok(name), _) => create(world, link, &name),
        (_, Some(name)) if typed.is_empty() => create(world, link, &name),
        (_, None) if typed.is_empty() => show_menu(world, link),
        (Err(problem), suggestion) => retry(world, link, problem, Step::CharacterName { suggestion }),
    }
}

/// Staff commands take the name of an account or a character, so one name must never lead to two accounts.
pub fn create(world: &mut World, link: LinkId, name: &Name) {
    let wanted = name.capitalized();
    let found = move |world: &mut World, namesake: Found| {
        let is_own_or_none = namesake.is_ok_and(|found| found.is_none_or(|account| account == signed_in(world, link)));
        if is_own_or_none { create_if_free(world, link, wanted) } else { refuse_taken(world, link, &wanted) }
    };
    account::with_account(world, name, resuming(link, found));
}

fn create_if_free(world: &mut World, link: LinkId, name: Name) {
    if world.roster.find(&name.key()).is_some() {
        return refuse_taken(world, link, &name);
    }
    // The roster does not know of a file that an operator has copied in.
    let doc = name.doc(Shelf::Characters);
    let loaded = move |world: &mut World, existing: Result<Option<_>, _>| {
        let account = signed_in(world, link);
        let limit = world.limits.characters_per_account;
        if !matches!(existing, Ok(None)) || world.roster.find(&name.key()).is_some() {
            refuse_taken(world, link, &name);
        } else if world.accounts[account].characters.len() >= limit {
            back_to_menu(world, link, text!["An account can have ", limit, " characters. Delete one first."]);
        } else {
            world.accounts.edit(account).characters.push(name.clone());
            let sheet = Sheet::starting(world, name, account);
            presence::enter(world, link, sheet, presence::Arrival::FirstTime);
        }
    };
    save::load(world, doc, resuming(link, loaded));
}

fn refuse_taken(world: &mut World, link: LinkId, name: &Name) {
    retry(world, link, text!["The name ", name, " is taken."], Step::CharacterName { suggestion: None });
}

pub fn play(world: &mut World, link: LinkId, name: Name) {
    // The file of a character who is online is behind the game, so it is not read.
    if take_over(world, link, &name) {
        return;
    }
    let doc = name.doc(Shelf::Characters);
    let loaded = move |world: &mut World, loaded: Result<Option<_>, String>| {
        if take_over(world, link, &name) {
            return;
        }
        let doc = name.doc(Shelf::Characters);
        let sheet = loaded
            .and_then(|parts| parts.ok_or_else(|| format!("{doc} is missing")))
            .and_then(|parts| Sheet::read(doc, parts))
            .and_then(|sheet| sheet.checked(world, signed_in(world, link)));
        match sheet {
            Ok(sheet) => presence::enter(world, link, sheet, presence::Arrival::Returning),
            Err(damage) => report_damage(world, link, &damage, Step::CharacterMenu),
        }
    };
    save::load(world, doc, resuming(link, loaded));
}

/// False if the character is not in the world.
fn take_over(world: &mut World, link: LinkId, name: &Name) -> bool {
    let Some(player) = world.players.find(&name.key()) else { return false };
    if world.players[player].account == signed_in(world, link) {
        presence::take_over(world, link, player);
    } else {
        back_to_menu(world, link, text![name, " belongs to another account."]);
    }
    true
}

pub fn confirm_delete(world: &mut World, link: LinkId, name: &Name, typed: &str) {
    let account = signed_in(world, link);
    let doc = name.doc(Shelf::Characters);
    let listed = world.roster.find(&name.key());
    let owner = listed.map(|id| world.shared.roster[&id].account.key());
    let message = if !name.as_str().eq_ignore_ascii_case(typed) {
        text!["That was not the name, so ", name, " is kept."]
    } else if world.players.find(&name.key()).is_some() || world.loads.is_loading(&doc) {
        text![name, " is in the world. Log them out first."]
    } else {
        // Only the owner's menu deletes the file. Any other just forgets the name.
        if owner == Some(world.accounts[account].name.key()) {
            world.saves.pending.push(Change::Delete(doc));
            listed.into_iter().for_each(|id| roster::remove(world, id));
        }
        let account = world.accounts.edit(account);
        account.characters.retain(|other| other != name);
        if account.last_played.as_ref() == Some(name) {
            *account.last_played = account.characters.last().cloned();
        }
        text![name, " is deleted."]
    };
    back_to_menu(world, link, message);
}
