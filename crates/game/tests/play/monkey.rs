//! A seeded bot that types valid and mangled commands from the whole table, in the shipped world.
//!
//! `MONKEY_COMMANDS=1000000 cargo test --release -p thoi-game --test play monkey` is the long run.

use std::collections::BTreeMap;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use thoi_content::{Item, Kind, Loader, Mob, Module, Room, Skill, Tech};
use thoi_game::testing::{PASSWORD, TestWorld};
use thoi_game::{Event, Request, Severity, StaffRole};
use thoi_ports::{Client, Frame, SessionId, Transport};

use crate::support::{shipped, shipped_files};

const NAMES: [&str; 4] = ["Ada", "Bob Two", "Cyd", "Dee"];
const WORDS: &str = "all on off 1 2 3 5k 0 -1 4294967295 99999999999999999999 2.rat to from at with y n out status help \
    accept confirm cancel offer collect buy sell save invite join follow read delete skip worn north 3n2e 1234 bid 2 3 \
    call {C4} % \" ' ; . é 漢 İ \u{200d} Ada Bob Two Cyd Dee new correct-horse mining";

struct Monkey {
    world: TestWorld,
    dice: ChaCha8Rng,
    sessions: [SessionId; 4],
    verbs: Vec<&'static str>,
    /// What each session was last shown, which is where most arguments come from.
    heard: BTreeMap<SessionId, String>,
    transcript: [String; 4],
    /// While this is kept, nothing is changed except by typing.
    recording: Option<String>,
}

/// An admin on the web, a narrow window, a screen reader and an ASCII terminal.
fn client(index: usize) -> Client {
    match index {
        0 => Client::new(Transport::WebSocket, [127, 0, 0, 1].into()),
        1 => Client { columns: Some(40), ..TestWorld::client() },
        2 => Client { screen_reader: true, ..TestWorld::client() },
        _ => Client { utf8: Some(false), wants_data: true, columns: Some(20), ..TestWorld::client() },
    }
}

impl Monkey {
    fn new(seed: u64, without: &[&str]) -> Self {
        let mut world = shipped();
        world.join_as(NAMES[0], StaffRole::Admin);
        let sessions = [0, 1, 2, 3].map(|index| world.join_with(NAMES[index], client(index)));
        let verbs = TestWorld::commands()
            .flat_map(|(names, _)| names)
            .copied()
            .filter(|verb| !without.contains(verb))
            .collect();
        let (dice, transcript) = (ChaCha8Rng::seed_from_u64(seed), Default::default());
        Self { world, dice, sessions, verbs, heard: BTreeMap::new(), transcript, recording: None }
    }

    fn argument(&mut self, session: SessionId) -> String {
        let content = self.world.content();
        let heard: Vec<_> = self
            .heard
            .get(&session)
            .into_iter()
            .flat_map(|text| text.split(|c: char| !c.is_alphanumeric()))
            .filter(|word| word.len() > 2)
            .collect();
        match self.dice.random_range(0..12) {
            0..5 if !heard.is_empty() => heard.choose(&mut self.dice).unwrap().to_string(),
            5 => content[*content.ids::<Item>().choose(&mut self.dice).unwrap()].name.clone(),
            6 => content.ids::<Module>().choose(&mut self.dice).unwrap().to_string(),
            7 => content.ids::<Tech>().choose(&mut self.dice).unwrap().to_string(),
            _ => WORDS.split(' ').collect::<Vec<_>>().choose(&mut self.dice).unwrap().to_string(),
        }
    }

    fn line(&mut self, session: SessionId) -> String {
        let verb = self.dice.random_ratio(9, 10).then(|| self.verbs.choose(&mut self.dice).unwrap().to_string());
        let arguments: Vec<_> =
            (0..*[0, 0, 1, 1, 1, 1, 2, 2, 4].choose(&mut self.dice).unwrap()).map(|_| self.argument(session)).collect();
        let line = verb.into_iter().chain(arguments).collect::<Vec<_>>().join(" ");
        match self.dice.random_range(0..20) {
            0 => line.to_uppercase(),
            1 => line.chars().filter(|_| self.dice.random_ratio(4, 5)).collect(),
            _ => line,
        }
    }

    /// Drops a character somewhere new, with fresh goods and a new level.
    fn shake_up(&mut self, index: usize) {
        let (content, session) = (self.world.content(), self.sessions[index]);
        if !self.world.is_playing(session) {
            self.sessions[index] = self.world.join_with(NAMES[index], client(index));
            return;
        }
        if self.recording.is_some() {
            return;
        }
        self.world.set_level(session, *Skill::ALL.choose(&mut self.dice).unwrap(), self.dice.random_range(10..=99));
        self.world.teleport(session, content.ids::<Room>().choose(&mut self.dice).unwrap().number().unwrap());
        for item in content.ids::<Item>().sample(&mut self.dice, 4) {
            if self.world.free_slots(session) > 5 && self.world.count(session, item.as_str()) < 1000 {
                self.world.give(session, item.as_str(), 2);
            }
        }
        self.world.send(session, "stop").send(session, "inventory").send(session, "look");
    }

