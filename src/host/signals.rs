//! Turns SIGTERM and Ctrl-C into an orderly stop.

use anyhow::{Context, Result};
use signal_hook::consts::{SIGINT, SIGTERM, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::mailbox::{Mailbox, Message};

pub fn forward(mailbox: &Mailbox) -> Result<()> {
    // Catching SIGXFSZ makes a file-size limit an ordinary failed write, like a full disk.
    let mut signals = Signals::new([SIGINT, SIGTERM, SIGXFSZ]).context("cannot catch signals")?;
    let mailbox = mailbox.clone();
    super::spawn("signals", move || {
        for _ in signals.forever().filter(|signal| *signal != SIGXFSZ) {
            mailbox.send(Message::Stop);
        }
    })
}
