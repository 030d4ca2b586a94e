//! Each skill, trained by typed commands in the world that ships.

use thoi_content::{CourseId, Skill, Xp};
use thoi_game::assert_has;
use thoi_game::testing::TestWorld;
use thoi_ports::SessionId;

use super::{equipped, finish};
use crate::support::shipped;

struct Pupil {
    world: TestWorld,
    session: SessionId,
    transcript: String,
}

impl Pupil {
    fn with(items: &[(&str, u32)]) -> Self {
        let mut world = shipped();
        let session = equipped(&mut world, "Ada", items);
        Self { world, session, transcript: String::new() }
    }

    /// Goes to the first room that lists the object.
    fn at(&mut self, object: &str) -> &mut Self {
        let content = self.world.content();
        let room = content.rooms_with_object(content.find(object).expect("the object exists"))[0];
        self.world.teleport(self.session, room.number().expect("rooms are numbered"));
        self
    }

    fn types(&mut self, line: &str) -> &mut Self {
        self.transcript += &format!("> {line}\n{}", finish(&mut self.world, self.session, line));
        self
    }

    #[track_caller]
    fn has(&mut self, item: &str) -> &mut Self {
        assert!(self.world.count(self.session, item) > 0, "no {item} after:\n{}", self.transcript);
        self
    }

    #[track_caller]
    fn has_trained(&self, skill: Skill) {
        assert!(self.world.xp(self.session, skill) > Xp::ZERO, "no {skill} XP after:\n{}", self.transcript);
    }
}

#[test]
fn mining() {
    let mut pupil = Pupil::with(&[]);
    assert_has!(pupil.at("copper_rock").types("mine copper").transcript, "You need a pickaxe", "bronze pickaxe at ");
    pupil.world.give(pupil.session, "bronze_pickaxe", 1);
    pupil.types("mine 2 copper").has("copper_ore").has_trained(Skill::Mining);
}

#[test]
fn woodcutting() {
    Pupil::with(&[("bronze_axe", 1)])
        .at("pine_tree")
        .types("chop pine")
        .has("pine_log")
        .has_trained(Skill::Woodcutting);
}

#[test]
fn fishing() {
    Pupil::with(&[("hand_net", 1)]).at("minnow_spot").types("fish 2").has("raw_minnow").has_trained(Skill::Fishing);
}

#[test]
fn scavenging() {
    let mut pupil = Pupil::with(&[]);
    pupil.at("scrap_heap").types("scavenge 3").at("spark_rig").types("identify");
    pupil.has("spark_charge").has_trained(Skill::Scavenging);
}

#[test]
fn thieving() {
    let mut pupil = Pupil::with(&[]);
    pupil.at("bread_stall");
    for _ in 0..5 {
        pupil.types("steal bread stall").world.ticks(10);
    }
    pupil.has_trained(Skill::Thieving);
}

#[test]
fn cooking() {
    Pupil::with(&[("raw_minnow", 6)]).at("range").types("cook minnow").has("minnow").has_trained(Skill::Cooking);
}

#[test]
fn smithing() {
    let mut pupil = Pupil::with(&[("copper_ore", 1), ("tin_ore", 1)]);
    pupil.at("furnace").types("smelt bronze").at("anvil").types("smith dagger");
    pupil.has("bronze_dagger").has_trained(Skill::Smithing);
}

#[test]
fn crafting() {
    let mut pupil = Pupil::with(&[("rat_hide", 1)]);
    pupil.at("tanning_vat").types("craft leather").has("rat_leather").has_trained(Skill::Crafting);
}

#[test]
fn fletching() {
    let mut pupil = Pupil::with(&[("knife", 1), ("pine_log", 1), ("feather", 15), ("bronze_arrowheads", 15)]);
    pupil.types("fletch shafts").types("fletch arrows").has("bronze_arrow").has_trained(Skill::Fletching);
}

#[test]
fn pharmacy() {
    let mut pupil = Pupil::with(&[("dirty_ductmint", 1), ("vial", 1)]);
    pupil.types("clean").types("mix attack stim").has("attack_stim_3").has_trained(Skill::Pharmacy);
}

#[test]
fn construction() {
    let mut pupil = Pupil::with(&[("pine_log", 4), ("nails", 10), ("hammer", 1), ("saw", 1)]);
    pupil.at("sawmill").types("build planks");
    pupil.world.teleport(pupil.session, 703);
    pupil.types("up").types("north").types("build").types("build stool").types("look").types("home");
    assert_has!(pupil.transcript, "You see a pine stool");
    pupil.has_trained(Skill::Construction);
}

#[test]
fn farming() {
    let mut pupil = Pupil::with(&[("potato_seed", 1), ("trowel", 1), ("watering_can", 1)]);
    pupil.at("vegetable_patch").types("plant potato").types("water").types("inspect").world.pass_seconds(3600);
    pupil.types("harvest").has("potato").has_trained(Skill::Farming);
}

#[test]
fn firemaking() {
    let mut pupil = Pupil::with(&[("pine_log", 2), ("firelighter", 1), ("raw_minnow", 6)]);
    pupil.at("pine_tree").types("burn log").types("stoke").types("cook").has("minnow").has_trained(Skill::Firemaking);
}

#[test]
fn agility() {
    let mut pupil = Pupil::with(&[]);
    let content = pupil.world.content();
    let course = &content[CourseId::intern("roof")];
    pupil.at(course.obstacles[0].as_str());
    for &id in &course.obstacles {
        pupil.types(&content[id].obstacle.as_ref().expect("it is an obstacle").verb);
    }
    assert_has!(pupil.transcript, "You finish lap 1");
    pupil.has_trained(Skill::Agility);
}
