//! Choosing a password, on signing up or with the `password` command.

use super::{Purpose, Step, ask, resuming, retry, sign_in, sign_up, signed_in};
use crate::boundary::Password;
use crate::commands::queue;
use crate::prelude::*;
use crate::session::LinkId;

pub const COMMANDS: &[Command] = &[Command::immediate(&["password"], password).spelled_out()];

fn password(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    if !args.is_empty() {
        refuse!["Type ", command("password"), " by itself. It asks for the rest with your typing hidden."];
    }
    if let Some(link) = world.players[player].link {
        queue::clear(world, player);
        ask(world, link, Step::CurrentPassword);
    }
    Ok(())
}

pub fn too_short() -> Text {
    text!["A password needs ", Password::MIN_CHARS, " characters or more."]
}

pub fn check_current(world: &mut World, link: LinkId, password: Password) {
    sign_in::verify(world, link, signed_in(world, link), password, move |world, verdict| match verdict {
        Ok(()) => ask(world, link, Step::NewPassword(Purpose::Change)),
        Err(problem) => {
            // What was typed ahead is the new password, and must not run as a command.
            world.sessions[link].typed_ahead.clear();
            back_to_play(world, link, text![problem, " Your password is unchanged."]);
        }
    });
}

pub fn choose(world: &mut World, link: LinkId, purpose: Purpose, password: Password) {
    if password.is_long_enough() {
        ask(world, link, Step::RepeatPassword(purpose, password));
    } else if matches!(purpose, Purpose::Change) && password.expose().is_empty() {
        back_to_play(world, link, "Your password is unchanged.");
    } else {
        retry(world, link, too_short(), Step::NewPassword(purpose));
    }
}

pub fn repeat(world: &mut World, link: LinkId, purpose: Purpose, first: Password, second: Password) {
    match purpose {
        _ if first != second => retry(world, link, "Those two did not match.", Step::NewPassword(purpose)),
        Purpose::SignUp(name) => sign_up::finish(world, link, name, first),
        Purpose::Change => {
            let hashed = move |world: &mut World, hash| {
                *world.accounts.edit(signed_in(world, link)).password_hash = hash;
                super::automatic::issue_token(world, link);
                back_to_play(world, link, "Your password is changed.");
            };
            world.host.hash(first, resuming(link, hashed));
        }
    }
}

fn back_to_play(world: &mut World, link: LinkId, message: impl Piece) {
    world.sessions[link].step = None;
    world.sessions.write(link, message);
}
