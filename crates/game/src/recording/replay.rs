//! Runs a recording again, and checks that it saves exactly what was saved the first time.

use serde::de::DeserializeOwned;
use thoi_content::{Loader, Options};
use thoi_ports::{Output, SessionEvent};

use super::entry::{Entry, Saved};
use super::opening::Opening;
use crate::boundary::Event;
use crate::game::{self, Game};
use crate::lobby::automatic;

#[derive(Debug, Default)]
pub struct Replayed {
    pub ticks: usize,
    pub changes: usize,
    /// False if the recording breaks off, as when the server was killed.
    pub complete: bool,
}

/// `show` is given everything that the players are sent.
pub fn replay(recording: &str, mut show: impl FnMut(Output)) -> Result<Replayed, String> {
    // A last line with no end was being written when the server stopped.
    let mut lines = recording.split_inclusive('\n').filter(|line| line.ends_with('\n')).zip(1..);
    let (mut game, mut loader) = open(&mut lines)?;
    let mut replayed = Replayed::default();
    for (line, number) in lines {
        let event = match parse((line, number))? {
            Entry::Session(id, event) => Event::Session(id, event),
            Entry::Reply(ticket, reply) => Event::Reply(ticket, reply),
            Entry::Admin(ticket, order) => Event::Admin(ticket, order),
            Entry::Storage(failure) => Event::Storage { failure },
            Entry::Shutdown => Event::Shutdown,
            Entry::Resume(id, character) => {
                let body = automatic::token_of(&game.world, character.as_deref());
                Event::Session(id, SessionEvent::Data { name: automatic::RESUME.to_owned(), body })
            }
            Entry::Tick(unix_ms) => {
                replayed.ticks += 1;
                Event::Tick { unix_ms }
            }
            Entry::Files(files) => {
                // Removed first, so that a file saved with its old text counts as edited, as it did then.
                loader.change_files(&Vec::from_iter(files.iter().map(|(path, _)| (path.clone(), None))));
                Event::Content { content: loader.change_files(&files).content, problems: Vec::new() }
            }
            Entry::TypedAhead(id, line) => {
                let sessions = &mut game.world.sessions;
                let link = sessions.link_of(id).ok_or(format!("line {number} names a session that is not open"))?;
                sessions[link].typed_ahead.push_back(line);
                continue;
            }
            Entry::Saved(then) => {
                let batch = game::take_batch(&mut game.world, usize::MAX);
                batch.outputs.into_iter().for_each(&mut show);
                if let Some(difference) = difference(&then, &Saved::all_in(batch.record.as_ref())) {
                    return Err(format!("the replay differs at line {number}: {difference}"));
                }
                replayed.changes += then.len();
                continue;
            }
            Entry::End => return Ok(Replayed { complete: true, ..replayed }),
        };
        game.handle(event);
    }
    Ok(replayed)
}

fn open<'a>(lines: &mut impl Iterator<Item = (&'a str, usize)>) -> Result<(Game, Loader), String> {
    const NO_OPENING: &str = "it does not begin as a recording does";
    let opening: Opening = parse(lines.next().ok_or(NO_OPENING)?)?;
    if opening.version != env!("CARGO_PKG_VERSION") {
        return Err(format!("it was recorded by thoi {}, so replay it with that version", opening.version));
    }
    let Entry::Files(files) = parse(lines.next().ok_or(NO_OPENING)?)? else { return Err(NO_OPENING.into()) };
    let mut loader = Loader::new(Options { root_rooms: opening.root_rooms.clone(), ..Options::default() });
    let world = opening.open(loader.change_files(&files).content, [0; 32])?;
    Ok((Game::around(world), loader))
}

fn parse<T: DeserializeOwned>((line, number): (&str, usize)) -> Result<T, String> {
    serde_json::from_str(line).map_err(|error| format!("line {number} is not part of a recording: {error}"))
}

fn difference(then: &[Saved], now: &[Saved]) -> Option<String> {
    let at = (0..then.len().max(now.len())).find(|&at| then.get(at) != now.get(at))?;
    let [then, now] = [then, now].map(|saved| match saved.get(at) {
        None => "nothing more".to_owned(),
        Some(Saved { doc, part: None, .. }) => format!("the deletion of {doc}"),
        Some(Saved { doc, part: Some(part), json }) => {
            format!("{part}: {} in {doc}", json.as_deref().unwrap_or("null"))
        }
    });
    Some(format!("the game saved {then}, and the replay saved {now}"))
}
