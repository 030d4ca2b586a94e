//! The first screen and its prompt.

use thoi_ports::Transport;

use super::sign_in::{self, Then};
use super::{Step, ask, retry, sign_up};
use crate::boundary::Password;
use crate::commands::args::split_word;
use crate::prelude::*;
use crate::session::{self, LinkId};

pub fn greet(world: &mut World, link: LinkId) {
    // The web page has a title of its own.
    if world.sessions[link].client.transport != Transport::WebSocket {
        let mut title = text!["\n", Role::Title.paint("THE HOUSE OF ICARUS")];
        title.line("Someone built a sky for this rock, and then forgot how.\n");
        world.sessions.write(link, title);
    }
    let welcome =
        text!["First time here? Type ", command("new"), ". Using a screen reader? Type ", command("screenreader"), "."];
    world.sessions.write(link, welcome);
    super::automatic::offer(world, link);
    super::start_deadline(world, link);
    ask(world, link, Step::First);
}

pub fn answer(world: &mut World, link: LinkId, line: &str) {
    let (word, rest) = split_word(line);
    match word.to_ascii_lowercase().as_str() {
        "" => ask(world, link, Step::First),
        "new" if rest.is_empty() => ask(world, link, Step::NewAccountName),
        "new" => sign_up::choose_name(world, link, rest),
        "create" => with_credentials(world, link, rest, sign_up::at_once),
        "connect" => with_credentials(world, link, rest, |world, link, name, password| {
            sign_in::check(world, link, name, password, Then::Play);
        }),
        "screenreader" => {
            world.sessions[link].reader_choice = Some(true);
            session::restyle(world, link);
            inform(world, link, "Screen reader mode is on.");
        }
        "who" => inform(world, link, text!["Players in the world now: ", world.players.count(), "."]),
        "help" => inform(world, link, HELP),
        "quit" => {
            world.sessions.write(link, "Goodbye.");
            session::close(world, link);
        }
        _ => match Name::parse(line) {
            Ok(name) => ask(world, link, Step::Password(name)),
            Err(problem) => retry(world, link, problem, Step::First),
        },
    }
}

const HELP: &str = "Type your account name to log in, or new to make an account. \
    To do either in one line: connect NAME PASSWORD, or create NAME PASSWORD, \
    with quotes round a name or password that has spaces.";

fn inform(world: &mut World, link: LinkId, information: impl Piece) {
    world.sessions.write(link, information);
    ask(world, link, Step::First);
}

fn with_credentials(world: &mut World, link: LinkId, typed: &str, then: fn(&mut World, LinkId, Name, Password)) {
    match credentials(typed) {
        Ok((name, password)) => then(world, link, name, password),
        Err(problem) => retry(world, link, problem, Step::First),
    }
}

pub fn credentials(typed: &str) -> Result<(Name, Password), String> {
    const USAGE: &str = "Give a name and then a password, with quotes round either if it has spaces.";
    let (name, password) = match typed.strip_prefix(['"', '\'']) {
        Some(quoted) => quoted.split_once(&typed[..1]).ok_or(USAGE)?,
        None => split_word(typed),
    };
    let password = password.trim();
    let unquoted = ['"', '\''].into_iter().find_map(|quote| password.strip_prefix(quote)?.strip_suffix(quote));
    if unquoted.is_none() && (password.is_empty() || password.contains(' ')) {
        return Err(USAGE.to_owned());
    }
    Ok((Name::parse(name)?, Password::new(unquoted.unwrap_or(password).to_owned())))
}
