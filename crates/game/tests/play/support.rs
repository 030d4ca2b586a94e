//! What several features' tests share.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use thoi_content::{Content, Loader, Options};
use thoi_game::testing::{Setup, TestWorld};

static SHIPPED: LazyLock<Arc<Content>> = LazyLock::new(|| {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../data");
    Loader::new(Options::default()).load_dir(&data).content
});

/// A new game in the world that ships in `data/`, which is loaded once for all tests.
pub fn shipped() -> TestWorld {
    TestWorld::with_content(Arc::clone(&SHIPPED), Setup::default())
}
