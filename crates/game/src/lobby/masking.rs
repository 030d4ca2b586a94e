//! Stand-ins for whatever may be a password, which take the game down the same path as the real thing.

use serde_json::{Value, json};

use super::{Step, greeting};
use crate::boundary::Password;
use crate::commands::args::split_word;
use crate::prelude::*;
use crate::session::LinkId;

/// Is no name, and too short for a password.
const NONSENSE: &str = "?";

/// For a line that the session is about to use.
pub fn line(world: &World, link: LinkId, line: &str) -> String {
    let (word, rest) = split_word(line);
    let word = word.to_ascii_lowercase();
    match (&world.sessions[link].step, word.as_str()) {
        (Some(Step::RepeatPassword(_, first)), _) if first.expose() != line => NONSENSE.to_owned(),
        (Some(step), _) if step.is_secret() => password(line).to_owned(),
        (Some(Step::First), "create" | "connect") => match greeting::credentials(rest) {
            Ok((name, typed)) => format!("{word} \"{name}\" {}", password(typed.expose())),
            Err(_) => word,
        },
        (Some(Step::First), "new") if !rest.is_empty() && Name::parse(rest).is_err() => format!("new {NONSENSE}"),
        (Some(Step::First), "new") => line.to_owned(),
        (Some(Step::First), "" | "screenreader" | "who" | "help" | "quit") => word,
        (Some(Step::First), _) => account_name(world, line).to_owned(),
        // Clients that log in by themselves sometimes do it twice.
        (_, "password" | "create" | "connect") if !rest.is_empty() => format!("{word} {NONSENSE}"),
        _ => line.to_owned(),
    }
}

/// For the body of a data message. Only a login's is ever read.
pub fn credentials(body: &Value) -> Value {
    json!({"account": body["account"].as_str(), "password": body["password"].as_str().map(password)})
}

fn password(typed: &str) -> &'static str {
    match typed {
        "" => "",
        _ if Password::new(typed.to_owned()).is_long_enough() => "********",
        _ => NONSENSE,
    }
}

/// After a wrong password the first prompt comes back, and people type the password at it.
fn account_name<'a>(world: &World, typed: &'a str) -> &'a str {
    match Name::parse(typed).map(|name| name.key()) {
        Ok(key) if world.shared.roster.values().any(|listing| listing.account.key() == key) => typed,
        Ok(_) => "Unlisted Account",
        Err(_) => NONSENSE,
    }
}
