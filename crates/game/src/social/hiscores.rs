//! `hiscores`: every character ranked, online or not.

use std::cmp::Reverse;

use serde_json::{Value, json};

use super::name_of;
use crate::player::CharacterId;
use crate::prelude::*;
use crate::skills;
use crate::skills::xp::Skills;

const ROWS_IN_GAME: usize = 10;
const ROWS_ON_PAGE: usize = 100;

/// A level and XP, in one skill or in all.
type Standing = (u32, Xp);

fn standing(skills: &Skills, skill: Option<Skill>) -> Standing {
    skill.map_or_else(|| (skills.total_level(), skills.total_xp()), |skill| (skills.level(skill), skills.xp(skill)))
}

pub fn update(world: &mut World, player: PlayerId) {
    let body = &world.players[player];
    if world.shared.hiscores.get(&body.id) != Some(&*body.skills) {
        world.shared.hiscores.insert(*body.id, body.skills.clone());
    }
}

/// Best first. Of equals, the older character leads.
fn ranking(world: &World, skill: Option<Skill>) -> Vec<(Reverse<Standing>, CharacterId)> {
    world.shared.hiscores.iter().map(|(&id, skills)| (Reverse(standing(skills, skill)), id)).collect()
}

fn best(
    mut ranking: Vec<(Reverse<Standing>, CharacterId)>,
    rows: usize,
) -> impl Iterator<Item = (CharacterId, Standing)> {
    if ranking.len() > rows {
        ranking.select_nth_unstable(rows);
        ranking.truncate(rows);
    }
    ranking.sort_unstable();
    ranking.into_iter().map(|(Reverse(standing), id)| (id, standing))
}

pub fn hiscores(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let skill = (!args.is_empty() && !args.eq_ignore_ascii_case("overall")).then(|| skills::parse(args)).transpose()?;
    update(world, player);
    let (body, ranking) = (&world.players[player], ranking(world, skill));
    let own = (Reverse(standing(&body.skills, skill)), *body.id);
    let (rank, total) = (1 + ranking.iter().filter(|&&other| other < own).count(), ranking.len());
    let mut table = Table::new(&["Rank", "Name", "Level", "XP"]);
    for ((id, (level, xp)), place) in best(ranking, ROWS_IN_GAME).zip(1u32..) {
        table.row([text![place], text![name_of(world, id)], text![level], text![Grouped(xp.points())]]);
    }
    let mut view = text![Role::Title.paint(text!["Hiscores: ", skill.map_or("overall", Skill::name)])];
    view.line(table.render(world.layout(player))).line(text!["You are number ", rank, " of ", total, "."]);
    world.tell(player, view);
    Ok(())
}

/// For the public page. An empty key is the overall table.
pub fn page(world: &World, key: &str) -> Option<Value> {
    let skill = Skill::ALL.into_iter().find(|skill| skill.key() == key);
    if skill.is_none() && !["", "overall"].contains(&key) {
        return None;
    }
    let row = |(id, (level, xp)): (_, Standing)| json!({"name": name_of(world, id), "level": level, "xp": xp.points()});
    let rows: Vec<_> = best(ranking(world, skill), ROWS_ON_PAGE).map(row).collect();
    let mut keys = Skill::ALL.map(Skill::key);
    keys.sort_unstable();
    Some(json!({"skill": skill.map_or("overall", Skill::key), "skills": keys, "rows": rows}))
}
