//! Characters who are in the world.

pub mod color;
pub mod presence;
pub mod prompt;
pub mod roster;
pub mod score;
pub mod settings;
mod sheet;

pub use sheet::{CharacterId, Sheet};

use std::ops::{Deref, Index, IndexMut};

use rustc_hash::FxHashMap;
use slotmap::{SlotMap, new_key_type};
use thoi_ports::Change;

use crate::account::AccountId;
use crate::activity::Action;
use crate::combat::Fighter;
use crate::commands::menu::Menu;
use crate::commands::queue::Queue;
use crate::hacking::Hacker;
use crate::place::movement::Step;
use crate::prelude::*;
use crate::session::LinkId;
use crate::skills::xp::Progress;

pub const COMMANDS: &[Command] = &[
    Command::instant(&["color", "colour"], color::color),
    Command::instant(&["description", "desc"], score::description),
    Command::instant(&["hp"], score::hp).local(),
    Command::instant(&["prompt"], prompt::prompt),
    Command::active(&["quit"], presence::quit).spelled_out(),
    Command::instant(&["score"], score::score).local().preferred(),
    Command::instant(&["toggle"], settings::toggle),
    Command::instant(&["width"], settings::width),
];

new_key_type! {
    /// Names a character for one stay in the world. What is saved uses `CharacterId`.
    pub struct PlayerId;
}

/// Reads as its `Sheet`. The sheet is changed only through `Players::edit`, which has it saved;
/// the other fields last until logout.
pub struct Player {
    sheet: Sheet,
    unsaved: bool,
    edited: bool,
    pub account: AccountId,
    pub link: Option<LinkId>,
    /// When a character whose link has dropped leaves the world.
    pub leaves_at: Option<Tick>,
    pub action: Action,
    pub came_from: Option<thoi_content::Direction>,
    pub company: crate::social::Company,
    pub fighter: Fighter,
    pub hacker: Hacker,
    pub menu: Option<Menu>,
    pub playing: crate::script::scenes::Playing,
    pub progress: Progress,
    pub queue: Queue,
    pub run: crate::skills::agility::Run,
    pub step: Option<Step>,
    pub trade: Option<Box<crate::economy::Side>>,
    pub walk: Option<crate::map::Walk>,
}

impl Deref for Player {
    type Target = Sheet;

    fn deref(&self) -> &Sheet {
        &self.sheet
    }
}

#[derive(Default)]
pub struct Players {
    online: SlotMap<PlayerId, Player>,
    by_name: FxHashMap<String, PlayerId>,
    unsaved: Vec<PlayerId>,
    edited: Vec<PlayerId>,
    writes: u64,
}

impl Players {
    fn insert(&mut self, sheet: Sheet, account: AccountId) -> PlayerId {
        let key = sheet.name.key();
        let id = self.online.insert(Player {
            sheet,
            unsaved: false,
            edited: false,
            account,
            link: None,
            leaves_at: None,
            action: Action::default(),
            came_from: None,
            company: Default::default(),
            fighter: Fighter::default(),
            hacker: Hacker::default(),
            menu: None,
            playing: Default::default(),
            progress: Progress::default(),
            queue: Queue::default(),
            run: None,
            step: None,
            trade: None,
            walk: None,
        });
        self.by_name.insert(key, id);
        self.edit(id);
        id
    }

    fn remove(&mut self, id: PlayerId) -> Option<Sheet> {
        let player = self.online.remove(id)?;
        self.by_name.remove(&player.name.key());
        Some(player.sheet)
    }

    pub fn get(&self, id: PlayerId) -> Option<&Player> {
        self.online.get(id)
    }

    pub fn get_mut(&mut self, id: PlayerId) -> Option<&mut Player> {
        self.online.get_mut(id)
    }

    pub fn edit(&mut self, id: PlayerId) -> &mut Sheet {
        self.writes += 1;
        let player = &mut self.online[id];
        if !std::mem::replace(&mut player.unsaved, true) {
            self.unsaved.push(id);
        }
        if !std::mem::replace(&mut player.edited, true) {
            self.edited.push(id);
        }
        &mut player.sheet
    }

    /// Those whose sheets have changed since the last call.
    pub fn take_edited(&mut self) -> Vec<PlayerId> {
        let mut edited = std::mem::take(&mut self.edited);
        edited.retain(|&id| self.online.get_mut(id).is_some_and(|player| std::mem::take(&mut player.edited)));
        edited
    }

    /// Takes a name in lower case.
    pub fn find(&self, key: &str) -> Option<PlayerId> {
        self.by_name.get(key).copied()
    }

    pub fn iter(&self) -> impl Iterator<Item = (PlayerId, &Player)> {
        self.online.iter()
    }

    pub fn ids(&self) -> Vec<PlayerId> {
        self.online.keys().collect()
    }

    pub fn count(&self) -> usize {
        self.online.len()
    }

    pub fn writes(&self) -> u64 {
        self.writes
    }

    /// Gathers what has changed, and returns for whom.
    pub fn collect(&mut self, changes: &mut Vec<Change>) -> Vec<PlayerId> {
        let collect_one = |id| {
            let player = self.online.get_mut(id)?;
            player.unsaved = false;
            player.sheet.collect(changes);
            Some(id)
        };
        self.unsaved.drain(..).filter_map(collect_one).collect()
    }
}

impl Index<PlayerId> for Players {
    type Output = Player;

    fn index(&self, id: PlayerId) -> &Player {
        &self.online[id]
    }
}

impl IndexMut<PlayerId> for Players {
    fn index_mut(&mut self, id: PlayerId) -> &mut Player {
        &mut self.online[id]
    }
}
