//! A game with no sockets or disk, for tests, builders' scenarios, bots and benchmarks.

mod character;
mod invariants;
mod senses;

pub use crate::skills::farming::Stage as CropStage;
pub use senses::Senses;

use std::collections::{BTreeMap, VecDeque};
use std::net::Ipv4Addr;
use std::sync::Arc;

use thoi_content::{Loader, Options};
use thoi_ports::{Change, Client, DocId, Document, Frame, SessionEvent, SessionId, Shelf, Transport};

use crate::account::StaffRole;
use crate::boundary::{AdminOrder, Boot, Event, Reply, Request, Ticket};
use crate::config::{Display, Limits, Rules};
use crate::game::Game;
use crate::prelude::*;

pub const PASSWORD: &str = "correct-horse";
const TICK_MS: u32 = 600;
/// Far more than any queue of commands takes to empty.
const PATIENCE: u32 = 2000;

/// Everything about a game that is chosen before it starts.
#[derive(Clone, Default)]
pub struct Setup {
    pub seed: u64,
    pub rules: Rules,
    pub limits: Limits,
    pub display: Display,
}

pub struct TestWorld {
    game: Game,
    setup: Setup,
    loader: Loader,
    unix_ms: u64,
    last_session: u64,
    frames: BTreeMap<SessionId, Vec<Frame>>,
    /// What the store would hold. A test may edit it before a login or a restart.
    pub saved: BTreeMap<DocId, Document>,
    /// Requests that need no answer: log lines, audit entries and the like.
    pub requests: Vec<Request>,
}

/// Splits text at lines such as `# rooms/1.yaml` into files. One with no text stands for its deletion.
fn files(bundle: &str) -> Vec<(String, Option<String>)> {
    let mut files: Vec<(String, Option<String>)> = Vec::new();
    for line in bundle.lines() {
        match (line.strip_prefix("# ").filter(|path| path.ends_with(".yaml")), files.last_mut()) {
            (Some(path), _) => files.push((path.to_owned(), None)),
            (None, Some((_, text))) => *text.get_or_insert_default() += &format!("{line}\n"),
            (None, None) => {}
        }
    }
    files
}

impl TestWorld {
    /// # Panics
    /// If the bundle of files has an error.
    pub fn new(bundle: &str) -> Self {
        Self::with_setup(bundle, Setup::default())
    }

    pub fn with_setup(bundle: &str, setup: Setup) -> Self {
        let mut loader = Loader::new(Options::default());
        let loaded = loader.change_files(&files(bundle));
        let errors: Vec<_> = loaded.errors().map(ToString::to_string).collect();
        assert!(errors.is_empty(), "the world has errors:\n{}", errors.join("\n"));
        Self { loader, ..Self::with_content(loaded.content, setup) }
    }

    pub fn with_content(content: Arc<Content>, setup: Setup) -> Self {
        let (unix_ms, saved) = (1_800_000_000_000, BTreeMap::new());
        Self {
            game: boot(content, &setup, unix_ms, &saved),
            setup,
            loader: Loader::new(Options::default()),
            unix_ms,
            last_session: 0,
            frames: BTreeMap::new(),
            saved,
            requests: Vec::new(),
        }
    }

    /// Saves a bundle of files over the world's, as a builder would.
    pub fn edit(&mut self, bundle: &str) {
        let loaded = self.loader.change_files(&files(bundle));
        let problems = loaded.errors().map(ToString::to_string).collect();
        self.handle(Event::Content { content: loaded.content, problems });
    }

    /// Starts again from what was saved, as after `kill -9`.
    pub fn crash(&mut self) {
        self.game = boot(Arc::clone(&self.game.world.content), &self.setup, self.unix_ms, &self.saved);
    }

    pub fn restart(&mut self) {
        self.handle(Event::Shutdown);
        self.crash();
    }

    pub fn game(&mut self) -> &mut Game {
        &mut self.game
    }

