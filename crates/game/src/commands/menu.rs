//! Numbered choices and yes-or-no questions. Other commands still work while one is open.

use std::rc::Rc;

use super::route;
use crate::prelude::*;

type Choice = Rc<dyn Fn(&mut World, PlayerId) -> Outcome>;

/// It lasts until a choice succeeds, another opens or the player leaves the room. Time passes
/// before a choice is made, so each must check again whatever it relies on.
pub struct Menu {
    text: Text,
    choices: Vec<Choice>,
    yes_or_no: bool,
}

impl Menu {
    pub fn new(heading: impl Piece) -> Self {
        Self { text: text![heading], choices: Vec::new(), yes_or_no: false }
    }

    /// Asks `[Y/n]`. Enter alone is yes.
    pub fn confirm(question: impl Piece, yes: impl Fn(&mut World, PlayerId) -> Outcome + 'static) -> Self {
        let no = |world: &mut World, player| {
            world.tell(player, "You think better of it.");
            Ok(())
        };
        let text = text![question, " [", link("y", "Y"), "/", link("no", "n"), "]"];
        Self { text, choices: vec![Rc::new(yes), Rc::new(no)], yes_or_no: true }
    }

    pub fn option(&mut self, label: impl Piece, chosen: impl Fn(&mut World, PlayerId) -> Outcome + 'static) {
        self.choices.push(Rc::new(chosen));
        let number = self.choices.len();
        self.text.line("  ").push(link(number.to_string(), text![Role::Command.paint(number), ". ", label]));
    }

    /// An option that acts as if the player had typed `line`.
    pub fn command(&mut self, label: impl Piece, line: String) {
        self.option(label, move |world, player| {
            route::carry_out(world, player, route::route(world, player, &line), &line)
        });
    }

    pub fn show(self, world: &mut World, player: PlayerId) {
        let text = self.open(world, player);
        world.tell(player, text);
    }

    /// Makes it the player's menu, and returns the text to show.
    pub fn open(mut self, world: &mut World, player: PlayerId) -> Text {
        let text = std::mem::take(&mut self.text);
        world.players[player].menu = (!self.choices.is_empty()).then_some(self);
        text
    }

    pub(super) fn choice_for(&self, line: &str) -> Option<usize> {
        if !self.yes_or_no {
            return line.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < self.choices.len());
        }
        let answers: [&[&str]; 2] = [&["", "y", "yes"], &["n", "no"]];
        answers.iter().position(|words| words.iter().any(|word| line.eq_ignore_ascii_case(word)))
    }
}

pub(super) fn choose(world: &mut World, player: PlayerId, index: usize) -> Outcome {
    let Some(menu) = world.players[player].menu.take() else { return Ok(()) };
    let outcome = Rc::clone(&menu.choices[index])(world, player);
    if outcome.is_err() && !menu.yes_or_no {
        world.players[player].menu.get_or_insert(menu);
    }
    outcome
}

/// Doing something else is an answer too, and `n` must mean north again afterwards.
pub(super) fn withdraw_question(world: &mut World, player: PlayerId) {
    world.players[player].menu.take_if(|menu| menu.yes_or_no);
}
