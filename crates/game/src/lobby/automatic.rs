//! Logging in by data messages: a client's saved credentials, or a token from a dropped link.

use rand::RngExt;
use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use super::sign_in::{self, Then};
use super::{Step, resuming, retry};
use crate::account::{self, Found};
use crate::boundary::Password;
use crate::feed;
use crate::prelude::*;
use crate::session::LinkId;

pub const RESUME: &str = "session.resume";

pub type Token = u128;

/// Tokens are never saved, and a character has one at most.
#[derive(Default)]
pub struct Tokens {
    passes: FxHashMap<Token, Pass>,
    by_character: FxHashMap<String, Token>,
}

struct Pass {
    account: Name,
    character: Name,
    /// A change of password cancels the token.
    password_hash: String,
}

impl Tokens {
    fn take(&mut self, token: Token) -> Option<Pass> {
        let pass = self.passes.remove(&token)?;
        self.by_character.remove(&pass.character.key());
        Some(pass)
    }
}

pub fn offer(world: &mut World, link: LinkId) {
    feed::send(world, link, "Char.Login.Default", &json!({"type": ["password-credentials"]}));
}

/// False, with a refusal sent, unless the session is at its first prompt.
fn begin(world: &mut World, link: LinkId) -> bool {
    let session = &mut world.sessions[link];
    session.owes_login_result = true;
    let at_first_prompt = session.step.take_if(|step| matches!(step, Step::First)).is_some();
    if at_first_prompt {
        session.step = Some(Step::Waiting);
    } else {
        report(world, link, Err("A login is already under way."));
    }
    at_first_prompt
}

/// Answers the message that asked for a login, if one did.
pub fn report(world: &mut World, link: LinkId, result: Result<(), &str>) {
    if std::mem::take(&mut world.sessions[link].owes_login_result) {
        let body = json!({"success": result.is_ok(), "message": result.err().unwrap_or("Welcome.")});
        feed::send(world, link, "Char.Login.Result", &body);
    }
}

pub fn with_credentials(world: &mut World, link: LinkId, body: &Value) {
    // A client with none saved sends an empty body, and leaves the player to type.
    let (Some(name), Some(password)) = (body["account"].as_str(), body["password"].as_str()) else { return };
    if begin(world, link) {
        match Name::parse(name) {
            Ok(name) => sign_in::check(world, link, name, Password::new(password.to_owned()), Then::Play),
            Err(problem) => retry(world, link, problem, Step::First),
        }
    }
}

fn token_in(body: &Value) -> Option<Token> {
    Token::from_str_radix(body["token"].as_str()?, 16).ok()
}

fn message_of(token: Token) -> Value {
    json!({"token": format!("{token:032x}")})
}

/// The character that a message would resume. A recording holds this in place of the token.
pub fn holder_of_token(world: &World, body: &Value) -> Option<String> {
    Some(world.lobby.tokens.passes.get(&token_in(body)?)?.character.key())
}

/// The opposite of `holder_of_token`.
pub fn token_of(world: &World, holder: Option<&str>) -> Value {
    holder.and_then(|key| world.lobby.tokens.by_character.get(key)).map_or(Value::Null, |&token| message_of(token))
}

pub fn with_token(world: &mut World, link: LinkId, body: &Value) {
    const LAPSED: &str = "That stay has ended. Log in again.";
    if !begin(world, link) {
        return;
    }
    let token = token_in(body);
    let Some(Pass { account, character, password_hash }) = token.and_then(|token| world.lobby.tokens.take(token))
    else {
        return retry(world, link, LAPSED, Step::First);
    };
    let found = move |world: &mut World, found: Found| match found {
        Ok(Some(id))
            if *world.accounts[id].password_hash == password_hash
                && world.accounts[id].characters.contains(&character) =>
        {
            sign_in::accept(world, link, id, Then::PlayAs(character));
        }
        _ => retry(world, link, LAPSED, Step::First),
    };
    account::with_account(world, &account, resuming(link, found));
}

/// Call when a session takes up a character, and when its password changes.
pub fn issue_token(world: &mut World, link: LinkId) {
    let Some(body) = world.sessions[link].player.map(|player| &world.players[player]) else { return };
    let (tokens, character) = (&mut world.lobby.tokens, body.name.clone());
    tokens.by_character.get(&character.key()).copied().and_then(|older| tokens.take(older));
    if world.sessions[link].client.transport != thoi_ports::Transport::WebSocket {
        return;
    }
    let (token, account): (Token, _) = (world.secrets.0.random(), &world.accounts[body.account]);
    tokens.by_character.insert(character.key(), token);
    tokens
        .passes
        .insert(token, Pass { account: account.name.clone(), character, password_hash: account.password_hash.clone() });
    world.sessions[link].token = Some(token);
    feed::send(world, link, "Session.Token", &message_of(token));
}

/// The link dropped, so its token is good for a while longer.
pub fn let_token_lapse(world: &mut World, link: LinkId) {
    if let Some(token) = world.sessions[link].token.take() {
        world.at(world.now + world.ticks_in(world.limits.resume_seconds), move |world| {
            _ = world.lobby.tokens.take(token)
        });
    }
}

/// The server is ending the session on purpose, and the client must not come back by itself.
pub fn revoke_token(world: &mut World, link: LinkId) {
    if let Some(token) = world.sessions[link].token.take() {
        world.lobby.tokens.take(token);
        feed::send(world, link, "Session.Token", &Value::Null);
    }
}
