//! The builder's reference, and the schemas that it must agree with.

use std::collections::BTreeSet;
use std::fs;

use serde_json::Value;
use thoi_content::{schemas, yaml};

use crate::support::{lines, loader};

const REFERENCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/building/reference");

/// The YAML blocks of the reference, each of which names its file in its first line.
pub fn examples() -> Vec<(String, String)> {
    let pages: BTreeSet<_> = fs::read_dir(REFERENCE).unwrap().map(|entry| entry.unwrap().path()).collect();
    let text: String = pages.iter().map(|page| fs::read_to_string(page).unwrap()).collect();
    let example = |block: &str| {
        let block = block.split_once("```").unwrap().0;
        (block.lines().next().unwrap().strip_prefix("# ").unwrap().to_owned(), block.to_owned())
    };
    text.split("```yaml\n").skip(1).map(example).collect()
}

/// Calls `visit` on every field of every map in a value.
fn each_field<'a>(value: &'a Value, visit: &mut impl FnMut(&'a str, &'a Value)) {
    value.as_array().into_iter().flatten().for_each(|entry| each_field(entry, visit));
    for (key, inner) in value.as_object().into_iter().flatten() {
        visit(key, inner);
        each_field(inner, visit);
    }
}

/// The fields of each block that a schema describes.
fn blocks(schema: &Value) -> Vec<&serde_json::Map<String, Value>> {
    let mut blocks = Vec::new();
    each_field(schema, &mut |key, inner| blocks.extend(inner.as_object().filter(|_| key == "properties")));
    // Maps by skill or by direction have one shape under every key.
    blocks.retain(|block| !block.contains_key("woodcutting") && !block.contains_key("north"));
    blocks
}

#[test]
fn the_examples_make_a_world_with_nothing_wrong() {
    let examples = examples();
    assert_eq!(examples.iter().map(|(path, _)| path).collect::<BTreeSet<_>>().len(), examples.len());
    assert_eq!(lines(&loader().load_files(examples)), "");
}

#[test]
fn there_is_an_example_of_every_kind_and_every_field() {
    let examples = examples();
    let values: Value = examples.iter().map(|(path, text)| yaml::read::<Value>(path, text).unwrap()).collect();
    let mut shown = BTreeSet::new();
    each_field(&values, &mut |key, _| shown.extend([key]));
    let mut missing = BTreeSet::new();
    for (folder, schema) in schemas() {
        assert!(examples.iter().any(|(path, _)| path.starts_with(folder)), "{folder}");
        missing.extend(
            blocks(&schema)
                .into_iter()
                .flat_map(|block| block.keys())
                .filter(|key| !shown.contains(key.as_str()))
                .cloned(),
        );
    }
    assert_eq!(missing, BTreeSet::new());
}

#[test]
fn every_field_has_help_for_editors_to_show() {
    for (folder, schema) in schemas() {
        for (field, about) in blocks(&schema).into_iter().flatten() {
            let mut explained = about.get("const").is_some();
            each_field(about, &mut |key, _| explained |= key == "description");
            assert!(explained, "{folder}: {field}");
        }
    }
}
