//! The local socket through which `thoi admin` reaches a running server.
//!
//! One connection carries one order and its answer, both as JSON. The socket lies in the saves'
//! folder, which only its owner can enter.

use std::fs::{self, Permissions};
use std::io::{self, ErrorKind, Read, Write};
use std::net::Shutdown;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::{UnixListener, UnixStream};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};

use super::mailbox::Mailbox;
use super::orders::{Answer, Order};
use crate::world::SAVES;

const SOCKET: &str = "admin.sock";
const MAX_ORDER_BYTES: u64 = 64 * 1024;
const ORDER_TIME: Duration = Duration::from_secs(10);
/// The pause after a failed accept, which tends to fail again at once.
const ACCEPT_RETRY: Duration = Duration::from_millis(200);

/// Removes the socket's file when dropped.
pub struct Control(PathBuf);

/// A socket's path may not pass about 100 bytes, so the process moves next to it. No other path
/// is affected: all were made absolute when the config was read.
fn socket_in(data: &Path) -> io::Result<&'static Path> {
    std::env::set_current_dir(data.join(SAVES))?;
    Ok(Path::new(SOCKET))
}

impl Control {
    /// The caller must hold the saves' lock, which shows that any socket already there is stale.
    pub fn listen(data: &Path, mailbox: &Mailbox) -> Result<Self> {
        let path = data.join(SAVES).join(SOCKET);
        let _ = fs::remove_file(&path);
        let listener = socket_in(data)
            .and_then(UnixListener::bind)
            .and_then(|it| fs::set_permissions(&path, Permissions::from_mode(0o600)).map(|()| it))
            .with_context(|| format!("cannot make the admin socket {}", path.display()))?;
        let mailbox = mailbox.clone();
        super::spawn("admin", move || accept(&listener, &mailbox))?;
        Ok(Self(path))
    }
}

impl Drop for Control {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}

fn accept(listener: &UnixListener, mailbox: &Mailbox) {
    for stream in listener.incoming() {
        let mailbox = mailbox.clone();
        let serving = stream
            .map_err(anyhow::Error::from)
            .and_then(|stream| super::spawn("order", move || drop(serve(&stream, &mailbox))));
        if let Err(error) = serving {
            tracing::warn!("cannot take an admin connection: {error:#}");
            std::thread::sleep(ACCEPT_RETRY);
        }
    }
}

fn serve(mut stream: &UnixStream, mailbox: &Mailbox) -> io::Result<()> {
    stream.set_read_timeout(Some(ORDER_TIME))?;
    let order = io::BufReader::new(stream.take(MAX_ORDER_BYTES));
    let answer = match serde_json::from_reader(order) {
        Ok(order) => mailbox.ask(order),
        Err(_) => Err("the server did not understand the order; is it another version?".into()),
    };
    stream.write_all(&serde_json::to_vec(&answer)?)
}

/// The running server's answer, or `None` if no server is running.
pub fn send(data: &Path, order: &Order) -> Result<Option<Answer>> {
    let mut stream = match socket_in(data).and_then(UnixStream::connect) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::ConnectionRefused) => {
            return Ok(None);
        }
        connected => connected.with_context(|| {
            let saves = data.join(SAVES);
            format!("cannot reach the server; run this as the owner of {}", saves.display())
        })?,
    };
    stream.write_all(&serde_json::to_vec(order)?)?;
    stream.shutdown(Shutdown::Write)?;
    let answer = serde_json::from_reader(io::BufReader::new(stream));
    Ok(Some(answer.context("the server stopped before it answered")?))
}
