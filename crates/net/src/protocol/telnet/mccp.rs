//! MCCP2: once agreed, all output is one zlib stream.

use std::io::Write;
use std::sync::Arc;

use flate2::write::ZlibEncoder;

use super::codec::option::MCCP2;
use super::codec::subnegotiate;
use crate::protocol::Shared;

/// Higher levels cost time and gain little on a few lines at once.
const LEVEL: u32 = 2;
const INFALLIBLE: &str = "compressing into a Vec cannot fail";

#[derive(Default)]
pub(super) struct Compression {
    /// Counts this link against the limit for as long as the client wants compression.
    place: Option<Arc<()>>,
    stream: Option<Box<ZlibEncoder<Vec<u8>>>>,
}

impl Compression {
    pub(super) fn has_room(shared: &Shared) -> bool {
        shared.compressed_links() < shared.limits.compressed_links
    }

    pub(super) fn start(&mut self, shared: &Shared) {
        self.place = Some(shared.compression_count.clone());
    }

    pub(super) fn stop(&mut self) {
        self.place = None;
    }

    /// Opens the stream if it is due, and says where in `out` it applies from.
    pub(super) fn begin(&mut self, out: &mut Vec<u8>) -> usize {
        if self.place.is_none() || self.stream.is_some() {
            return 0;
        }
        subnegotiate(MCCP2, out, |_| {});
        let level = flate2::Compression::new(LEVEL);
        self.stream = Some(Box::new(ZlibEncoder::new(Vec::new(), level)));
        out.len()
    }

    /// Compresses `out[from..]` in place, and ends the stream if it has been stopped.
    pub(super) fn apply(&mut self, from: usize, out: &mut Vec<u8>) {
        let Some(stream) = &mut self.stream else {
            return;
        };
        stream.write_all(&out[from..]).expect(INFALLIBLE);
        if self.place.is_none() {
            stream.try_finish().expect(INFALLIBLE);
        } else if out.len() > from {
            stream.flush().expect(INFALLIBLE);
        }
        out.truncate(from);
        out.append(stream.get_mut());
        if self.place.is_none() {
            self.stream = None;
        }
    }
}
