//! The public pages, which need no login.

use serde_json::{Value, json};

use crate::account::StaffRole;
use crate::prelude::*;
use crate::{combat, help};

const MOST_LISTED: usize = 500;

pub fn page(world: &World, path: &str) -> Option<Value> {
    let path = path.strip_prefix("/api/")?;
    match path.split_once('/').unwrap_or((path, "")) {
        ("who", "") => Some(who(world)),
        ("help", "") => Some(help_topics(&world.content)),
        ("help", topic) => help_page(world, topic),
        ("hiscores", skill) => crate::social::hiscores::page(world, skill),
        _ => None,
    }
}

fn who(world: &World) -> Value {
    let listed = world.players.iter().take(MOST_LISTED);
    let players: Vec<_> =
        listed.map(|(_, player)| json!({"name": *player.name, "level": combat::level_of(player)})).collect();
    json!({"count": world.players.count(), "players": players})
}

fn help_topics(content: &Content) -> Value {
    let topics = help::listed(content, StaffRole::Player)
        .map(|(id, page)| json!({"id": id, "name": page.name, "category": page.category}));
    json!({"topics": Vec::from_iter(topics)})
}

fn help_page(world: &World, topic: &str) -> Option<Value> {
    let id = help::find(world, &topic.to_lowercase(), StaffRole::Player)?;
    let page = world.content.get(id)?;
    let lines = crate::feed::lines(world, &help::body(page));
    Some(json!({"id": id, "name": page.name, "category": page.category, "lines": lines}))
}
