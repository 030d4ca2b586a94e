//! Structured data for GMCP, MSDP and the web client. docs/protocol.md lists the messages.
//!
//! No feature has to remember to send anything. At each flush, the state behind each message is
//! boiled down to a fingerprint, and the message goes out if that has changed.

mod character;
mod items;
mod map;
mod room;

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};
use thoi_ports::Frame;
use thoi_text::{ColorSpec, Format, Profile};

use crate::prelude::*;
use crate::session::LinkId;

/// A message whose body replaces the one before.
struct Topic {
    name: &'static str,
    fingerprint: fn(&World, PlayerId) -> u64,
    body: fn(&World, PlayerId) -> String,
}

const TOPICS: [Topic; 10] = [
    character::VITALS,
    character::STATUS,
    character::TARGET,
    character::ACTION,
    character::EQUIPMENT,
    character::QUESTS,
    character::HACK,
    room::INFO,
    room::THINGS,
    map::MAP,
];

fn fingerprint(state: impl Hash) -> u64 {
    FxBuildHasher.hash_one(state)
}

/// Styled text inside a message, in the form that lines have on the WebSocket.
pub fn lines(world: &World, text: &Text) -> Vec<Value> {
    let profile = Profile { format: Format::Json, width: None, ascii: false, theme: world.theme.clone() };
    let mut rendered = String::new();
    profile.render(text, &mut rendered);
    rendered.lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
}

/// The bodies that go out with every step are structs, since a tree of `Value`s costs several times as much.
fn encode(body: impl Serialize) -> String {
    serde_json::to_string(&body).expect("messages are plain data")
}

/// Written as `#rrggbb`.
struct Tint([u8; 3]);

impl Tint {
    fn of(color: Option<ColorSpec>) -> Option<Self> {
        Some(Self(color?.foreground()?.rgb()))
    }
}

impl Serialize for Tint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [red, green, blue] = self.0;
        serializer.collect_str(&format_args!("#{red:02x}{green:02x}{blue:02x}"))
    }
}

/// What one session has been sent.
#[derive(Default)]
pub struct Sent {
    topics: [Option<u64>; TOPICS.len()],
    skills: [Option<Xp>; Skill::COUNT],
    inventory: items::Listed,
    ground: items::Listed,
}

fn message(name: &'static str, body: impl Serialize) -> Frame {
    Frame::Data { name, json: encode(body) }
}

pub fn send(world: &mut World, link: LinkId, name: &'static str, body: &Value) {
    if world.sessions[link].client.wants_data {
        world.sessions.send(link, message(name, body));
    }
}

/// The messages that would bring a session up to date.
pub fn changes(world: &mut World, link: LinkId) -> Vec<Frame> {
    let session = &mut world.sessions[link];
    let Some(player) = session.player.filter(|_| session.client.wants_data) else { return Vec::new() };
    let (mut sent, mut messages) = (session.sent.take().unwrap_or_default(), Vec::new());
    for (topic, last) in TOPICS.iter().zip(&mut sent.topics) {
        let now = (topic.fingerprint)(world, player);
        if last.replace(now) != Some(now) {
            messages.push(Frame::Data { name: topic.name, json: (topic.body)(world, player) });
        }
    }
    character::changed_skills(world, player, &mut sent.skills, &mut messages);
    items::inventory_changes(world, player, &mut sent.inventory, &mut messages);
    items::ground_changes(world, player, &mut sent.ground, &mut messages);
    world.sessions[link].sent = Some(sent);
    messages
}

/// Has everything sent again.
pub fn refresh(world: &mut World, link: LinkId) {
    world.sessions[link].sent = None;
    world.sessions.touch(link);
}

/// After a reload, any name may have changed.
pub fn refresh_all(world: &mut World, _older: &Content) {
    world.sessions.links().into_iter().for_each(|link| refresh(world, link));
}

pub fn resend_inventory(world: &mut World, link: LinkId) {
    world.sessions[link].sent.iter_mut().for_each(|sent| sent.inventory = items::Listed::default());
    world.sessions.touch(link);
}

pub fn chat(world: &mut World, listeners: &[PlayerId], channel: &str, talker: &Name, line: &Text) {
    let json = std::cell::LazyCell::new(|| encode(json!({"channel": channel, "talker": talker, "text": line.plain()})));
    for link in listeners.iter().filter_map(|&listener| world.players[listener].link) {
        if world.sessions[link].client.wants_data {
            world.sessions.send(link, Frame::Data { name: "Comm.Channel.Text", json: json.clone() });
        }
    }
}
