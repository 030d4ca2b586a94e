//! Rooms, and the objects in them.

use thoi_content::*;

use super::Ways;
use crate::fact::Fact;
use crate::logic::{ALWAYS, Claim};
use crate::rates::{Activity, Site};

impl<'a> Ways<'a> {
    /// Takes a player to a room, or to its door if it has yet to be built.
    pub(super) fn leads(&mut self, when: Claim, to: Option<RoomId>) {
        let needs_building = |room: RoomId| self.content[room].home.as_ref().is_some_and(|home| home.craft.is_some());
        self.logic
            .gives(when, to.map(|room| if needs_building(room) { Fact::Doorway(room) } else { Fact::Room(room) }));
    }

    pub(super) fn room(&mut self, id: RoomId, room: &'a Room) {
        let here = self.logic.claim(Fact::Room(id));
        for (_, exit) in room.exits.iter() {
            let through = self.provided(here, &exit.condition);
            self.leads(through, Some(exit.room));
            self.set_flags(through, &exit.set_flags, &exit.set_player_flags);
        }
        for placed in &room.objects {
            match &placed.source {
                ObjectSource::Shared(object) => self.logic.gives(here, [Fact::Near(*object)]),
                ObjectSource::Local(object) => {
                    let seen = self.shown(here, &object.description);
                    self.look(seen, object);
                }
            }
        }
        let mobs: Vec<_> = room.mobs.iter().map(|mob| mob.id).collect();
        self.logic.gives(here, mobs.iter().copied().map(Fact::Mob));
        self.logic.gives(here, room.spawns.iter().map(|spawn| Fact::Supply(spawn.id)));
        for step in &room.on_enter {
            let plays = self.provided(here, &step.condition);
            self.set_flags(plays, &step.set_flags, &step.set_player_flags);
        }
        self.triggers(here, &room.triggers, &mobs, &room.name);
        if let Some(home) = &room.home {
            self.logic.gives(here, home.spots.iter().cloned().map(Fact::Spot));
            if let Some(recipe) = &home.craft {
                let next_door = self.logic.claim(Fact::Doorway(id));
                let built = self.can_make(next_door, recipe).once;
                self.logic.rule(vec![built], here);
                self.prizes.push(super::Prize { when: built, skill: recipe.skill(), xp: recipe.xp });
            }
        }
    }

    fn look(&mut self, seen: Claim, object: &Object) {
        if let Some(effects) = &object.on_look {
            self.set_flags(seen, &effects.set_flags, &effects.set_player_flags);
        }
    }

    pub(super) fn object(&mut self, id: ObjectId, object: &'a Object) {
        let [near, here] = [Fact::Near(id), Fact::Object(id)].map(|fact| self.logic.claim(fact));
        let seen = self.shown(near, &object.description);
        self.logic.rule(vec![seen], here);
        self.look(here, object);
        let (name, owner) = (&object.name, Owner::Object(id));
        let count = |room: &RoomId| self.content[*room].objects.iter().filter(|placed| placed.id() == Some(id)).count();
        let site = Site { together: self.content.rooms_with_object(id).iter().map(count).max().unwrap_or(1) };
        self.behaviors(here, object, owner, site);
        self.triggers(here, &object.triggers, &[], name);
        for interaction in &object.use_interactions {
            let holding = self.logic.and(here, [Fact::Item(interaction.item)]);
            let applies = self.provided(holding, &interaction.condition);
            self.effects(applies, &interaction.action, name);
        }
        self.logic.gives(here, object.station_type.iter().cloned().map(Fact::Station));
        self.logic.gives(here, object.lends_tools.iter().cloned().map(Fact::LentTool));
        object.steal.iter().for_each(|steal| self.steal(here, steal, owner, site));
        object.rig.iter().for_each(|rig| self.rig(here, rig, owner));
        object.terminal.iter().for_each(|terminal| self.terminal(id, terminal, name));
        object.obstacle.iter().for_each(|obstacle| self.obstacle(id, obstacle));
        if let Some(patch) = &object.patch {
            let tools = [&patch.plant_tool, &patch.harvest_tool].into_iter().flatten();
            let workable = self.logic.and(here, tools.cloned().map(Fact::Tool));
            self.logic.gives(workable, [Fact::Patch(patch.kind.clone())]);
        }
        if let Some(furniture) = &object.furniture {
            let has_spot = self.logic.claim(Fact::Spot(furniture.spot.clone()));
            let built = self.recipe(has_spot, &furniture.craft, owner).once;
            self.logic.rule(vec![built], near);
        }
    }

    /// The blocks that objects and mobs have in common.
    pub(super) fn behaviors(&mut self, here: Claim, thing: &'a impl Behaves, owner: Owner, site: Site) {
        let (content, name) = (self.content, owner.name(self.content));
        content.gather(thing).into_iter().for_each(|gather| self.gather(here, gather, owner, site));
        content.station(thing).into_iter().for_each(|station| self.station(here, station, owner));
        content.talk(thing).into_iter().for_each(|talk| self.talk(here, talk, name));
        content.toggle(thing).into_iter().for_each(|toggle| self.cases(here, &toggle.cases, name));
    }

    fn terminal(&mut self, id: ObjectId, terminal: &'a Terminal, name: &str) {
        let here = self.logic.claim(Fact::Object(id));
        let won = self.skilled(here, Skill::Hacking, terminal.level, &terminal.condition);
        self.logic.gives(won, [Fact::Hacked(id)]);
        self.trains(
            won,
            Skill::Hacking,
            Xp::whole(terminal.win_xp.into()),
            ("jack into", Owner::Object(id)),
            Activity::Hack(terminal),
        );
        if let Some(effects) = &terminal.on_win {
            self.effects(won, effects, name);
        }
    }

    fn obstacle(&mut self, id: ObjectId, obstacle: &'a Obstacle) {
        let here = self.logic.claim(Fact::Object(id));
        let crossed = self.skilled(here, Skill::Agility, obstacle.level, &obstacle.condition);
        self.logic.gives(crossed, [Fact::Crossed(id)]);
        self.leads(crossed, obstacle.to);
        self.leads(crossed, obstacle.fall_to);
        let activity =
            if self.content.course_of(id).is_some() { Activity::Untimed } else { Activity::Shortcut(obstacle) };
        self.trains(crossed, Skill::Agility, obstacle.xp, (&obstacle.verb, Owner::Object(id)), activity);
    }

    pub(super) fn course(&mut self, id: CourseId, course: &'a Course) {
        let lap = self.logic.and(ALWAYS, course.obstacles.iter().copied().map(Fact::Crossed));
        self.logic.gives(lap, [Fact::Lap(id)].into_iter().chain(course.token.map(Fact::Supply)));
        let obstacles = course.obstacles.iter().filter_map(|&id| self.content[id].obstacle.as_ref());
        let xp = obstacles.fold(course.lap_xp, |xp, obstacle| xp + obstacle.xp);
        self.trains(lap, Skill::Agility, xp, ("run", Owner::Course(id)), Activity::Lap(course));
    }
}