    fn step(&mut self) {
        let index = self.dice.random_range(0..NAMES.len());
        let session = self.sessions[index];
        match self.dice.random_range(0..1000) {
            0 => self.world.drop_link(session),
            1 => self.sessions[index] = self.world.connect(client(index)),
            2 => _ = self.world.send(session, NAMES[index]).send(session, PASSWORD),
            3..25 => self.shake_up(index),
            _ => {}
        }
        let line = self.line(session);
        self.world.send(session, &line);
        if self.dice.random_ratio(1, 3) {
            self.world.tick();
        }
        for (session, transcript) in self.sessions.into_iter().zip(&mut self.transcript) {
            let frames = self.world.frames(session).into_iter();
            let text: String =
                frames.filter_map(|frame| if let Frame::Text(text) = frame { Some(text) } else { None }).collect();
            if text.len() > 150 {
                self.heard.insert(session, text.clone());
            }
            *transcript += &text;
        }
        self.recording.iter_mut().for_each(|recording| *recording += &self.world.recording());
        let failure = self.world.requests.drain(..).find(|request| matches!(request, Request::Log(Severity::Error, _)));
        assert!(failure.is_none(), "{failure:?} after {line:?}");
    }

    fn some_files<T: Kind>(&mut self, loader: &Loader, count: usize) -> Vec<(String, Option<String>)> {
        let ids = loader.loaded().content.ids::<T>().sample(&mut self.dice, count);
        ids.filter_map(|&id| loader.file_of(id)).map(|(path, text)| (path.to_owned(), Some(text.to_owned()))).collect()
    }

    /// Deletes some of the world's files and then puts them back, playing on after each.
    fn play_with_files_missing(&mut self, loader: &mut Loader) {
        let mut restore = self.some_files::<Item>(loader, 60);
        restore.extend(self.some_files::<Mob>(loader, 30));
        restore.extend(self.some_files::<Room>(loader, 90));
        let remove = restore.iter().map(|(path, _)| (path.clone(), None)).collect();
        for change in [remove, restore] {
            self.world.handle(Event::Content { content: loader.change_files(&change).content, problems: Vec::new() });
            (0..300).for_each(|_| self.step());
        }
    }
}

#[test]
fn no_line_in_any_state_breaks_the_game() {
    let commands = std::env::var("MONKEY_COMMANDS").map_or(20_000, |count| count.parse().unwrap());
    let mut loader = shipped_files();
    for round in 0..commands / 10_000 {
        let mut monkey = Monkey::new(round, &[]);
        for step in 1..=10_000 {
            monkey.step();
            if step % 2000 == 0 {
                monkey.play_with_files_missing(&mut loader);
            }
            if step % 500 == 0 {
                assert_eq!(monkey.world.inconsistency(), None);
            }
        }
        let saved = monkey.world.saved.clone();
        monkey.world.crash();
        assert_eq!(monkey.world.unreadable_save(), None);
        assert_eq!(monkey.world.saved, saved);
    }
}

#[test]
fn the_same_seed_and_lines_give_the_same_transcript_and_state() {
    let [first, second] = [(); 2].map(|()| {
        let mut monkey = Monkey::new(7, &[]);
        (0..4000).for_each(|_| monkey.step());
        (monkey.transcript, monkey.world.saved)
    });
    assert!(first.0.iter().all(|transcript| transcript.len() > 10_000));
    assert!(first == second);
}

#[test]
fn any_play_replays_to_the_same_state() {
    let mut monkey = Monkey::new(3, &["record", "grant", "shutdown", "ban"]);
    (0..3000).for_each(|_| monkey.step());
    let admin = monkey.world.join_as("Eve", StaffRole::Admin);
    monkey.recording = Some(String::new());
    monkey.world.send(admin, "record");
    (0..6000).for_each(|_| monkey.step());
    let replayed = thoi_game::replay(&monkey.recording.unwrap(), drop).unwrap();
    assert!(replayed.ticks > 1500 && replayed.changes > 200, "{replayed:?}");
}

#[test]
fn every_view_fits_forty_columns_and_has_a_reader_form() {
    let mut monkey = Monkey::new(11, &["toggle", "width", "color", "colour"]);
    for (index, level) in [(1, 1), (2, 1), (1, 99), (2, 99)] {
        let session = monkey.sessions[index];
        Skill::ALL.into_iter().for_each(|skill| monkey.world.set_level(session, skill, level));
        let topics = monkey
            .world
            .content()
            .ids::<thoi_content::Help>()
            .iter()
            .map(|id| format!("help {id}"))
            .collect::<Vec<_>>();
        let guides = Skill::ALL.map(|skill| format!("skills {} all", skill.key()));
        let bare = TestWorld::commands()
            .map(|(names, _)| names[0].to_owned())
            .filter(|verb| !["quit", "password"].contains(&verb.as_str()));
        for line in topics.into_iter().chain(guides).chain(bare) {
            monkey.transcript[index] += &monkey.world.run(session, &line);
        }
    }
    (0..10_000).for_each(|_| monkey.step());
    let overflow = monkey.transcript[1].lines().find(|line| thoi_text::cells(line) > 40);
    assert_eq!(overflow, None);
    let is_art = |line: &&str| {
        let has_gap = line.trim().contains("   ") && !line.contains('"');
        has_gap
            || line.contains(|c| ('\u{2190}'..='\u{25ff}').contains(&c))
            || ["---", "===", "###"].iter().any(|rule| line.contains(rule))
    };
    assert_eq!(monkey.transcript[2].lines().find(is_art), None);
}

#[test]
fn every_command_and_skill_has_a_help_page() {
    let content = shipped().content();
    let pages = TestWorld::commands().map(|(_, help)| help).chain(Skill::ALL.map(Skill::key));
    let missing: Vec<_> = pages.filter(|page| content.find::<thoi_content::Help>(page).is_none()).collect();
    assert_eq!(missing, [""; 0]);
}
