//! MSDP: the values of the GMCP messages, as variables that a client asks for by name.

use serde_json::Value;

use super::codec::option::MSDP;
use super::codec::{subnegotiate, write_field};

const VAR: u8 = 1;
const VAL: u8 = 2;
const TABLE_OPEN: u8 = 3;
const TABLE_CLOSE: u8 = 4;
const ARRAY_OPEN: u8 = 5;
const ARRAY_CLOSE: u8 = 6;

const COMMANDS: [&str; 5] = ["LIST", "REPORT", "RESET", "SEND", "UNREPORT"];
const LISTS: [&str; 6] =
    ["COMMANDS", "LISTS", "CONFIGURABLE_VARIABLES", "REPORTABLE_VARIABLES", "REPORTED_VARIABLES", "SENDABLE_VARIABLES"];

/// How a message's body becomes a variable's value.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    Field(&'static str),
    /// The whole body, reported even if it repeats.
    Event,
    /// The body holds only the entries that changed.
    Entries,
    /// The list at this location, kept up by `List`, `Add`, `Remove` and `Update`.
    Items(&'static str),
}

const VARIABLES: [(&str, &str, Source); 18] = [
    ("HEALTH", "Char.Vitals", Source::Field("hp")),
    ("HEALTH_MAX", "Char.Vitals", Source::Field("maxhp")),
    ("ENERGY", "Char.Vitals", Source::Field("energy")),
    ("ENERGY_MAX", "Char.Vitals", Source::Field("maxenergy")),
    ("OPPONENT_HEALTH", "Char.Vitals", Source::Field("enemypct")),
    ("CHARACTER_NAME", "Char.Status", Source::Field("name")),
    ("LEVEL", "Char.Status", Source::Field("level")),
    ("MONEY", "Char.Status", Source::Field("credits")),
    ("SKILLS", "Char.Skills", Source::Entries),
    ("INVENTORY", "Char.Items.", Source::Items("inv")),
    ("ROOM_ITEMS", "Char.Items.", Source::Items("room")),
    ("ROOM_VNUM", "Room.Info", Source::Field("num")),
    ("ROOM_NAME", "Room.Info", Source::Field("name")),
    ("AREA_NAME", "Room.Info", Source::Field("area")),
    ("ROOM_TERRAIN", "Room.Info", Source::Field("environment")),
    ("ROOM_COORDS", "Room.Info", Source::Field("coords")),
    ("ROOM_EXITS", "Room.Info", Source::Field("exits")),
    ("CHANNEL_TEXT", "Comm.Channel.Text", Source::Event),
];

#[derive(Default)]
pub(super) struct Msdp {
    values: [Value; VARIABLES.len()],
    reported: [bool; VARIABLES.len()],
}

impl Msdp {
    pub(super) fn receive(&mut self, payload: &[u8], out: &mut Vec<u8>) {
        // Asking for something many times over in one message gets it once.
        let mut lists = Vec::from(LISTS);
        let mut due = [false; VARIABLES.len()];
        for request in String::from_utf8_lossy(payload).to_ascii_uppercase().split(char::from(VAR)) {
            let mut words = request.split(char::is_control).filter(|word| !word.is_empty());
            let command = words.next().unwrap_or_default();
            for word in words {
                match (command, VARIABLES.iter().position(|variable| variable.0 == word)) {
                    ("LIST", _) if lists.contains(&word) => {
                        lists.retain(|list| *list != word);
                        self.list(word, out);
                    }
                    ("RESET", _) if word.starts_with("REPORT") => self.reported.fill(false),
                    ("SEND", Some(index)) => due[index] = true,
                    ("REPORT", Some(index)) => {
                        self.reported[index] = true;
                        due[index] |= !self.values[index].is_null();
                    }
                    ("UNREPORT", Some(index)) => self.reported[index] = false,
                    _ => {}
                }
            }
        }
        for index in (0..VARIABLES.len()).filter(|&index| due[index]) {
            write_variable(VARIABLES[index].0, &self.values[index], out);
        }
    }

    /// Takes in one of the game's messages, and reports what it changed.
    pub(super) fn update(&mut self, message: &str, json: &str, out: &mut Vec<u8>) {
        let mut parsed = None;
        for (index, &(name, prefix, source)) in VARIABLES.iter().enumerate() {
            let Some(verb) = message.strip_prefix(prefix) else {
                continue;
            };
            let body = parsed.get_or_insert_with(|| serde_json::from_str(json).unwrap_or(Value::Null));
            let Some(value) = source.next_value(&self.values[index], verb, body) else {
                continue;
            };
            if self.reported[index] && (value != self.values[index] || source == Source::Event) {
                write_variable(name, &value, out);
            }
            self.values[index] = value;
        }
    }

    fn list(&self, list: &str, out: &mut Vec<u8>) {
        let variables = VARIABLES.iter().map(|variable| variable.0);
        let names: Vec<&str> = match list {
            "COMMANDS" => COMMANDS.into(),
            "LISTS" => LISTS.into(),
            "REPORTABLE_VARIABLES" | "SENDABLE_VARIABLES" => variables.collect(),
            "REPORTED_VARIABLES" => variables.zip(self.reported).filter_map(|(name, on)| on.then_some(name)).collect(),
            _ => Vec::new(),
        };
        write_variable(list, &names.into(), out);
    }
}

impl Source {
    fn next_value(self, old: &Value, verb: &str, body: &Value) -> Option<Value> {
        match self {
            Self::Items(location) if body["location"] == location => next_items(old, verb, body),
            Self::Items(_) => None,
            _ if !verb.is_empty() => None,
            Self::Field(field) => body.get(field).cloned(),
            Self::Event => Some(body.clone()),
            Self::Entries => {
                let mut entries = old.as_object().cloned().unwrap_or_default();
                entries.extend(body.as_object()?.clone());
                Some(entries.into())
            }
        }
    }
}

fn next_items(old: &Value, verb: &str, body: &Value) -> Option<Value> {
    if verb == "List" {
        return body.get("items").cloned();
    }
    let item = body.get("item")?;
    let mut items = old.as_array().cloned().unwrap_or_default();
    match (verb, items.iter().position(|held| held["id"] == item["id"])) {
        ("Add", _) => items.push(item.clone()),
        ("Update", Some(index)) => items[index] = item.clone(),
        ("Remove", Some(index)) => drop(items.remove(index)),
        _ => return None,
    }
    Some(items.into())
}

fn write_variable(name: &str, value: &Value, out: &mut Vec<u8>) {
    subnegotiate(MSDP, out, |out| {
        write_field(VAR, name, out);
        write_value(value, out);
    });
}

fn write_value(value: &Value, out: &mut Vec<u8>) {
    match value {
        Value::Null => out.push(VAL),
        Value::Bool(flag) => write_field(VAL, if *flag { "1" } else { "0" }, out),
        Value::Number(number) => write_field(VAL, &number.to_string(), out),
        Value::String(text) => write_field(VAL, text, out),
        Value::Array(values) => {
            out.extend_from_slice(&[VAL, ARRAY_OPEN]);
            values.iter().for_each(|value| write_value(value, out));
            out.push(ARRAY_CLOSE);
        }
        Value::Object(entries) => {
            out.extend_from_slice(&[VAL, TABLE_OPEN]);
            for (key, value) in entries {
                write_field(VAR, key, out);
                write_value(value, out);
            }
            out.push(TABLE_CLOSE);
        }
    }
}
