use thoi_content::{Item, ItemId, Loader, Room};

use crate::support::{codes, loader, room};

fn save(path: &str, text: &str) -> (String, Option<String>) {
    (path.into(), Some(text.into()))
}

fn running() -> Loader {
    let mut loader = loader();
    loader.load_files([
        ("rooms/1.yaml", "name: A\nexits: {east: 2}"),
        ("rooms/2.yaml", "name: B"),
        ("items/wire.yaml", "name: wire"),
    ]);
    loader
}

#[test]
fn a_broken_file_keeps_its_last_good_version_and_holds_up_no_other() {
    let mut loader = running();
    for broken in ["name: [", "name: New\ncolr: 1", ""] {
        let loaded = loader.change_files(&[save("rooms/2.yaml", broken), save("items/wire.yaml", "name: cable")]);
        assert_eq!((loaded.errors().count(), loaded.content[room(2)].name.as_str()), (1, "B"));
        assert_eq!(loaded.content[ItemId::intern("wire")].name, "cable");
    }
    let loaded = loader.change_files(&[save("rooms/2.yaml", "name: New")]);
    assert_eq!((loaded.diagnostics.len(), loaded.content[room(2)].name.as_str()), (0, "New"));
}

#[test]
fn only_what_was_edited_counts_as_changed() {
    let mut loader = running();
    let before = loader.loaded().content.clone();
    let changes = [
        save("rooms/1.yaml", "name: A\nexits: {east: 2}"),
        save("rooms/3.yaml", "name: C"),
        ("rooms/2.yaml".into(), None),
    ];
    let after = loader.change_files(&changes).content;
    assert_eq!((after.changed::<Room>(&before), after.changed::<Item>(&before)), (vec![room(2), room(3)], vec![]));
    assert_eq!((after[room(2)].name.as_str(), before[room(2)].name.as_str()), ("Room 2", "B"));
}

#[test]
fn a_copy_takes_over_only_when_the_original_goes() {
    let mut loader = running();
    let loaded = loader.change_files(&[save("rooms/0/2.yaml", "name: Copy")]);
    assert_eq!((codes(&loaded), loaded.content[room(2)].name.as_str()), (vec!["duplicate-id"], "B"));
    assert_eq!(loader.change_files(&[("rooms/2.yaml".into(), None)]).content[room(2)].name, "Copy");
}

#[test]
fn trying_a_change_reports_only_new_errors_and_changes_nothing() {
    let mut loader = running();
    loader.change_files(&[save("rooms/2.yaml", "name: B\nmobs: [rat]")]);
    assert_eq!(loader.try_changes(&[save("rooms/2.yaml", "name: B\n\nmobs: [rat]")]), []);
    let added = loader.try_changes(&[save("rooms/2.yaml", "name: B\nmobs: [rat, hen]")]);
    assert_eq!(added.iter().map(|it| it.message.as_str()).collect::<Vec<_>>(), ["there is no mob `hen`"]);
    assert_eq!(loader.loaded().content[room(2)].mobs.len(), 1);
}

#[test]
fn a_free_room_is_one_that_nothing_refers_to() {
    let mut loader = running();
    loader.change_files(&[save("rooms/2.yaml", "name: B\nexits: {up: 3}"), save("rooms/4.yaml", "name: [")]);
    assert_eq!(loader.free_room_after(room(1)), Some(room(5)));
    assert_eq!(loader.free_room_after(room(u32::MAX)), None);
}

#[test]
fn credits_outlive_their_file() {
    let mut loader = running();
    loader.change_files(&[save("items/credits.yaml", "{name: chits, stackable: true}")]);
    assert_eq!(loader.loaded().content[ItemId::credits()].name, "chits");
    assert_eq!(loader.change_files(&[("items/credits.yaml".into(), None)]).content[ItemId::credits()].name, "credits");
}
