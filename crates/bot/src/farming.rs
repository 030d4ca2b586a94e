//! Rounds of the patches.

use thoi_content::*;
use thoi_game::testing::CropStage;

use crate::bot::{Bot, Goal, Setback};

const WAIT_TICKS: u32 = 10;

impl Bot<'_> {
    /// Each patch for this crop in these rooms, with how the character's crop in it is doing.
    fn beds(&self, crop: &Crop, sites: &[RoomId]) -> Vec<(RoomId, ObjectId, Option<CropStage>)> {
        let beds = self.content.patches_of_type(&crop.patch).iter().flat_map(|&patch| {
            let rooms = self.content.rooms_with_object(patch).iter().filter(|room| sites.contains(room));
            rooms.map(move |&room| (room, patch, self.player.senses().crop(room, patch)))
        });
        beds.collect()
    }

    /// Clears the nearest patch that is due, and plants any seed there.
    pub(crate) fn tend(
        &mut self,
        crop: &Crop,
        seed: Option<&str>,
        sites: &[RoomId],
        goal: Goal,
    ) -> Result<(), Setback> {
        let mut due = self.beds(crop, sites);
        due.retain(|(.., stage)| stage.map_or(seed.is_some(), |stage| !matches!(stage, CropStage::Growing { .. })));
        if due.is_empty() {
            self.player.wait(WAIT_TICKS);
            return Ok(());
        }
        self.go_to(&due.iter().map(|&(room, ..)| room).collect::<Vec<_>>())?;
        let here = self.player.senses().room();
        let Some(&(_, patch, stage)) = due.iter().find(|(room, ..)| *room == here) else { return Ok(()) };
        let name = &self.content[patch].name;
        if stage == Some(CropStage::Ripe) {
            self.player.types(&format!("harvest {name}"));
            self.wait_while(|_| true);
        } else if stage.is_some() {
            self.player.types(&format!("uproot {name}"));
            self.player.types("y");
        }
        if let Some(seed) = seed {
            self.player.types(&format!("plant {seed} in {name}"));
            self.player.types(&format!("water {name}"));
        }
        self.make_room(crop, goal)
    }

    /// The first round, which sets the work up as walking to a mine does.
    pub(crate) fn sow_everywhere(
        &mut self,
        crop: &Crop,
        seed: ItemId,
        sites: &[RoomId],
        goal: Goal,
    ) -> Result<(), Setback> {
        for _ in 0..self.beds(crop, sites).len().min((self.player.carries(seed) / crop.seeds) as usize) {
            self.tend(crop, Some(&self.content[seed].name), sites, goal)?;
        }
        Ok(())
    }

    /// Brings in all that was planted, so that a stint's XP is all earned within it.
    pub(crate) fn harvest_the_rest(&mut self, crop: &Crop, sites: &[RoomId], goal: Goal) -> Result<(), Setback> {
        let gives_up_at =
            self.player.now() + u64::from(crop.grow_minutes + 30) * 60_000 / u64::from(self.options.tick_ms);
        while self.beds(crop, sites).iter().any(|(.., stage)| stage.is_some()) && self.player.now() < gives_up_at {
            self.tend(crop, None, sites, goal)?;
        }
        Ok(())
    }

    /// Banks the produce if it is wanted, and otherwise drops it.
    fn make_room(&mut self, crop: &Crop, goal: Goal) -> Result<(), Setback> {
        let count = self.player.carries(crop.produce);
        if count > 0 && self.player.free_slots() < crop.quantity.max {
            let is_wanted = matches!(goal, Goal::Own(..));
            if is_wanted {
                self.go_to(&self.banks.clone())?;
            }
            let verb = if is_wanted { "deposit" } else { "drop" };
            self.player.types(&format!("{verb} {count} {}", self.content[crop.produce].name));
        }
        Ok(())
    }
}
