//! Turns a builder's order into new text for room files. The host runs it, beside the loader.

use serde::{Deserialize, Serialize};
use thoi_content::edit::{self, Edit, Field};
use thoi_content::{Content, Diagnostic, Direction, Loader, RoomId};

#[derive(Clone, Debug)]
pub enum Order {
    /// A new room next to `from`. With `beyond`, it goes between the two.
    NewRoom { from: RoomId, direction: Direction, name: String, beyond: Option<RoomId> },
    /// Edits to rooms that exist, and perhaps the deletion of one.
    Change { summary: String, edits: Vec<(RoomId, Edit)>, delete: Option<RoomId> },
    /// Puts files back as they were, unless they have been edited since.
    Revert(Vec<FileChange>),
}

/// One room's file. `None` stands for no file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FileChange {
    pub room: RoomId,
    /// Relative to the data folder.
    pub path: String,
    pub before: Option<String>,
    pub after: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Built {
    pub summary: String,
    pub changes: Vec<FileChange>,
    /// An error that one of the files had before, and still has.
    pub standing_error: Option<String>,
}

/// Calls `write` only for changes that add no error to the world, and then gives them to the loader.
/// A failure is a sentence for the builder.
pub fn carry_out(
    loader: &mut Loader,
    order: Order,
    write: impl FnOnce(&[FileChange]) -> Result<(), String>,
) -> Result<Built, String> {
    let mut draft = Draft { loader, changes: Vec::new() };
    let summary = draft.follow(order)?;
    let mut changes = draft.changes;
    changes.retain(|change| change.before != change.after);
    if changes.is_empty() {
        return Err("It is that way already.".to_owned());
    }
    // At no moment does a file lead to a room that has none.
    changes.sort_by_key(|change| (change.before.is_some(), change.after.is_none()));
    let files: Vec<_> = changes.iter().map(|change| (change.path.clone(), change.after.clone())).collect();
    let errors = loader.try_changes(&files);
    if !errors.is_empty() {
        return Err(format!("That would break the world:\n{}", listed(&errors)));
    }
    write(&changes)?;
    let loaded = loader.change_files(&files);
    let standing = loaded.errors().find(|error| changes.iter().any(|change| change.path == error.file));
    Ok(Built { summary, standing_error: standing.map(ToString::to_string), changes })
}

/// Without line numbers, which would be those of text that was never saved.
fn listed(errors: &[Diagnostic]) -> String {
    const MOST: usize = 4;
    let line = |error: &Diagnostic| {
        let hint = error.hint.as_ref().map(|hint| format!(" ({hint})")).unwrap_or_default();
        format!("{}: {}{hint}", error.file, error.message)
    };
    let more = (errors.len() > MOST).then(|| format!("and {} more", errors.len() - MOST));
    errors.iter().take(MOST).map(line).chain(more).collect::<Vec<_>>().join("\n")
}

struct Draft<'a> {
    loader: &'a Loader,
    changes: Vec<FileChange>,
}

impl Draft<'_> {
    fn content(&self) -> &Content {
        &self.loader.loaded().content
    }

    fn follow(&mut self, order: Order) -> Result<String, String> {
        match order {
            Order::NewRoom { from, direction, name, beyond } => self.new_room(from, direction, &name, beyond),
            Order::Change { summary, edits, delete } => {
                edits.into_iter().try_for_each(|(room, edit)| self.edit(room, edit))?;
                if let Some(room) = delete {
                    self.file(room)?.after = None;
                }
                Ok(summary)
            }
            Order::Revert(changes) => {
                changes.into_iter().try_for_each(|change| self.revert(change))?;
                Ok(String::new())
            }
        }
    }

    fn file(&mut self, room: RoomId) -> Result<&mut FileChange, String> {
        if let Some(at) = self.changes.iter().position(|change| change.room == room) {
            return Ok(&mut self.changes[at]);
        }
        let (path, text) = self.loader.file_of(room).ok_or_else(|| format!("Room {room} has no file."))?;
        Ok(self.changes.push_mut(FileChange {
            room,
            path: path.into(),
            before: Some(text.into()),
            after: Some(text.into()),
        }))
    }

    fn edit(&mut self, room: RoomId, change: Edit) -> Result<(), String> {
        let file = self.file(room)?;
        let edited = edit::apply(file.after.as_deref().unwrap_or_default(), &[change]);
        file.after = Some(edited.map_err(|error| format!("{}: {error}", file.path))?);
        Ok(())
    }

    /// The new room's file goes beside its neighbour's, and it joins the same area.
    fn new_room(&mut self, from: RoomId, way: Direction, name: &str, beyond: Option<RoomId>) -> Result<String, String> {
        if self.content()[from].exits.get(way).map(|exit| exit.room) != beyond {
            return Err(format!("Someone has just changed the way {way}. Look again."));
        }
        let room = self.loader.free_room_after(from).ok_or("There is no free room number above this one.")?;
        let folder = self.file(from)?.path.rsplit_once('/').map_or("", |(folder, _)| folder);
        let path = format!("{folder}/{room}.yaml");
        self.changes.push(FileChange { room, path, before: None, after: Some(edit::new_room(name)) });
        if let Some(area) = self.content()[from].area.clone() {
            self.edit(room, Edit::Set(Field::Area, area))?;
        }
        self.edit(from, Edit::SetExit(way, room))?;
        let back = way.opposite();
        let leads_back = |other: RoomId| self.content()[other].exits.get(back).is_some_and(|exit| exit.room == from);
        // A room put into a one-way passage keeps it one-way.
        if beyond.is_none_or(leads_back) {
            self.edit(room, Edit::SetExit(back, from))?;
            beyond.into_iter().try_for_each(|other| self.edit(other, Edit::SetExit(back, room)))?;
        }
        beyond.into_iter().try_for_each(|other| self.edit(room, Edit::SetExit(way, other)))?;
        Ok(format!("The way {way} from room {from} now leads to the new room {room}, {name}."))
    }

    fn revert(&mut self, change: FileChange) -> Result<(), String> {
        let FileChange { room, path, before, after } = change;
        if self.loader.file_of(room) != after.as_deref().map(|text| (path.as_str(), text)) {
            return Err(format!("{path} has been edited since, and undoing would lose that."));
        }
        self.changes.push(FileChange { room, path, before: after, after: before });
        Ok(())
    }
}
