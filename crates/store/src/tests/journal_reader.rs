//! Torn, damaged and arbitrary journals.

use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::value::RawValue;

use super::*;
use crate::entry::{self, Step};

/// One entry for each text, and where each entry's JSON ends.
fn journal(texts: &[String]) -> (Vec<u8>, Vec<usize>) {
    let (mut bytes, mut ends) = (Vec::new(), Vec::new());
    for (text, record) in texts.iter().zip(1..) {
        bytes.extend(entry::encode(record, &[Step::of(set(&character("ada"), "note", text.as_str()))]));
        ends.push(bytes.len() - 1);
    }
    (bytes, ends)
}

fn texts_in(bytes: &[u8]) -> std::result::Result<Vec<String>, String> {
    let steps = entry::decode(bytes)?.entries.into_iter().flat_map(|entry| entry.steps);
    let text = |(_, step)| match step {
        Step::Set(_, value) => serde_json::from_str(value.get()).unwrap(),
        other => panic!("{other:?} was never written"),
    };
    Ok(steps.map(text).collect())
}

fn texts() -> impl Strategy<Value = Vec<String>> {
    prop::collection::vec("(?s).{0,20}", 1..6)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_cut_journal_gives_exactly_its_whole_entries(texts in texts(), cut: Index, junk: Vec<u8>) {
        let (mut bytes, ends) = journal(&texts);
        let cut = cut.index(bytes.len() + 1);
        bytes.truncate(cut);
        let whole = ends.iter().filter(|&&end| end <= cut).count();
        prop_assert_eq!(&texts_in(&bytes).unwrap(), &texts[..whole]);
        bytes.push(b'\n');
        bytes.extend(junk);
        prop_assert_eq!(&texts_in(&bytes).unwrap(), &texts[..whole]);
    }

    #[test]
    fn a_changed_byte_is_reported_or_costs_only_the_last_entry(texts in texts(), at: Index, flip in 1..=255_u8) {
        let (mut bytes, _) = journal(&texts);
        *at.get_mut(&mut bytes) ^= flip;
        if let Ok(found) = texts_in(&bytes) {
            prop_assert!(texts.starts_with(&found) && found.len() + 1 >= texts.len());
        }
    }

    #[test]
    fn a_checksummed_line_of_anything_is_an_error_and_not_a_panic(json in "\\{[{}\\[\\]\",:a-z0-9]{1,40}") {
        let line = format!("{:08x} {json}\n", crc32fast::hash(json.as_bytes()));
        prop_assert!(texts_in(line.as_bytes()).unwrap_err().contains("another version"));
    }
}

#[test]
fn a_value_with_line_breaks_stays_one_entry() {
    let value = RawValue::from_string("\"a\"".into()).unwrap();
    let pretty = RawValue::from_string("[\n1\n]".into()).unwrap();
    let steps = [value, pretty].map(|value| (character("ada"), Step::Set("note".into(), value.into())));
    let decoded = entry::decode(&entry::encode(1, &steps)).unwrap();
    assert!(decoded.entries.len() == 1 && !decoded.torn);
}

/// Coins go 1, 2, 3, with each record in a segment of its own if `rotate`.
fn crashed(rotate: bool) -> FakeDisk {
    let disk = FakeDisk::new();
    let mut run = Run::start(&disk).unwrap();
    for coins in 1..=3 {
        run.commit([set(&character("ada"), "coins", coins)]).unwrap();
        if rotate {
            run.journal.rotate().unwrap();
        }
    }
    disk
}

#[test]
fn play_carries_on_after_a_torn_tail() {
    let (disk, ada) = (crashed(false), character("ada"));
    let segment = players(&disk).segment(1);
    let text = disk.text(&segment);
    disk.put(&segment, &text[..text.len() - 5]);
    let mut run = Run::start(&disk).unwrap();
    assert_eq!(run.read(&ada)["coins"], 2);
    run.commit([set(&ada, "coins", 9)]).unwrap();
    assert_eq!(Run::start(&disk).unwrap().read(&ada)["coins"], 9);
}

#[test]
fn damage_before_the_tail_stops_the_start() {
    let disk = crashed(false);
    disk.edit(&players(&disk).segment(1), "\"record\":2", "\"record\":7");
    assert!(refusal(Run::start(&disk)).contains("000000000001.log is damaged: line 4"));
}

#[test]
fn a_missing_segment_stops_the_start() {
    let folder = players(&crashed(true));
    folder.disk.remove(&folder.segment(2)).unwrap();
    assert!(refusal(Saves::open(folder, Options::default())).contains("record 2 is missing"));
}
