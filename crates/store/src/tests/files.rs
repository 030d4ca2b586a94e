//! The YAML files: what they hold, and what operators and accidents do to them.

use proptest::prelude::*;
use serde_json::json;
use thoi_ports::Document;

use super::fake_disk::Loss;
use super::*;
use crate::yaml::{self, SaveFile};

fn ada_in_room_1() -> (FakeDisk, DocId) {
    let ada = character("ada");
    (saved([set(&ada, "room", 1), set(&ada, "coins", 10)]), ada)
}

#[test]
fn a_file_of_format_1_is_written_and_read_as_it_always_was() {
    const FILE: &str = include_str!("format_1.yaml");
    let ada = character("ada");
    let items = json!([{"id": "wire", "quantity": 2}]);
    let disk = saved([set(&ada, "room", 1), set(&ada, "name", "Ada"), set(&ada, "inventory", items.clone())]);
    assert_eq!(disk.text(&file_of(&ada)), FILE);
    assert_eq!(Run::start(&disk).unwrap().read(&ada), json!({"name": "Ada", "room": 1, "inventory": items}));
}

#[test]
fn a_character_is_written_only_with_as_many_values_as_can_be_read_back() {
    let ada = character("ada");
    let file_with = |count| yaml::encode(&ada, [("list".to_owned(), json!(vec![1; count]))].into_iter().collect(), 1);
    let fullest = String::from_utf8(file_with(99_991).unwrap()).unwrap();
    assert!(SaveFile::parse(fullest.as_bytes(), ada.shelf, &file_of(&ada)).is_ok());
    assert!(refusal(file_with(99_992)).contains("too large"));
    let overfull = fullest.replacen("  - 1\n", "  - 1\n  - 1\n", 1);
    assert!(SaveFile::parse(overfull.as_bytes(), ada.shelf, &file_of(&ada)).is_err());
}

#[test]
fn a_file_cut_anywhere_is_refused_by_name_or_has_lost_nothing() {
    let (disk, ada) = ada_in_room_1();
    let (run, whole) = (Run::start(&disk).unwrap(), disk.text(&file_of(&ada)));
    for length in 0..whole.trim_end().len() {
        disk.put(&file_of(&ada), &whole[..length]);
        assert!(refusal(run.saves.load(&ada)).contains("characters/ada.yaml"), "{length}");
    }
}

#[test]
fn a_damaged_file_is_never_overwritten_and_its_changes_wait_for_the_repair() {
    let (disk, ada) = ada_in_room_1();
    let (bob, whole) = (character("bob"), disk.text(&file_of(&ada)));
    let mut run = Run::start(&disk).unwrap();
    run.commit([set(&ada, "coins", 4), set(&bob, "coins", 6)]).unwrap();
    disk.put(&file_of(&ada), "room: [");
    run.close().unwrap();
    for _ in 0..2 {
        let run = Run::start(&disk).unwrap();
        assert!(refusal(run.saves.load(&ada)).contains("is damaged"));
        assert_eq!(run.read(&bob), json!({"coins": 6}));
        run.close().unwrap();
    }
    assert_eq!(disk.text(&file_of(&ada)), "room: [");

    disk.put(&file_of(&ada), whole);
    assert_eq!(Run::start(&disk).unwrap().read(&ada), json!({"room": 1, "coins": 4}));
    assert_eq!(players(&disk).disk.read(&players(&disk).held(), 1).unwrap(), None);
}

#[test]
fn changes_to_a_damaged_file_survive_a_crash_at_any_step() {
    let (disk, ada) = ada_in_room_1();
    let whole = disk.text(&file_of(&ada));
    Run::start(&disk).unwrap().commit([set(&ada, "coins", 4)]).unwrap();
    disk.put(&file_of(&ada), "");
    let restart = |disk: &FakeDisk| Run::start(disk).and_then(Run::close);
    crashes::at_every_step(&disk, usize::MAX, restart, |step, disk, _| {
        for loss in Loss::kinds() {
            let disk = disk.after_crash(loss);
            disk.put(&file_of(&ada), &whole);
            assert_eq!(Run::start(&disk).unwrap().read(&ada)["coins"], 4, "step {step}, {loss:?}");
        }
    });
}

#[test]
fn a_damaged_world_file_stops_the_start() {
    let ground = DocId::new(Shelf::World, "ground");
    let disk = saved([set(&ground, "1", "wire")]);
    disk.edit(&file_of(&ground), "last_record", "last");
    assert!(refusal(Run::start(&disk).unwrap().saves.load_world()).contains("world/ground.yaml"));
}

#[test]
fn a_newer_format_is_refused_and_left_alone() {
    let (disk, ada) = ada_in_room_1();
    Run::start(&disk).unwrap().commit([set(&ada, "coins", 4)]).unwrap();
    disk.edit(&file_of(&ada), "format: 1", "format: 2");
    let before = disk.text(&file_of(&ada));
    assert!(refusal(Run::start(&disk).unwrap().saves.load(&ada)).contains("upgrade the server"));
    assert_eq!(disk.text(&file_of(&ada)), before);
}