    pub fn content(&self) -> Arc<Content> {
        Arc::clone(&self.game.world.content)
    }

    /// Gives the game an event, and does all that it then asks of its host.
    pub fn handle(&mut self, event: Event) {
        let mut events = VecDeque::from([event]);
        while let Some(event) = events.pop_front() {
            self.game.handle(event);
            let batch = self.game.flush();
            batch.record.into_iter().flat_map(|record| record.changes).for_each(|change| self.store(change));
            for output in batch.outputs {
                self.frames.entry(output.session).or_default().extend(output.frames);
            }
            events.extend(batch.requests.into_iter().filter_map(|request| self.answer(request)));
        }
    }

    fn store(&mut self, change: Change) {
        match change {
            Change::Delete(doc) => drop(self.saved.remove(&doc)),
            Change::Part { doc, part, value } => {
                let parts = self.saved.entry(doc).or_default();
                match value {
                    Some(json) => {
                        parts.insert(part.into(), serde_json::from_str(json.get()).expect("the game wrote it"))
                    }
                    None => parts.remove(&*part),
                };
            }
        }
    }

    fn answer(&mut self, request: Request) -> Option<Event> {
        let hash = |password: &crate::Password| password.expose().chars().rev().collect::<String>();
        let (ticket, reply) = match request {
            Request::Load(ticket, doc) => (ticket, Reply::Loaded(Ok(self.saved.get(&doc).cloned()))),
            Request::Hash(ticket, password) => (ticket, Reply::Hashed(hash(&password))),
            Request::Verify(ticket, password, known) => (ticket, Reply::Verified(hash(&password) == known)),
            Request::TickStats(ticket) => (ticket, Reply::Report("Ticks are not timed here.".to_owned())),
            Request::Build(ticket, order) => {
                let built = crate::building::carry_out(&mut self.loader, order, |_| Ok(()));
                if built.is_ok() {
                    let content = Arc::clone(&self.loader.loaded().content);
                    self.game.handle(Event::Content { content, problems: Vec::new() });
                }
                (ticket, Reply::Built(built))
            }
            other => {
                self.requests.push(other);
                return None;
            }
        };
        Some(Event::Reply(ticket, reply))
    }

    /// A plain telnet client with a window so wide that sentences stay whole.
    pub fn client() -> Client {
        let color = Some(thoi_ports::ColorSupport::None);
        Client { columns: Some(500), color, ..Client::new(Transport::Telnet, Ipv4Addr::LOCALHOST.into()) }
    }

    /// Opens a session, and leaves it at the first prompt.
    pub fn connect(&mut self, client: Client) -> SessionId {
        self.last_session += 1;
        let session = SessionId(self.last_session);
        self.handle(Event::Session(session, SessionEvent::Opened(client)));
        session
    }

    /// Enters the world as this character, making it if need be. The welcome is thrown away.
    pub fn join(&mut self, name: &str) -> SessionId {
        let session = self.join_with(name, Self::client());
        self.frames(session);
        session
    }

    pub fn join_with(&mut self, name: &str, client: Client) -> SessionId {
        let session = self.connect(client);
        let verb = if self.saved.contains_key(&DocId::new(Shelf::Accounts, name)) { "connect" } else { "create" };
        self.send(session, &format!("{verb} \"{name}\" {PASSWORD}"));
        session
    }

    pub fn join_as(&mut self, name: &str, role: StaffRole) -> SessionId {
        let session = self.join(name);
        self.handle(Event::Admin(Ticket(0), AdminOrder::Grant { account: name.to_owned(), role }));
        session
    }

    pub fn drop_link(&mut self, session: SessionId) {
        self.handle(Event::Session(session, SessionEvent::Closed));
    }

    /// Types a line. No time passes.
    pub fn send(&mut self, session: SessionId, line: &str) -> &mut Self {
        self.handle(Event::Session(session, SessionEvent::Line(line.to_owned())));
        self
    }

