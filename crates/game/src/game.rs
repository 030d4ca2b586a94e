//! The game as its host sees it.

use std::sync::Arc;

use thoi_ports::{Output, SessionEvent};

use crate::account::StaffRole;
use crate::boundary::{Batch, Boot, Event};
use crate::items::{ground, spawns};
use crate::place::{population, survival};
use crate::player::presence;
use crate::prelude::*;
use crate::recording::{Recorder, Stage};
use crate::script::{quests, triggers};
use crate::{happening, host, pages, save, session, staff, tick};

/// Run once at start-up, to rebuild timers and indexes from what was saved.
const AT_START: &[fn(&mut World)] = &[
    population::fill,
    survival::restore,
    crate::combat::foe::restore,
    crate::skills::firemaking::restore,
    ground::restore,
    spawns::restore,
    quests::index,
    crate::economy::at_start,
];

/// Run after the world's files change, with the content as it was before.
const AFTER_RELOAD: &[fn(&mut World, &Content)] = &[
    crate::map::forget_backdrops,
    population::reconcile,
    crate::skills::home::furnishing::refresh,
    presence::rescue_stranded,
    crate::combat::hazard::wake_all,
    |world, _| quests::index(world),
    triggers::start_new_timers,
    crate::hacking::drop_from_missing_terminals,
    crate::feed::refresh_all,
];

const PAUSED: &str = "The server can't save just now, so the world is paused. Nothing you have been told is lost.";

pub struct Game {
    pub(crate) world: World,
    /// While saving fails: the events that wait for it to work again.
    pub(crate) paused: Option<Vec<Event>>,
    /// Output that shows no state, and so waits for no record.
    notices: Vec<Output>,
    pub(crate) recorder: Option<Recorder>,
}

impl Game {
    /// Fails, naming the file, if the saved state of the world can't be read.
    pub fn new(boot: Boot) -> Result<Self, String> {
        start(boot).map(Self::around)
    }

    pub(crate) fn around(world: World) -> Self {
        Self { world, paused: None, notices: Vec::new(), recorder: None }
    }

    pub fn handle(&mut self, event: Event) {
        self.take(event, &mut |_| {});
    }

    /// Calls `phase_ended` with each phase's name, so that the host can time them.
    pub fn tick(&mut self, unix_ms: u64, phase_ended: &mut dyn FnMut(&'static str)) {
        self.take(Event::Tick { unix_ms }, phase_ended);
    }

    fn take(&mut self, event: Event, phase_ended: &mut dyn FnMut(&'static str)) {
        let entry = self.recorder.as_mut().map(|recorder| recorder.entry_for(&self.world, &event));
        self.act_on(event, phase_ended);
        let used = std::mem::take(&mut self.world.recording.lines);
        if let Some((recorder, entry)) = self.recorder.as_mut().zip(entry) {
            recorder.note(entry, used);
        }
    }

    fn act_on(&mut self, event: Event, phase_ended: &mut dyn FnMut(&'static str)) {
        let world = &mut self.world;
        match (event, &mut self.paused) {
            (Event::Storage { failure }, _) => self.set_paused(failure.is_some()),
            (Event::Shutdown, _) => shut_down(world),
            (Event::Tick { unix_ms }, None) => tick::run(world, unix_ms, phase_ended),
            (Event::Tick { .. }, Some(_)) => {}
            (Event::Session(id, SessionEvent::Line(_) | SessionEvent::Data { .. }), Some(_)) => {
                self.notices.extend(world.sessions.link_of(id).map(|link| world.sessions.notice(link, PAUSED)));
            }
            (Event::Session(id, event), _) => session::handle(world, id, event),
            (event, Some(held)) => held.push(event),
            (Event::Content { content, problems }, None) => reload(world, content, &problems),
            (Event::Reply(ticket, reply), None) => host::answered(world, ticket, reply),
            (Event::Admin(ticket, order), None) => staff::orders::carry_out(world, ticket, order),
        }
        happening::settle(&mut self.world);
    }

    pub fn flush(&mut self) -> Batch {
        self.flush_some(usize::MAX)
    }

    /// Takes all but the news, of which it takes this many sessions' worth, oldest first.
    pub fn flush_some(&mut self, news: usize) -> Batch {
        let mut batch = Recorder::flush(self, news);
        batch.outputs.append(&mut self.notices);
        batch
    }

    pub fn sessions_with_news(&self) -> usize {
        self.world.sessions.with_news()
    }

    pub fn player_count(&self) -> usize {
        self.world.players.count()
    }

    /// The JSON for a public page, such as `/api/who`.
    pub fn page(&self, path: &str) -> Option<String> {
        pages::page(&self.world, path).map(|body| body.to_string())
    }

    fn set_paused(&mut self, paused: bool) {
        if paused == self.paused.is_some() {
            return;
        }
        let sessions = &self.world.sessions;
        let notice = if paused { PAUSED } else { "Saving works again, and the world carries on." };
        self.notices.extend(sessions.links().into_iter().map(|link| sessions.notice(link, notice)));
        let held = std::mem::replace(&mut self.paused, paused.then(Vec::new));
        held.into_iter().flatten().for_each(|event| self.act_on(event, &mut |_| {}));
    }
}

pub(crate) fn start(boot: Boot) -> Result<World, String> {
    let mut world = World::new(boot)?;
    AT_START.iter().for_each(|start| start(&mut world));
    Ok(world)
}

pub(crate) fn take_batch(world: &mut World, news: usize) -> Batch {
    let record = save::take_record(world);
    let outputs = session::take_outputs(world, news);
    Batch { record, outputs, requests: std::mem::take(&mut world.host.requests) }
}

fn reload(world: &mut World, content: Arc<Content>, problems: &[String]) {
    let older = std::mem::replace(&mut world.content, content);
    AFTER_RELOAD.iter().for_each(|adjust| adjust(world, &older));
    if !problems.is_empty() {
        let report = Text::join(problems.iter().map(|problem| Role::Warning.paint(problem)), "\n");
        staff::tell_staff(world, StaffRole::Builder, &report);
    }
}

fn shut_down(world: &mut World) {
    for link in world.sessions.links() {
        world.sessions.write(link, Role::Warning.paint("The server is stopping. Everything is saved."));
        session::close(world, link);
    }
    for player in world.players.ids() {
        presence::leave(world, player);
    }
    world.recording.stage = Stage::Off;
    survival::preserve(world);
    save::note_clock(world);
}
