//! GMCP: named JSON messages, sent to the clients that subscribe to them.

use serde_json::Value;
use thoi_ports::SessionEvent;

use super::ask_for_current_values;
use super::codec::option::GMCP;
use super::codec::subnegotiate;
use crate::protocol::{Exchange, PING};

const MOST_MODULES: usize = 64;
const NAME_BYTES: usize = 64;
/// What clients ask of the game, each with the answer that asking subscribes them to.
const REQUESTS: [(&str, &str); 2] =
    [("Char.Items.Inv", "Char.Items.List"), ("Char.Login.Credentials", "Char.Login.Result")];

#[derive(Default)]
pub(super) struct Gmcp {
    /// Each module that the client has named, and whether it wants it. The most specific decides.
    modules: Vec<(Box<str>, bool)>,
}

impl Gmcp {
    pub(super) fn receive(&mut self, payload: &[u8], exchange: &mut Exchange) {
        let Some((name, body)) = parse(payload) else {
            return;
        };
        match name.to_ascii_lowercase().as_str() {
            "core.ping" => write_message(PING, "", &mut exchange.peer.replies),
            "core.supports.set" => {
                self.modules.clear();
                self.subscribe(&body, exchange);
            }
            "core.supports.add" => self.subscribe(&body, exchange),
            "core.supports.remove" => modules(&body).for_each(|module| self.set(module, false)),
            _ => self.pass_up(name, body, exchange),
        }
    }

    pub(super) fn write(&self, name: &str, json: &str, out: &mut Vec<u8>) {
        if self.wants(name) {
            write_message(name, json, out);
        }
    }

    fn pass_up(&mut self, mut name: &str, body: Value, exchange: &mut Exchange) {
        if let Some((request, answer)) = REQUESTS.iter().find(|known| known.0.eq_ignore_ascii_case(name)) {
            self.set(answer, true);
            name = request;
        }
        let name = name.into();
        exchange.emit(SessionEvent::Data { name, body });
    }

    fn subscribe(&mut self, list: &Value, exchange: &mut Exchange) {
        let is_news = modules(list).any(|module| !self.wants(module));
        modules(list).for_each(|module| self.set(module, true));
        if is_news {
            ask_for_current_values(exchange);
        }
    }

    fn set(&mut self, module: &str, wanted: bool) {
        self.modules.retain(|(known, _)| !known.eq_ignore_ascii_case(module));
        if self.modules.len() < MOST_MODULES {
            self.modules.push((module.into(), wanted));
        }
    }

    fn wants(&self, name: &str) -> bool {
        let covering = self.modules.iter().filter(|(module, _)| covers(module, name));
        covering.max_by_key(|(module, _)| module.len()).is_some_and(|&(_, wanted)| wanted)
    }
}

fn parse(payload: &[u8]) -> Option<(&str, Value)> {
    let text = str::from_utf8(payload).ok()?.trim();
    let (name, body) = match text.split_once(char::is_whitespace) {
        Some((name, json)) => (name, serde_json::from_str(json).ok()?),
        None => (text, Value::Null),
    };
    is_name(name).then_some((name, body))
}

fn is_name(name: &str) -> bool {
    (1..=NAME_BYTES).contains(&name.len()) && name.bytes().all(|byte| byte.is_ascii_graphic())
}

/// The names in a list such as `["Char 1", "Room 1"]`.
fn modules(list: &Value) -> impl Iterator<Item = &str> {
    let entries = list.as_array().into_iter().flatten();
    entries.filter_map(|entry| entry.as_str()?.split_whitespace().next()).filter(|name| is_name(name))
}

fn covers(module: &str, name: &str) -> bool {
    name.split_at_checked(module.len())
        .is_some_and(|(head, rest)| head.eq_ignore_ascii_case(module) && (rest.is_empty() || rest.starts_with('.')))
}

fn write_message(name: &str, json: &str, out: &mut Vec<u8>) {
    subnegotiate(GMCP, out, |out| {
        out.extend_from_slice(name.as_bytes());
        if !json.is_empty() {
            out.push(b' ');
            out.extend_from_slice(json.as_bytes());
        }
    });
}
