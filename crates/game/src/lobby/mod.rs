//! The questions between connecting and playing.

pub mod automatic;
mod characters;
mod greeting;
pub mod masking;
mod new_password;
mod sign_in;
mod sign_up;
mod throttle;

pub use greeting::greet;
pub use new_password::COMMANDS;
pub use sign_in::attach;

use crate::account::AccountId;
use crate::boundary::Password;
use crate::clock::Agenda;
use crate::prelude::*;
use crate::session::{self, LinkId};

#[derive(Default)]
pub struct Lobby {
    throttle: throttle::Throttle,
    deadlines: Agenda<LinkId>,
    tokens: automatic::Tokens,
}

pub enum Step {
    First,
    Password(Name),
    NewAccountName,
    NewPassword(Purpose),
    RepeatPassword(Purpose, Password),
    CurrentPassword,
    CharacterMenu,
    CharacterName {
        suggestion: Option<Name>,
    },
    ConfirmDelete(Name),
    /// For the host to load a file or check a password.
    Waiting,
}

/// Why a password is being chosen.
#[derive(Clone)]
pub enum Purpose {
    SignUp(Name),
    Change,
}

impl Step {
    pub fn prompt(&self) -> Option<Text> {
        Some(match self {
            Self::First => text!["Account name, or ", command("new"), ": "],
            Self::Password(_) => text!["Password: "],
            Self::NewAccountName => text!["Choose a name: "],
            Self::NewPassword(_) => text!["Choose a password (", Password::MIN_CHARS, " or more characters): "],
            Self::RepeatPassword(..) => text!["Repeat the password: "],
            Self::CurrentPassword => text!["Current password: "],
            Self::CharacterMenu => text!["Your choice: "],
            Self::CharacterName { suggestion: None } => text!["Name your character: "],
            Self::CharacterName { suggestion: Some(name) } => text!["Name your character [", name, "]: "],
            Self::ConfirmDelete(name) => text!["Type the name ", name, " to delete them for good: "],
            Self::Waiting => return None,
        })
    }

    pub fn is_secret(&self) -> bool {
        matches!(self, Self::Password(_) | Self::NewPassword(_) | Self::RepeatPassword(..) | Self::CurrentPassword)
    }
}

pub fn answer(world: &mut World, link: LinkId, line: &str) {
    let password = || Password::new(line.to_owned());
    match world.sessions[link].step.replace(Step::Waiting) {
        Some(Step::First) => greeting::answer(world, link, line),
        Some(Step::Password(name)) => sign_in::check(world, link, name, password(), sign_in::Then::Menu),
        Some(Step::NewAccountName) => sign_up::choose_name(world, link, line),
        Some(Step::NewPassword(purpose)) => new_password::choose(world, link, purpose, password()),
        Some(Step::RepeatPassword(purpose, first)) => new_password::repeat(world, link, purpose, first, password()),
        Some(Step::CurrentPassword) => new_password::check_current(world, link, password()),
        Some(Step::CharacterMenu) => characters::choose(world, link, line.trim()),
        Some(Step::CharacterName { suggestion }) => characters::name_new(world, link, line.trim(), suggestion),
        Some(Step::ConfirmDelete(name)) => characters::confirm_delete(world, link, &name, line.trim()),
        Some(Step::Waiting) | None => {}
    }
}

fn ask(world: &mut World, link: LinkId, step: Step) {
    world.sessions[link].step = Some(step);
    world.sessions.reprompt(link);
}

/// Says what was wrong, and asks a question. Lines typed ahead are thrown away: they answer
/// questions that will not now be asked, and one may be a password.
fn retry(world: &mut World, link: LinkId, problem: impl Piece, step: Step) {
    world.sessions[link].typed_ahead.clear();
    automatic::report(world, link, Err(problem.to_text().plain()));
    world.sessions.write(link, Role::Warning.paint(problem));
    ask(world, link, step);
}

fn report_damage(world: &mut World, link: LinkId, damage: &str, step: Step) {
    world.log(Severity::Error, format!("a login was blocked: {damage}"));
    let problem = text!["That save can't be opened, and has been left as it is. Tell the operator: ", damage];
    retry(world, link, problem, step);
}

/// Wraps what to do when the host answers, so that it runs only if the session is still open.
fn resuming<T>(link: LinkId, then: impl FnOnce(&mut World, T)) -> impl FnOnce(&mut World, T) {
    move |world, answer| {
        if world.sessions.get(link).is_some() {
            then(world, answer);
            session::take_typed_ahead(world, link);
        }
    }
}

fn signed_in(world: &World, link: LinkId) -> AccountId {
    world.sessions[link].account.expect("this step comes after signing in")
}

fn start_deadline(world: &mut World, link: LinkId) {
    let due = world.now + world.ticks_in(world.limits.login_seconds);
    world.lobby.deadlines.add(due, link);
}

/// A tick phase: closes sessions that have not reached the world in time.
pub fn time_out(world: &mut World) {
    for link in world.lobby.deadlines.take_due(world.now) {
        match world.sessions.get(link).filter(|session| session.player.is_none()) {
            // The queue for the password hasher is not the player's doing.
            Some(session) if matches!(session.step, Some(Step::Waiting)) => start_deadline(world, link),
            Some(_) => {
                world.sessions.write(link, "You took too long to log in. Connect again when you are ready.");
                session::close(world, link);
            }
            None => {}
        }
    }
    world.lobby.throttle.forget_old(world.now);
}
