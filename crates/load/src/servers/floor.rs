//! A server that costs one read and one write a command, on one thread.

use std::collections::HashMap;
use std::io::{ErrorKind, Read, Write};
use std::net::Ipv4Addr;
use std::os::fd::AsRawFd;
use std::process::Command;

use anyhow::Result;
use mio::net::{TcpListener, TcpStream};
use mio::{Events, Interest, Poll, Token};

use super::{Pace, Process, Server};
use crate::link::Doors;
use crate::script::Dialect;

const LISTENER: Token = Token(usize::MAX);
const REPLY_BYTES: usize = 600;
const PROMPT: &str = "\r\n> ";
const DIALECT: Dialect =
    Dialect { login: &[], room: &[PROMPT], inventory: &[PROMPT], speech: &[PROMPT], score: &[PROMPT] };

pub fn start() -> Result<Server> {
    let process = Process::start(Command::new(std::env::current_exe()?).arg("floor"), "is open")?;
    Ok(Server { doors: Doors::telnet(process.address("telnet")?), process, dialect: &DIALECT, logins: Pace::BRISK })
}

pub fn serve() -> Result<()> {
    let reply = format!("{PROMPT:x>REPLY_BYTES$}").into_bytes();
    let mut listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0).into())?;
    socket2::SockRef::from(&listener).listen(Pace::BRISK.at_once as i32)?;
    let mut poll = Poll::new()?;
    poll.registry().register(&mut listener, LISTENER, Interest::READABLE)?;
    println!("Connect to telnet://{}\nThe floor is open.", listener.local_addr()?);
    let (mut events, mut clients, mut input) = (Events::with_capacity(1024), HashMap::new(), [0; 4096]);
    loop {
        match poll.poll(&mut events, None) {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            result => result?,
        }
        for event in &events {
            if event.token() == LISTENER {
                while let Ok((mut stream, _)) = listener.accept() {
                    let token = Token(stream.as_raw_fd() as usize);
                    if stream.set_nodelay(true).and_then(|()| stream.write_all(&reply)).is_ok() {
                        poll.registry().register(&mut stream, token, Interest::READABLE)?;
                        clients.insert(token, stream);
                    }
                }
            } else if let Some(stream) = clients.get_mut(&event.token())
                && (!answer(stream, &mut input, &reply) || event.is_read_closed())
            {
                clients.remove(&event.token());
            }
        }
    }
}

/// False if the client has left, or has stopped reading.
fn answer(stream: &mut TcpStream, input: &mut [u8], reply: &[u8]) -> bool {
    loop {
        let count = match stream.read(input) {
            Ok(count) => count,
            Err(error) => return error.kind() == ErrorKind::WouldBlock,
        };
        let written = memchr::memchr_iter(b'\n', &input[..count]).all(|_| stream.write_all(reply).is_ok());
        // A short read has emptied the socket.
        if !written || count < input.len() {
            return written && count > 0;
        }
    }
}
