use proptest::prelude::*;
use thoi_content::edit::{Edit, Field, apply, new_room};
use thoi_content::{Direction, Direction::*, Id, Room, Ticks};

use crate::support::{load, room, seeded};

const HUT: &str = "\
# Above.
name: Relay Hut   # After the name.
description: >- # After the header.
  Dead screens line
  the walls.

# Before the exits.
exits:
  east: 41 # After an exit.
  west:
    room: 39
    condition: {has_item: pass}
objects:
- terminal
- name: Scorch  Mark
  description: |
    A keystroke.
mobs: [rat, {id: sweeper, wander_interval: 20}] # After the mobs.
spawns: # None yet.
# Below.
";

fn edited(text: &str, edit: Edit) -> String {
    apply(text, &[edit]).unwrap()
}

#[test]
fn each_edit_changes_only_its_own_text() {
    let spawn = Edit::AddSpawn { item: Id::intern("wire"), quantity: 2, respawn_ticks: Some(Ticks::new(50.0)) };
    let cases = [
        (Edit::Set(Field::Name, "Shed".into()), "Relay Hut", "Shed"),
        (
            Edit::Set(Field::Description, "{C4}Red{/}: hot".into()),
            ">- # After the header.\n  Dead screens line\n  the walls.",
            "\"{C4}Red{/}: hot\" # After the header.",
        ),
        (Edit::Set(Field::Color, "10".into()), "# None yet.", "# None yet.\ncolor: \"10\""),
        (Edit::SetExit(Up, room(7)), "pass}", "pass}\n  up: 7"),
        (Edit::SetExit(East, room(7)), "41", "7"),
        (Edit::SetExit(West, room(7)), "39", "7"),
        (Edit::RemoveExit(West), "  west:\n    room: 39\n    condition: {has_item: pass}\n", ""),
        (Edit::AddObject(Id::intern("anvil")), "A keystroke.", "A keystroke.\n- anvil"),
        (Edit::RemoveObject("scorch mark".into()), "- name: Scorch  Mark\n  description: |\n    A keystroke.\n", ""),
        (Edit::AddMob(Id::intern("hen")), "20}]", "20}, hen]"),
        (Edit::RemoveMob("rat".into()), "rat, ", ""),
        (Edit::RemoveMob("sweeper".into()), ", {id: sweeper, wander_interval: 20}", ""),
        (spawn, "# None yet.", "# None yet.\n  - {id: wire, quantity: 2, respawn_ticks: 50}"),
    ];
    for (edit, old, new) in cases {
        let expected = HUT.replacen(old, new, 1);
        assert_eq!(edited(HUT, edit.clone()), expected);
        assert_eq!(edited(&HUT.replace('\n', "\r\n"), edit), expected.replace('\n', "\r\n"));
    }
}

#[test]
fn a_new_room_is_written_in_block_style() {
    let edits = [Edit::SetExit(South, room(1)), Edit::AddMob(Id::intern("rat"))];
    let text = apply(&new_room("Pump Room"), &edits).unwrap();
    assert_eq!(text, "name: Pump Room\nexits:\n  south: 1\nmobs:\n  - rat\n");
}

#[test]
fn an_edit_that_would_lose_something_is_refused() {
    let refusal = |text: &str, edit| apply(text, &[edit]).unwrap_err().to_string();
    let describe = || Edit::Set(Field::Description, "Plain.".into());
    assert!(
        refusal("name: A\ndescription: [{text: B, condition: {flag: c}}]", describe())
            .contains("depends on conditions")
    );
    assert!(refusal("name: [", describe()).contains("broken"));
    assert!(refusal("description: &same A\nname: *same", describe()).contains("Edit the file"));
    assert!(refusal("name: A\nexits: 5", Edit::SetExit(Up, room(2))).contains("Edit the file"));
    assert!(refusal(HUT, Edit::RemoveExit(Down)).contains("no `exits: down`"));
    assert!(refusal(HUT, Edit::RemoveMob("hen".into())).contains("no `hen`"));
}

const STYLES: [&str; 5] = [
    HUT,
    "name: Bare",
    "{name: Flow, exits: {north: 2}, mobs: }",
    "\u{feff}---\r\nname: Crlf\r\nexits: {}\r\nmobs: null\r\n...\r\n",
    "name: Wide\nexits:\n    up: {room: 2}\nmobs: [\n  rat, # After a rat.\n  hen,\n]\n",
];

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_run_of_edits_reads_back(style in 0..STYLES.len(), area in any::<String>(), steps in prop::collection::vec((0..4, 0..6usize), 0..12)) {
        let read = |text: &str| load(&[("rooms/1.yaml", text)]).content.get::<Room>(room(1)).unwrap().clone();
        let mut text = edited(STYLES[style], Edit::Set(Field::Area, area.clone()));
        for (kind, way) in steps {
            let (before, way) = (read(&text), Direction::ALL[way]);
            let rats = |room: &Room| room.mobs.iter().filter(|mob| mob.id.as_str() == "rat").count();
            let (edit, exit, rats_after) = match (kind, before.exits.get(way).map(|exit| exit.room)) {
                (0, Some(_)) => (Edit::RemoveExit(way), None, rats(&before)),
                (0 | 1, _) => (Edit::SetExit(way, room(9)), Some(room(9)), rats(&before)),
                (2, exit) if rats(&before) > 0 => (Edit::RemoveMob("rat".into()), exit, rats(&before) - 1),
                (_, exit) => (Edit::AddMob(Id::intern("rat")), exit, rats(&before) + 1),
            };
            text = edited(&text, edit);
            let after = read(&text);
            prop_assert_eq!((after.exits.get(way).map(|exit| exit.room), rats(&after)), (exit, rats_after));
        }
        prop_assert_eq!(&read(&text).area, &Some(area));
        let comments = |text: &str| ["# Above.", "# Before the exits.", "# After the mobs.", "# Below.", "# After a rat."].map(|it| text.contains(it));
        prop_assert_eq!(comments(&text), comments(STYLES[style]));
    }
}
