//! Any lines, typed in turn by an admin and a player, leave the game whole.
#![no_main]

use std::path::Path;
use std::sync::{Arc, LazyLock};

use thoi_content::{Content, Loader, Options};
use thoi_game::StaffRole;
use thoi_game::testing::{Setup, TestWorld};

/// A small world, as each input starts a new game.
static WORLD: LazyLock<Arc<Content>> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/server/world");
    Loader::new(Options::default()).load_dir(&folder).content
});

libfuzzer_sys::fuzz_target!(|lines: &str| {
    let mut world = TestWorld::with_content(Arc::clone(&WORLD), Setup::default());
    let sessions = [world.join_as("Ada", StaffRole::Admin), world.join("Bob")];
    for (line, session) in lines.lines().zip(sessions.into_iter().cycle()) {
        world.send(session, &line.replace(char::is_control, "")).tick();
    }
    assert_eq!(world.inconsistency(), None);
    assert_eq!(world.unreadable_save(), None);
});
