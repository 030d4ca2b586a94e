//! Checks of the whole state, for bots to make as they go.

use thoi_ports::{DocId, Document, Shelf};

use super::TestWorld;
use crate::account::Account;
use crate::player::Sheet;
use crate::save::Shared;

impl TestWorld {
    /// The first way found in which the state contradicts itself.
    pub fn inconsistency(&self) -> Option<String> {
        let world = &self.game.world;
        let players = world.players.iter().flat_map(|(id, body)| {
            let listed = world.rooms[body.place()].players.iter().filter(|&&other| other == id).count();
            let link_agrees = body.link.is_none_or(|link| world.sessions[link].player == Some(id));
            let saved = self.saved.get(&body.doc).and_then(|parts| parts.get("inventory"));
            let carried = serde_json::to_value(&*body.inventory)
                .ok()
                .filter(|_| saved.is_some() || body.inventory.iter().len() > 0);
            let faults = [
                (listed != 1, "is not in their room once"),
                (!link_agrees, "has another's link"),
                (*body.hitpoints > body.max_hitpoints(), "has too many hitpoints"),
                (saved != carried.as_ref(), "carries something other than what is saved"),
            ];
            faults.into_iter().filter(|&(found, _)| found).map(|(_, fault)| format!("{} {fault}", *body.name))
        });
        let lost = world.things.iter().filter(|&(id, thing)| !world.rooms[thing.place].things.contains(&id));
        players.chain(lost.map(|(_, thing)| format!("{} is not in its room", thing.plain_name()))).next()
    }

    /// Why some save can't be opened, if one can't.
    pub fn unreadable_save(&self) -> Option<String> {
        self.saved.clone().into_iter().find_map(|(doc, parts)| Self::rewritten(doc, parts).err())
    }

    /// A document as the game would save it after reading it.
    pub fn rewritten(doc: DocId, parts: Document) -> Result<Document, String> {
        Ok(match doc.shelf {
            Shelf::Accounts => Account::read(doc, parts)?.parts(),
            Shelf::Characters => Sheet::read(doc, parts)?.parts(),
            Shelf::World => {
                let shared = Shared::read([(doc.name.to_string(), parts)].into())?;
                shared.documents().remove(&*doc.name).ok_or(format!("{doc} is not a table"))?
            }
        })
    }
}
