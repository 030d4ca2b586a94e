//! What follows from the config's JSON Schema: the commented file, and the range checks.
//!
//! A setting is therefore declared once, as a documented field in the crate that uses it.

use std::fmt::Write;

use schemars::generate::SchemaSettings;
use serde_json::{Map, Value};

use super::Config;

const HEADER: &str = "\
# yaml-language-server: $schema=schemas/config.json
#
# Every key is optional, and is shown here with its default. Relative paths start at this file.
# Changes take effect when the server restarts.
";
const COMMENT_COLUMNS: usize = 100;

pub fn schema() -> Value {
    let settings = SchemaSettings::draft07().with(|it| it.inline_subschemas = true);
    settings.into_generator().into_root_schema_for::<Config>().to_value()
}

fn settings_of(config: &Config) -> Map<String, Value> {
    match serde_json::to_value(config) {
        Ok(Value::Object(settings)) => settings,
        _ => unreachable!("the config is a struct with string keys, and its paths come from text"),
    }
}

pub fn commented_defaults() -> String {
    let mut yaml = HEADER.to_owned();
    write_section(&mut yaml, &settings_of(&Config::default()), &schema(), "");
    yaml
}

fn write_section(yaml: &mut String, settings: &Map<String, Value>, schema: &Value, indent: &str) {
    for (key, value) in settings {
        let schema = &schema["properties"][key];
        if indent.is_empty() {
            yaml.push('\n');
        }
        let comment = schema["description"].as_str().unwrap_or_default().replace('\n', " ");
        let comment = thoi_text::text![comment].wrap(COMMENT_COLUMNS - indent.len() - 2);
        for line in comment.iter().filter(|line| !line.is_empty()) {
            let _ = writeln!(yaml, "{indent}# {}", line.plain());
        }
        match value {
            Value::Object(section) if !section.is_empty() => {
                let _ = writeln!(yaml, "{indent}{key}:");
                write_section(yaml, section, schema, &format!("{indent}  "));
            }
            // JSON is also YAML.
            _ => drop(writeln!(yaml, "{indent}{key}: {value}")),
        }
    }
}

/// One line for each number that its field does not allow.
pub fn out_of_range(config: &Config) -> Vec<String> {
    let mut problems = Vec::new();
    check_section(&settings_of(config), &schema(), "", &mut problems);
    problems
}

fn check_section(settings: &Map<String, Value>, schema: &Value, at: &str, found: &mut Vec<String>) {
    for (key, value) in settings {
        let schema = &schema["properties"][key];
        if let Value::Object(section) = value {
            check_section(section, schema, &format!("{at}{key}."), found);
        }
        let Some(number) = value.as_f64() else {
            continue;
        };
        let (least, most) = (&schema["minimum"], &schema["maximum"]);
        if least.as_f64().is_some_and(|least| number < least) {
            found.push(format!("`{at}{key}` is {value}, but must be at least {least}"));
        } else if most.as_f64().is_some_and(|most| number > most) {
            found.push(format!("`{at}{key}` is {value}, but must be at most {most}"));
        }
    }
}