#[test]
fn an_edit_after_a_crash_beats_the_journal_for_that_key_alone() {
    let (disk, ada) = ada_in_room_1();
    Run::start(&disk).unwrap().commit([set(&ada, "room", 2), set(&ada, "coins", 4)]).unwrap();
    disk.edit(&file_of(&ada), "room: 1", "room: 3");
    crashes::at_every_step(&disk, usize::MAX, Run::start, |step, disk, _| {
        let run = Run::start(&disk.after_crash(Loss::Everything)).unwrap();
        assert_eq!(run.read(&ada), json!({"room": 3, "coins": 4}), "step {step}");
    });
}

#[test]
fn play_that_follows_an_edit_survives_a_crash() {
    let (disk, ada) = ada_in_room_1();
    let mut run = Run::start(&disk).unwrap();
    disk.edit(&file_of(&ada), "room: 1", "room: 3");
    assert_eq!(run.read(&ada)["room"], 3);
    run.commit([set(&ada, "room", 4)]).unwrap();
    assert_eq!(Run::start(&disk).unwrap().read(&ada)["room"], 4);
}

#[test]
fn a_file_that_is_edited_or_deleted_after_logout_stays_so_after_a_crash() {
    let (disk, ada) = ada_in_room_1();
    let bob = character("bob");
    let mut run = Run::start(&disk).unwrap();
    run.commit([set(&ada, "room", 2), set(&bob, "room", 2)]).unwrap();
    run.checkpoint(&[ada.clone(), bob.clone()]).unwrap();
    disk.edit(&file_of(&ada), "room: 2", "room: 3");
    players(&disk).disk.remove(&file_of(&bob)).unwrap();
    let run = Run::start(&disk).unwrap();
    assert_eq!((&run.read(&ada)["room"], run.read(&bob)), (&json!(3), Value::Null));
}

#[test]
fn a_file_copied_from_a_busier_server_takes_changes() {
    let (disk, ada) = ada_in_room_1();
    disk.edit(&file_of(&ada), "last_record: 1", "last_record: 9000");
    let mut run = Run::start(&disk).unwrap();
    run.read(&ada);
    run.commit([set(&ada, "room", 2)]).unwrap();
    assert_eq!(Run::start(&disk).unwrap().read(&ada)["room"], 2);
}

#[test]
fn a_name_cannot_leave_its_shelf() {
    let run = Run::start(&FakeDisk::new()).unwrap();
    for name in ["../accounts/ada", "", "a/b", "a.b", "é", &"a".repeat(101)] {
        assert!(refusal(run.saves.load(&character(name))).contains("a name is"), "{name}");
    }
}

#[test]
fn files_that_would_exhaust_memory_are_refused() {
    let (disk, ada) = ada_in_room_1();
    let run = Run::start(&disk).unwrap();
    let aliases = (1..12).map(|n| format!("a{n}: &a{n} [{}]\n", format!("*a{},", n - 1).repeat(9)));
    let bomb = format!("a0: &a0 x\n{}", String::from_iter(aliases));
    let deep = format!("a: {}{}\n", "[".repeat(5000), "]".repeat(5000));
    for body in [bomb, deep, format!("a: {}\n", "x".repeat(9 << 20))] {
        disk.put(&file_of(&ada), format!("format: 1\n{body}last_record: 1\n"));
        assert!(refusal(run.saves.load(&ada)).contains("is damaged"));
    }
}

/// Text that YAML is apt to read as something else.
fn awkward_text() -> impl Strategy<Value = String> {
    prop_oneof![
        "(null|~|Null|true|False|no|yes|on|y|<<|=|---|\\.\\.\\.|\\.inf|-\\.INF|\\.nan|nan|inf|0x1F|0o7|0b1|007|1e3|1_000|\\+1|1\\.|2027-01-04|1:30)",
        "[-+.0-9_exo]{0,5}",
        "[ a:#'\"\\\\\n\t&*!|>%@`,?{}\\[\\]-]{0,6}",
        "[a-z ]{70,140}",
        "(?s).{0,8}",
    ]
}

fn any_value() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        any::<u64>().prop_map(Value::from),
        (0..2_000_000_000_u32).prop_map(|tenths| Value::from(f64::from(tenths) / 10.0)),
        awkward_text().prop_map(Value::from),
        awkward_text().prop_map(Value::from),
    ];
    leaf.prop_recursive(4, 20, 4, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
            prop::collection::vec((awkward_text(), inner), 0..4).prop_map(Value::from_iter),
        ]
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_document_is_read_back_as_it_was_written(parts in prop::collection::vec((awkward_text(), any_value()), 0..6)) {
        let parts = Document::from_iter(parts);
        let bytes = yaml::encode(&character("ada"), parts.clone(), 7).unwrap();
        let text = String::from_utf8_lossy(&bytes);
        let file = SaveFile::parse(&bytes, Shelf::Characters, Path::new("ada.yaml"));
        let file = file.unwrap_or_else(|error| panic!("{error}\n{text}"));
        prop_assert_eq!(&file.parts, &parts, "{}", text);
        prop_assert!(file.last_record == 7 && file.edits().is_empty());
    }
}
