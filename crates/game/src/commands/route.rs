//! Decides what a line means where the player is now, and carries it out.

use super::args::{lowercase, split_word};
use super::menu::{self, Menu};
use super::{Class, Command};
use crate::account::StaffRole;
use crate::boundary::Request;
use crate::prelude::*;
use crate::refusal::Refusal;
use crate::script::quests;
use crate::{activity, guard, hacking};

pub enum Route<'a> {
    Command(&'static Command, &'a str),
    Hack { is_move: bool },
    Menu(usize),
    Blank,
    Unknown(&'a str),
}

impl Route<'_> {
    pub fn class(&self) -> Class {
        match self {
            Self::Command(row, _) => row.class,
            Self::Hack { is_move: true } | Self::Menu(_) => Class::Active,
            Self::Hack { is_move: false } | Self::Blank | Self::Unknown(_) => Class::Instant,
        }
    }
}

pub fn route<'a>(world: &World, player: PlayerId, line: &'a str) -> Route<'a> {
    let line = line.trim();
    if let Some(is_move) = hacking::claims(world, player, line) {
        return Route::Hack { is_move };
    }
    if let Some(choice) = world.players[player].menu.as_ref().and_then(|menu| menu.choice_for(line)) {
        return Route::Menu(choice);
    }
    if line.is_empty() {
        return Route::Blank;
    }
    let (word, args) = line.strip_prefix('\'').map_or_else(|| split_word(line), |said| ("say", said.trim()));
    let (name, role) = (lowercase(word), world.role(player));
    let answer = crate::combat::boss::claim(world, player, line);
    if let Some(row) = answer.or_else(|| crate::skills::agility::claim(world, player, &name, args)) {
        return Route::Command(row, line);
    }
    match world.commands.named(&name, role).or_else(|| world.commands.abbreviated(&name, role)) {
        Some(row) => Route::Command(row, args),
        None => Route::Unknown(word),
    }
}

pub fn run(world: &mut World, player: PlayerId, route: Route, line: &str) {
    world.sessions.answering_locally = matches!(route, Route::Command(row, _) if row.local);
    guard::attempt(world, player, |world| carry_out(world, player, route, line));
    world.sessions.answering_locally = false;
}

pub fn carry_out(world: &mut World, player: PlayerId, route: Route, line: &str) -> Outcome {
    let active = route.class() == Class::Active;
    let action_before = world.players[player].action.serial();
    let outcome = match route {
        Route::Command(row, args) => run_command(world, player, row, args),
        Route::Hack { .. } => hacking::take_line(world, player, line.trim()),
        Route::Menu(choice) => menu::choose(world, player, choice),
        Route::Blank => {
            world.players[player].link.into_iter().for_each(|link| world.sessions.reprompt(link));
            Ok(())
        }
        Route::Unknown(word) => Err(unknown(world, player, word)),
    };
    outcome.map_err(|refusal| offer_alternatives(world, player, line, refusal))?;
    if active && world.players[player].action.serial() == action_before {
        activity::stop(world, player);
    }
    Ok(())
}

fn run_command(world: &mut World, player: PlayerId, row: &Command, args: &str) -> Outcome {
    if row.class == Class::Active {
        menu::withdraw_question(world, player);
    }
    let who = (row.role > StaffRole::Player).then(|| world.players[player].name.clone());
    (row.run)(world, player, args)?;
    quests::note_command(world, player, row);
    if let Some(who) = who {
        let entry = format!("{who}: {} {args}", row.name());
        world.host.requests.push(Request::Audit(entry.trim_end().to_owned()));
    }
    Ok(())
}

fn unknown(world: &World, player: PlayerId, word: &str) -> Refusal {
    let near = world.commands.suggestions(&lowercase(word), world.role(player));
    let advice = match near.as_slice() {
        _ if word.parse::<u32>().is_ok() => return refusal!["There is no choice ", word, " just now."],
        [] => text!["Type ", command("help"), " to see what you can do."],
        near => text!["Did you mean ", Text::list(near.iter().map(|name| command(name)), "or"), "?"],
    };
    refusal!["There is no command \"", word, "\". ", advice]
}

/// Turns "Which one?" into a menu of the same line with each full name put in.
fn offer_alternatives(world: &mut World, player: PlayerId, line: &str, refusal: Refusal) -> Refusal {
    let Some(ambiguity) = &refusal.ambiguity else { return refusal };
    let (verb, args) = split_word(line);
    let args = args.to_lowercase();
    if !args.contains(&ambiguity.typed) {
        return refusal;
    }
    let mut choices = Menu::new("Which one?");
    for name in &ambiguity.names {
        let args = match ambiguity.typed.as_str() {
            "" => format!("{args} {name}"),
            typed => args.replacen(typed, name, 1),
        };
        choices.command(name, format!("{verb} {args}"));
    }
    Refusal::new(choices.open(world, player))
}
