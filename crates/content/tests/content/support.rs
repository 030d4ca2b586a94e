use proptest::prelude::ProptestConfig;
use proptest::test_runner::RngSeed;
use thoi_content::{Loaded, Loader, Options, RoomId};

pub fn room(number: u32) -> RoomId {
    RoomId::intern(&number.to_string())
}

pub fn loader() -> Loader {
    Loader::new(Options { root_rooms: vec![room(1)], commands: vec!["inventory", "look"], progress: None })
}

/// Loads the files, with a plain room 1 unless they have their own.
pub fn load(files: &[(&str, &str)]) -> Loaded {
    loader().load_files([("rooms/1.yaml", "name: Start")].iter().chain(files).copied())
}

/// Every diagnostic, one to a line.
pub fn lines(loaded: &Loaded) -> String {
    loaded.diagnostics.iter().map(|diagnostic| format!("{diagnostic}\n")).collect()
}

pub fn codes(loaded: &Loaded) -> Vec<&'static str> {
    loaded.diagnostics.iter().map(|diagnostic| diagnostic.code.as_str()).collect()
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}