    pub fn tick(&mut self) -> &mut Self {
        self.unix_ms += u64::from(TICK_MS);
        self.handle(Event::Tick { unix_ms: self.unix_ms });
        self
    }

    pub fn ticks(&mut self, count: u32) -> &mut Self {
        (0..count).fold(self, |world, _| world.tick())
    }

    /// Moves the wall clock on, with no ticks.
    pub fn pass_seconds(&mut self, seconds: u64) {
        self.unix_ms += seconds * 1000;
    }

    /// Types a line, waits for it to run and for any step to end, and returns all unread text.
    pub fn run(&mut self, session: SessionId, line: &str) -> String {
        self.send(session, line);
        for _ in 0..PATIENCE {
            if !self.is_waiting(session) {
                break;
            }
            self.tick();
        }
        self.text(session)
    }

    /// Ticks until the words appear, and returns all unread text.
    ///
    /// # Panics
    /// If they never do.
    #[track_caller]
    pub fn until(&mut self, session: SessionId, words: &str) -> String {
        let mut seen = self.text(session);
        for _ in 0..PATIENCE {
            if seen.contains(words) {
                return seen;
            }
            seen += &self.tick().text(session);
        }
        panic!("never saw {words:?} in:\n{seen}");
    }

    /// Takes everything that the session has been sent since it was last read.
    pub fn frames(&mut self, session: SessionId) -> Vec<Frame> {
        self.frames.remove(&session).unwrap_or_default()
    }

    /// As `frames`, but only the text, without prompts.
    pub fn text(&mut self, session: SessionId) -> String {
        let texts = self.frames(session).into_iter().filter_map(|frame| match frame {
            Frame::Text(text) => Some(text.replace("\r\n", "\n")),
            _ => None,
        });
        texts.collect()
    }

    /// Lets the game react to, save and send a change that was made directly.
    pub(crate) fn settle(&mut self) {
        self.handle(Event::Storage { failure: None });
    }

    /// Each command's names, and the id of its help page.
    pub fn commands() -> impl Iterator<Item = (&'static [&'static str], &'static str)> {
        crate::commands::all().map(|row| (row.names, row.help))
    }

    /// All that the `record` command has had written.
    pub fn recording(&self) -> String {
        let written = self.requests.iter().filter_map(|request| match request {
            Request::Record { lines, .. } => Some(lines.as_str()),
            _ => None,
        });
        written.collect()
    }

    /// The text of a room's file, as edits and builders' commands have left it.
    pub fn room_file(&self, room: u32) -> Option<&str> {
        self.loader.file_of(RoomId::intern(&room.to_string())).map(|(_, text)| text)
    }
}

fn boot(content: Arc<Content>, setup: &Setup, unix_ms: u64, saved: &BTreeMap<DocId, Document>) -> Game {
    let mut seed = [0; 32];
    seed[..8].copy_from_slice(&setup.seed.to_le_bytes());
    let shared = saved.iter().filter(|(doc, _)| doc.shelf == Shelf::World);
    let world = shared.map(|(doc, parts)| (doc.name.to_string(), parts.clone())).collect();
    let Setup { rules, limits, display, .. } = setup.clone();
    let boot = Boot { content, rules, limits, display, tick_ms: TICK_MS, seed, secret_seed: seed, unix_ms, world };
    Game::new(boot).expect("the saved world can be read")
}

/// Asserts that a text holds some words, and shows the text if it doesn't.
#[macro_export]
macro_rules! assert_has {
    ($text:expr, $($words:expr),+ $(,)?) => {{
        let text = &$text;
        $(assert!(text.contains($words), "expected {:?} in:\n{}", $words, text);)+
    }};
}

/// The opposite of `assert_has`.
#[macro_export]
macro_rules! assert_lacks {
    ($text:expr, $($words:expr),+ $(,)?) => {{
        let text = &$text;
        $(assert!(!text.contains($words), "did not expect {:?} in:\n{}", $words, text);)+
    }};
}
