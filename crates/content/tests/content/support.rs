use thoi_content::{Loaded, Loader, Options, RoomId};

pub fn room(number: u32) -> RoomId {
    RoomId::intern(&number.to_string())
}

pub fn loader() -> Loader {
    Loader::new(Options { root_rooms: vec![room(1)], progress: None })
}

/// Loads the files, with a plain room 1 unless they have their own.
pub fn load(files: &[(&str, &str)]) -> Loaded {
    loader().load_files([("rooms/1.yaml", "name: Start")].iter().chain(files).copied())
}
