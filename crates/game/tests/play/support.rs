//! What several features' tests share.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use thoi_content::{Content, Loader, Options};
use thoi_game::testing::{Setup, TestWorld};

static SHIPPED: LazyLock<Arc<Content>> = LazyLock::new(|| Arc::clone(&shipped_files().loaded().content));

/// Reads `data/` afresh, for a test that changes it.
pub fn shipped_files() -> Loader {
    let mut loader = Loader::new(Options::default());
    loader.load_dir(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../data"));
    loader
}

/// A new game in the world that ships in `data/`, which is loaded once for all tests.
pub fn shipped() -> TestWorld {
    TestWorld::with_content(Arc::clone(&SHIPPED), Setup::default())
}
