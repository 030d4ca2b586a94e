//! Files as people and their editors really save them.

use std::fs;
use std::path::Path;

use thoi_content::{Loaded, Room};

use crate::support::{codes, lines, loader, room};

const ROOM: &str = "name: Café Noël\ndescription: >-\n  Crème brûlée,\n  {C4}hot{/}.\ncolor: \"10\"\nmap_symbol: \"5\"\nexits:\n  up: 1\n";

fn write(root: &Path, path: &str, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(root.join(path).parent().unwrap()).unwrap();
    fs::write(root.join(path), bytes).unwrap();
}

fn from_disk(files: &[(&str, &[u8])]) -> Loaded {
    let root = tempfile::tempdir().unwrap();
    files.iter().for_each(|(path, bytes)| write(root.path(), path, bytes));
    loader().load_dir(root.path())
}

#[test]
fn every_ordinary_way_to_save_a_file_loads_alike() {
    let read = |path, text: &str| {
        let loaded = from_disk(&[(path, text.as_bytes())]);
        assert_eq!(lines(&loaded), "", "{path}: {text:?}");
        format!("{:?}", loaded.content.get::<Room>(room(1)).unwrap())
    };
    let expected = read("rooms/1.yaml", ROOM);
    for path in ["rooms/1.yml", "rooms/1.YAML", "rooms/001.yaml", "rooms/vieux café/1.yaml"] {
        assert_eq!(read(path, ROOM), expected);
    }
    let texts = [
        ROOM.replace('\n', "\r\n"),
        ROOM.replace('\n', "\r"),
        format!("\u{feff}{}", ROOM.replace('\n', "\r\n")),
        format!("%YAML 1.2\n---\n# A note.\n{ROOM}...\n"),
        format!("{ROOM}---\n\n"),
        ROOM.trim_end().into(),
        ROOM.replace('"', ""),
        ROOM.replace('"', "'"),
        ROOM.replace("\"\n", "\"  \t\n"),
        ROOM.replace("up: 1", "up: \"01\""),
        ROOM.replace(">-", ">"),
        ROOM.replace("\n  ", "\n    "),
        format!("{ROOM}mobs:\nobjects: []\nspawns: ~\nhazard:\ntriggers: null\n"),
    ];
    for text in texts {
        assert_eq!(read("rooms/1.yaml", &text), expected, "{text:?}");
    }
}

#[test]
fn an_unquoted_colour_is_read_as_it_is_written() {
    for color in ["10", "07", "00", "1E", "E1", "0b"] {
        let read = |text: String| from_disk(&[("rooms/1.yaml", text.as_bytes())]).content[room(1)].color;
        assert_eq!(read(format!("name: A\ncolor: {color}")), Some(color.parse().unwrap()));
    }
}

#[test]
fn swap_files_backups_and_saves_are_passed_over() {
    let litter = [
        "rooms/.1.yaml.swp",
        "rooms/1.yaml~",
        "rooms/#1.yaml#",
        "rooms/.#1.yaml",
        "rooms/._1.yaml",
        "rooms/1.yaml.bak",
        "rooms/1.yaml.tmp",
        "rooms/4913",
        "rooms/.git/2.yaml",
        "rooms/README.md",
        "players/ada.yaml",
    ];
    let files: Vec<_> =
        litter.map(|path| (path, &b"\xff\x00["[..])).into_iter().chain([("rooms/1.yaml", ROOM.as_bytes())]).collect();
    assert_eq!(lines(&from_disk(&files)), "");
}

#[test]
fn another_encoding_is_refused_with_the_fix() {
    let utf16: Vec<u8> = "\u{feff}name: wire".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let loaded = from_disk(&[
        ("rooms/1.yaml", ROOM.as_bytes()),
        ("items/cafe.yaml", b"value: 2\nname: caf\xe9\n"),
        ("items/wire.yaml", &utf16),
    ]);
    assert_eq!(codes(&loaded), ["unreadable", "unreadable"]);
    insta::assert_snapshot!(loaded.diagnostics[0].render(false));
}

#[test]
fn lines_are_counted_alike_whatever_ends_them() {
    for ending in ["\n", "\r\n", "\r"] {
        let text = ["\u{feff}name: A", "", "colr: 1", ""].join(ending);
        let loaded = from_disk(&[("rooms/1.yaml", text.as_bytes())]);
        let found = &loaded.diagnostics[0];
        assert_eq!((found.line, found.column, found.source_line.as_str()), (3, 1, "colr: 1"), "{ending:?}");
    }
}

#[test]
fn a_reload_follows_renamed_and_removed_folders() {
    let root = tempfile::tempdir().unwrap();
    let root = root.path();
    write(root, "rooms/1.yaml", "name: A\nexits: {east: 2}");
    write(root, "rooms/old/2.yaml", "name: B");
    let mut loader = loader();
    loader.load_dir(root);

    fs::rename(root.join("rooms/old"), root.join("rooms/new")).unwrap();
    assert_eq!(lines(&loader.reload(root, &[root.join("rooms/old"), "rooms/new".into()])), "");
    assert_eq!(loader.file_of(room(2)), Some(("rooms/new/2.yaml", "name: B")));

    fs::remove_dir_all(root.join("rooms/new")).unwrap();
    assert_eq!(codes(&loader.reload(root, &[root.join("rooms/new")])), ["dangling"]);
}

#[cfg(unix)]
#[test]
fn a_loop_of_links_is_reported_and_ends() {
    let root = tempfile::tempdir().unwrap();
    write(root.path(), "rooms/1.yaml", ROOM);
    std::os::unix::fs::symlink(root.path().join("rooms"), root.path().join("rooms/again")).unwrap();
    let loaded = loader().load_dir(root.path());
    assert_eq!((codes(&loaded), loaded.content.has(room(1))), (vec!["unreadable"], true));
}
