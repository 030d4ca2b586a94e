//! Saves that each released version wrote, in `fixtures/VERSION/`. They are never edited.

use std::collections::BTreeMap;
use std::path::Path;

use thoi_game::assert_has;
use thoi_game::testing::TestWorld;
use thoi_ports::{DocId, Document, Shelf};
use thoi_store::{Notice, Options, Store};

use crate::support::{PATIENCE, Site, files_under};

fn site_with(version: &str) -> Site {
    let site = Site::new();
    site.copy(&Path::new("fixtures").join(version), "data/players");
    site
}

fn documents(site: &Site) -> BTreeMap<DocId, Document> {
    let (store, _) = Store::open(&site.path("data"), Options::default(), || {}).unwrap();
    let mut documents = BTreeMap::new();
    for shelf in [Shelf::Accounts, Shelf::Characters, Shelf::World] {
        for file in files_under(&site.path("data/players").join(shelf.folder())) {
            let doc = DocId::new(shelf, file.file_stem().unwrap().to_str().unwrap());
            store.load(0, doc.clone());
            let Some(Notice::Loaded(_, loaded)) = store.wait(PATIENCE) else { panic!("{doc} was not read") };
            documents.insert(doc, loaded.unwrap().unwrap());
        }
    }
    documents
}

#[test]
fn every_part_of_every_save_is_understood_and_would_be_written_back_the_same() {
    let documents = documents(&site_with("0.1.0"));
    assert_eq!(documents.len(), 18);
    for (doc, parts) in documents {
        let rewritten = TestWorld::rewritten(doc.clone(), parts.clone()).unwrap();
        assert!(!parts.is_empty(), "{doc}");
        parts.iter().for_each(|(part, value)| assert_eq!(rewritten.get(part), Some(value), "{part} in {doc}"));
    }
}

/// The test world has none of her things, rooms or quests.
#[test]
fn a_character_logs_in_and_keeps_what_this_world_does_not_define() {
    let site = site_with("0.1.0");
    let doc = DocId::new(Shelf::Characters, "Ada");
    let before = documents(&site).remove(&doc).unwrap();
    let server = site.start();
    let mut ada = server.connect("Ada");
    assert_has!(ada.view("mail read"), "Bring nails.");
    assert_has!(ada.view("inventory"), "7,995");
    assert_has!(ada.view("reports"), "The rat looks ill.");
    server.stop();
    let after = documents(&site).remove(&doc).unwrap();
    for part in ["assassin", "bank", "equipment", "inventory", "laps", "plots", "quests", "skills", "stored"] {
        assert_eq!(after[part], before[part], "{part}");
    }
}
