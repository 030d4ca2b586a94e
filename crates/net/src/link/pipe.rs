//! Joins an SSH channel on the door's thread to its link, behaving like a non-blocking socket.

use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, Wake, Waker};

use thoi_ports::SessionId;
use tokio::io::{AsyncRead, AsyncWrite, DuplexStream, ReadBuf};
use tokio::sync::oneshot;

use super::wire::Flow;
use crate::inbox::{Arrival, Inbox};

const CAPACITY: usize = 16 * 1024;

/// The link's end.
pub(crate) struct Pipe {
    stream: DuplexStream,
    waker: Waker,
    _alive: oneshot::Sender<()>,
}

/// The channel's end.
pub(crate) struct PipeEnd {
    pub(crate) stream: DuplexStream,
    /// Resolves when the link is gone, even if the channel is stuck in a write.
    pub(crate) abandoned: oneshot::Receiver<()>,
}

struct Bell(SessionId, Inbox);

impl Wake for Bell {
    fn wake(self: Arc<Self>) {
        self.1.post(Arrival::Ready(self.0));
    }
}

impl Pipe {
    pub(crate) fn new(id: SessionId, inbox: Inbox) -> (Self, PipeEnd) {
        let (near, stream) = tokio::io::duplex(CAPACITY);
        let (alive, abandoned) = oneshot::channel();
        let pipe = Self { stream: near, waker: Arc::new(Bell(id, inbox)).into(), _alive: alive };
        (pipe, PipeEnd { stream, abandoned })
    }

    /// Goes on until it would block, as only that arms the bell. So does `write`.
    pub(super) fn read(&mut self, buffer: &mut [u8]) -> (usize, Flow) {
        let mut context = Context::from_waker(&self.waker);
        let mut buffer = ReadBuf::new(buffer);
        while buffer.remaining() > 0 {
            let count = buffer.filled().len();
            match Pin::new(&mut self.stream).poll_read(&mut context, &mut buffer) {
                Poll::Pending => return (count, Flow::Empty),
                Poll::Ready(Ok(())) if buffer.filled().len() > count => {}
                Poll::Ready(_) => return (count, Flow::Ended),
            }
        }
        (buffer.filled().len(), Flow::Full)
    }

    pub(super) fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut context = Context::from_waker(&self.waker);
        let mut written = 0;
        while written < bytes.len() {
            match Pin::new(&mut self.stream).poll_write(&mut context, &bytes[written..]) {
                Poll::Ready(count) => written += count?,
                Poll::Pending => break,
            }
        }
        Ok(written)
    }

    pub(super) fn finish(&mut self) {
        // A pipe in memory shuts at once and cannot fail to.
        let _ = Pin::new(&mut self.stream).poll_shutdown(&mut Context::from_waker(&self.waker));
    }
}
