//! Jacking into terminals. The puzzles themselves are in `thoi-minigames`.

mod records;
mod results;

pub use records::Records;
use results::conclude;

use std::sync::Arc;

use thoi_content::{Terminal, TerminalGame};
use thoi_minigames::{GameInfo, Minigame};

use crate::combat;
use crate::commands::args::skip_word;
use crate::commands::queue;
use crate::happening::Happening;
use crate::place::things::{self, Thing, ThingId};
use crate::prelude::*;
use crate::script::{condition, using};
use crate::skills::xp;

pub const COMMANDS: &[Command] = &[
    Command::active(&["jack", "jackin", "hack"], jack),
    Command::instant(&["hacks"], records::hacks).help("jack").local(),
];

/// A game in progress. It keeps the terms that it began with, whatever a reload changes.
struct Run {
    terminal: ThingId,
    terms: Arc<Terminal>,
    info: &'static GameInfo,
    game: Box<dyn Minigame>,
    level: u32,
    last_move: Tick,
}

#[derive(Default)]
pub struct Hacker {
    run: Option<Box<Run>>,
    /// Counts games begun, so that an old game's idle timer can't end a new one.
    games: u32,
}

fn info_for(game: TerminalGame) -> &'static GameInfo {
    thoi_minigames::find(game.key()).expect("every game that a file can name is listed")
}

fn terms_of(thing: &Thing) -> Option<&Arc<Terminal>> {
    thing.object()?.terminal.as_ref()
}

fn jack(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    if args.eq_ignore_ascii_case("out") {
        refuse!["You aren't jacked in."];
    }
    combat::require_unlocked(world, player, "jack in")?;
    let typed = skip_word(skip_word(args, &["in", "into"]), &["to"]);
    let terminal = things::require(world, player, typed, "jack into", |thing| terms_of(thing).is_some())?;
    let thing = &world.things[terminal];
    let (name, terms) = (thing.the_name(), Arc::clone(terms_of(thing).expect("it was chosen as a terminal")));
    xp::require(world, player, Skill::Hacking, terms.level, text!["jack into ", name])?;
    let (allowed, blocked) = (terms.condition.as_deref(), terms.blocked_message.as_ref());
    condition::require(world, player, allowed, blocked, "It won't let you in.")?;
    using::require_unguarded(world, player, terminal)?;

    let (info, level, layout) =
        (info_for(terms.game), world.players[player].boosted(Skill::Hacking), world.layout(player));
    let game = (info.start)(level, &mut world.dice.0);
    world.tell(player, text!["You jack into ", name, ".\n", game.rules(layout), "\n", game.position(layout)]);
    world.tell_onlookers(player, &text![*world.players[player].name, " jacks into ", name, "."]);
    let body = &mut world.players[player];
    body.menu = None;
    body.hacker.run = Some(Box::new(Run { terminal, terms, info, game, level, last_move: world.now }));
    body.hacker.games += 1;
    watch_for_idling(world, player);
    Ok(())
}

fn watch_for_idling(world: &mut World, player: PlayerId) {
    let hacker = &world.players[player].hacker;
    let (game, Some(run)) = (hacker.games, &hacker.run) else { return };
    let due = run.last_move + world.rules.hack_idle_ticks;
    if due <= world.now {
        return cut_off(world, player, "The terminal tires of waiting, and drops you.");
    }
    world.at(due, move |world| {
        if world.players.get(player).is_some_and(|body| body.hacker.games == game) {
            watch_for_idling(world, player);
        }
    });
}

pub fn is_jacked_in(world: &World, player: PlayerId) -> bool {
    world.players[player].hacker.run.is_some()
}

/// `Some` if the line belongs to a game, with whether it is a move.
pub fn claims(world: &World, player: PlayerId, line: &str) -> Option<bool> {
    Some(world.players[player].hacker.run.as_ref()?.game.is_move(line))
}

pub fn take_line(world: &mut World, player: PlayerId, line: &str) -> Outcome {
    let (layout, lowered) = (world.layout(player), line.to_lowercase());
    let Some(run) = &mut world.players[player].hacker.run else { return Ok(()) };
    match lowered.split_whitespace().collect::<Vec<_>>()[..] {
        ["jack", "out"] | ["jackout" | "quit" | "disconnect"] => results::forfeit(world, player),
        ["help" | "?"] => {
            let rules = run.game.rules(layout);
            world.tell(player, rules);
        }
        _ => {
            if run.game.is_move(line) {
                run.last_move = world.now;
            }
            let turn = run.game.play(line, layout, &mut world.dice.0);
            world.tell(player, turn.text);
            return turn.ending.map_or(Ok(()), |ending| conclude(world, player, ending));
        }
    }
    Ok(())
}

/// Every way out of a game comes through here, so that nothing typed ahead leaks into the world.
fn unplug(world: &mut World, player: PlayerId, seen_as: &str) -> Option<Box<Run>> {
    let run = world.players[player].hacker.run.take()?;
    queue::clear(world, player);
    world.tell_onlookers(player, &text![*world.players[player].name, seen_as]);
    Some(run)
}

fn cut_off(world: &mut World, player: PlayerId, why: &str) {
    if unplug(world, player, " is dropped by the terminal.").is_some() {
        world.tell(player, Role::Warning.paint(why));
    }
}

/// Ends any game without a result.
pub fn sever(world: &mut World, player: PlayerId) {
    cut_off(world, player, "Your link to the terminal is cut.");
}

/// A new link has not seen the game that the old one was playing.
pub fn listen(world: &mut World, player: PlayerId, happening: &Happening) {
    if matches!(happening, Happening::Reconnected) {
        sever(world, player);
    }
}

/// After a reload.
pub fn drop_from_missing_terminals(world: &mut World, _older: &Content) {
    for player in world.players.ids() {
        let Some(run) = &world.players[player].hacker.run else { continue };
        if things::within_reach(world, player, run.terminal).and_then(terms_of).is_none() {
            cut_off(world, player, "The terminal goes dead.");
        }
    }
}

/// Completes "Ada is here, ...".
pub fn label(world: &World, player: PlayerId) -> Option<Text> {
    Some(text!["jacked in and playing ", world.players[player].hacker.run.as_ref()?.info.title])
}

/// Differs after each move, and for each game.
pub fn progress_mark(world: &World, player: PlayerId) -> Option<(u32, u64)> {
    let hacker = &world.players[player].hacker;
    Some((hacker.games, hacker.run.as_ref()?.last_move.0))
}

/// What the player may see of the game, for clients that draw it.
pub fn view(world: &World, player: PlayerId) -> Option<serde_json::Value> {
    let run = world.players[player].hacker.run.as_ref()?;
    Some(serde_json::json!({"game": run.info.key, "title": run.info.title, "view": run.game.view()}))
}

impl crate::testing::TestWorld {
    /// Ends the game that the character is jacked into as a plain win. False if there is none.
    pub fn win_hack(&mut self, session: thoi_ports::SessionId) -> bool {
        let (world, player) = self.internals(session);
        let playing = is_jacked_in(world, player);
        let score = thoi_minigames::Score { value: 0, unit: "moves", lower_is_better: false };
        crate::guard::attempt(world, player, |world| {
            conclude(world, player, thoi_minigames::Ending::Won { bonus_units: 0, score })
        });
        self.handle(crate::Event::Storage { failure: None });
        playing
    }
}
