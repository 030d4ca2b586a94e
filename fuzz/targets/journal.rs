//! Any journal is refused with a reason, or recovers to a state that opens again unchanged.
#![no_main]

use std::{env, fs, process};

use thoi_store::fuzzing::recover;

/// Checksums the lines that look like entries, which the fuzzer could never do by chance.
fn seal(line: &[u8]) -> Vec<u8> {
    let checksum = if line.starts_with(b"{") { format!("{:08x} ", crc32fast::hash(line)) } else { String::new() };
    [checksum.as_bytes(), line, b"\n"].concat()
}

libfuzzer_sys::fuzz_target!(|lines: &[u8]| {
    let data = env::temp_dir().join(format!("thoi-fuzz-{}", process::id()));
    let journal = data.join("players/journal");
    fs::create_dir_all(&journal).unwrap();
    let segment: Vec<_> = lines.split(|&byte| byte == b'\n').flat_map(seal).collect();
    fs::write(journal.join("000000000001.log"), segment).unwrap();
    if let Ok(world) = recover(&data) {
        assert_eq!(recover(&data).unwrap(), world);
    }
    fs::remove_dir_all(data).unwrap();
});
