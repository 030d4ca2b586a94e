//! An account's own words for commands.

use std::collections::BTreeMap;

use super::args::{lowercase, split_word};
use crate::prelude::*;

pub const COMMANDS: &[Command] =
    &[Command::instant(&["alias", "aliases"], alias), Command::instant(&["unalias"], unalias).help("alias")];

const MAX_NAME_CHARS: usize = 30;

/// The commands that a line stands for, or `None` if it does not begin with an alias.
pub fn expand(world: &World, player: PlayerId, line: &str) -> Outcome<Option<Vec<String>>> {
    let aliases = &*world.accounts[world.players[player].account].aliases;
    if aliases.is_empty() || !aliases.contains_key(&*lowercase(split_word(line).0)) {
        return Ok(None);
    }
    let limit = world.limits.alias_expansion;
    let mut expansion = Expansion { aliases, within: Vec::new(), lines: Vec::new(), limit };
    match expansion.add(line) {
        Some(()) => Ok(Some(expansion.lines)),
        None => refuse!["That alias comes to more than ", limit, " commands, so none of it was run."],
    }
}

struct Expansion<'a> {
    aliases: &'a BTreeMap<String, PlayerText>,
    /// The aliases being expanded. Inside itself a name is the built-in command, so loops end.
    within: Vec<&'a str>,
    lines: Vec<String>,
    limit: usize,
}

impl Expansion<'_> {
    fn add(&mut self, line: &str) -> Option<()> {
        let (word, args) = split_word(line);
        let found = self.aliases.get_key_value(&*lowercase(word));
        let Some((name, body)) = found.filter(|(name, _)| !self.within.contains(&name.as_str())) else {
            self.lines.push(line.trim().to_owned());
            return (self.lines.len() <= self.limit).then_some(());
        };
        self.within.push(name);
        // Arguments join after the split, so a `;` in speech stays speech.
        let mut parts = body.as_str().split(';').filter(|part| !part.trim().is_empty());
        let last = parts.next_back().unwrap_or_default();
        parts.try_for_each(|part| self.add(part))?;
        self.add(&format!("{last} {args}"))?;
        self.within.pop();
        Some(())
    }
}

fn alias(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let account = world.players[player].account;
    let aliases = &*world.accounts[account].aliases;
    let (name, body) = split_word(args);
    let name = name.to_lowercase();
    if body.is_empty() {
        let shown = aliases.iter().filter(|(each, _)| name.is_empty() || **each == name);
        let listing = Text::join(shown.map(|(name, body)| text![Role::Command.paint(name), ": ", body]), "\n");
        if listing.is_empty() {
            refuse!["No alias to show. To make k mean kill, type: alias k kill"];
        }
        world.tell(player, listing);
        return Ok(());
    }
    if ["alias", "unalias"].contains(&name.as_str()) {
        refuse!["You can't replace ", name, ": you would have no way to undo it."];
    }
    if name.chars().count() > MAX_NAME_CHARS {
        refuse!["An alias's name can have ", MAX_NAME_CHARS, " characters at most."];
    }
    if aliases.len() >= world.limits.aliases && !aliases.contains_key(&name) {
        refuse!["You have ", world.limits.aliases, " aliases, the most allowed. Remove one with unalias."];
    }
    world.tell(player, text![Role::Command.paint(&name), " now means: ", body]);
    world.accounts.edit(account).aliases.insert(name, PlayerText::new(body));
    Ok(())
}

fn unalias(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let (account, name) = (world.players[player].account, args.to_lowercase());
    if !world.accounts[account].aliases.contains_key(&name) {
        refuse!["You have no such alias. ", command("alias"), " lists them."];
    }
    world.accounts.edit(account).aliases.remove(&name);
    world.tell(player, text!["The alias ", name, " is gone."]);
    Ok(())
}
