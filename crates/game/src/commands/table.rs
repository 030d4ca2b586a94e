//! One row for each command, and finding the row for a typed word.

use rustc_hash::FxHashMap;

use crate::account::StaffRole;
use crate::prelude::*;

/// Gets what follows the command's word, trimmed and in the case it was typed.
pub type Handler = fn(&mut World, PlayerId, &str) -> Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// At once, ahead of anything queued: chat and `stop`.
    Immediate,
    /// At once, but in its turn behind what was typed before it.
    Instant,
    /// On the next tick, without ending the current action.
    Free,
    /// On the next tick, one for each player, ending the current action unless it is refused.
    Active,
}

pub struct Command {
    /// The main name first.
    pub names: &'static [&'static str],
    pub class: Class,
    pub role: StaffRole,
    /// The id of its help page.
    pub help: &'static str,
    pub run: Handler,
    pub abbreviation: Abbreviation,
    /// It shows nothing beyond the player and their room, so it need not wait for other saves.
    pub local: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Abbreviation {
    Never,
    IfUnique,
    /// Wins a prefix that it shares with ordinary commands.
    Preferred,
}

impl Command {
    const fn new(names: &'static [&'static str], class: Class, run: Handler) -> Self {
        let (role, abbreviation) = (StaffRole::Player, Abbreviation::IfUnique);
        Self { names, class, role, help: names[0], run, abbreviation, local: false }
    }

    pub const fn immediate(names: &'static [&'static str], run: Handler) -> Self {
        Self::new(names, Class::Immediate, run)
    }

    pub const fn instant(names: &'static [&'static str], run: Handler) -> Self {
        Self::new(names, Class::Instant, run)
    }

    pub const fn free(names: &'static [&'static str], run: Handler) -> Self {
        Self::new(names, Class::Free, run)
    }

    pub const fn active(names: &'static [&'static str], run: Handler) -> Self {
        Self::new(names, Class::Active, run)
    }

    pub const fn help(self, help: &'static str) -> Self {
        Self { help, ..self }
    }

    /// Staff commands are never abbreviated, and each use goes to the audit log.
    pub const fn staff(self, role: StaffRole) -> Self {
        Self { role, ..self.spelled_out() }
    }

    pub const fn spelled_out(self) -> Self {
        Self { abbreviation: Abbreviation::Never, ..self }
    }

    pub const fn preferred(self) -> Self {
        Self { abbreviation: Abbreviation::Preferred, ..self }
    }

    pub const fn local(self) -> Self {
        Self { local: true, ..self }
    }

    pub fn name(&self) -> &'static str {
        self.names[0]
    }
}

pub struct CommandTable {
    by_name: FxHashMap<&'static str, &'static Command>,
}

impl Default for CommandTable {
    fn default() -> Self {
        let names = super::all().flat_map(|row| row.names.iter().map(move |&name| (name, row)));
        Self { by_name: names.collect() }
    }
}

impl CommandTable {
    pub fn named(&self, word: &str, role: StaffRole) -> Option<&'static Command> {
        self.by_name.get(word).copied().filter(|row| row.role <= role)
    }

    pub fn abbreviated(&self, prefix: &str, role: StaffRole) -> Option<&'static Command> {
        let fitting = |abbreviation| starting_with(prefix, role).filter(move |row| row.abbreviation == abbreviation);
        let candidates: Vec<_> = match fitting(Abbreviation::Preferred).next() {
            Some(_) => fitting(Abbreviation::Preferred).collect(),
            None => fitting(Abbreviation::IfUnique).collect(),
        };
        (candidates.len() == 1).then(|| candidates[0])
    }

    /// What a word that is no command may have been meant as.
    pub fn suggestions(&self, word: &str, role: StaffRole) -> Vec<&'static str> {
        const MOST: usize = 6;
        let mut names: Vec<_> = starting_with(word, role).map(Command::name).collect();
        if names.is_empty() {
            let known = super::all().filter(|row| row.role <= role).flat_map(|row| row.names);
            names.extend(crate::phrase::nearest(word, known.copied()));
        }
        names.sort_unstable();
        names.truncate(MOST);
        names
    }
}

fn starting_with(prefix: &str, role: StaffRole) -> impl Iterator<Item = &'static Command> {
    super::all().filter(move |row| row.role <= role && row.names.iter().any(|name| name.starts_with(prefix)))
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_two_commands_share_a_name() {
        let mut seen = std::collections::BTreeSet::new();
        for name in crate::commands::all().flat_map(|row| row.names) {
            assert!(seen.insert(name), "`{name}` names two commands");
        }
    }
}
