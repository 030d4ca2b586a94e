//! A player's end of a telnet or WebSocket link, reduced to plain text.

use std::io::{BufReader, Bytes, ErrorKind, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use super::{PASSWORD, PATIENCE};

const IAC: u8 = 255;
const WILL: u8 = 251;
const WONT: u8 = 252;
const DONT: u8 = 254;
const DO: u8 = 253;
const ECHO: u8 = 1;
const ESCAPE: u8 = 0x1b;

enum Link {
    Telnet(Bytes<BufReader<TcpStream>>),
    Web(Box<WebSocket<TcpStream>>),
}

pub struct Client {
    socket: TcpStream,
    link: Link,
    /// Everything received. Each line break is one space, so wrapping never hides a phrase.
    received: Vec<u8>,
    /// How much of it has been waited for.
    cursor: usize,
    /// Whether the server is hiding what is typed.
    pub hidden: bool,
}

/// Part of each question, and its answer.
pub fn signing_up(name: &str) -> [(&str, &str); 4] {
    [("or new:", "new"), ("a name:", name), ("characters):", PASSWORD), ("the password:", PASSWORD)]
}

impl Client {
    pub fn telnet(address: SocketAddr) -> Self {
        Self::open(address, |socket| Link::Telnet(BufReader::new(socket).bytes()))
    }

    pub fn web(address: SocketAddr) -> Self {
        let url = format!("ws://{address}/ws");
        Self::open(address, |socket| Link::Web(tungstenite::client(url, socket).unwrap().0.into()))
    }

    fn open(address: SocketAddr, start: impl FnOnce(TcpStream) -> Link) -> Self {
        let socket = TcpStream::connect(address).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        socket.set_nodelay(true).unwrap();
        let link = start(socket.try_clone().unwrap());
        Self { socket, link, received: Vec::new(), cursor: 0, hidden: false }
    }

    /// Logs in with `create` or `connect`, and waits for the first room.
    #[track_caller]
    pub fn enter(mut self, verb: &str, name: &str, password: &str) -> Self {
        self.ask(&format!("{verb} {name} {password}"), "Exits:");
        self
    }

    /// Answers the four questions of the guided sign-up.
    #[track_caller]
    pub fn sign_up(mut self, name: &str) -> Self {
        for (question, answer) in signing_up(name) {
            self.expect(question);
            self.send(answer);
        }
        self.expect("Exits:");
        assert!(!self.transcript().contains(PASSWORD), "{}", self.transcript());
        self
    }

    pub fn send(&mut self, line: &str) {
        self.try_send(line).expect("the link is open");
    }

    fn try_send(&mut self, line: &str) -> Option<()> {
        match &mut self.link {
            Link::Telnet(_) => self.socket.write_all(format!("{line}\n").as_bytes()).ok(),
            Link::Web(web) => web.send(Message::text(json!({"line": line}).to_string())).ok(),
        }
    }

    /// Waits for `text`, and returns what came since the last wait, up to its end.
    #[track_caller]
    pub fn expect(&mut self, text: &str) -> String {
        self.expect_any(&[text]).1
    }

    /// The same for whichever of `texts` comes first, along with its index.
    #[track_caller]
    pub fn expect_any(&mut self, texts: &[&str]) -> (usize, String) {
        match self.wait_for(texts) {
            Some(found) => found,
            None => panic!("{texts:?} never came. The whole session:\n{}", self.transcript()),
        }
    }

    /// As `ask`, for a server that may die first.
    pub fn is_answered(&mut self, line: &str, reply: &str) -> bool {
        self.try_send(line).and_then(|()| self.wait_for(&[reply])).is_some()
    }

    fn wait_for(&mut self, texts: &[&str]) -> Option<(usize, String)> {
        let (start, began) = (self.cursor, Instant::now());
        loop {
            let seen = &self.received[start..self.cursor];
            if let Some(index) = texts.iter().position(|text| seen.ends_with(text.as_bytes())) {
                return Some((index, String::from_utf8_lossy(seen).into_owned()));
            }
            while self.cursor == self.received.len() {
                self.receive().filter(|()| began.elapsed() < PATIENCE)?;
            }
            self.cursor += 1;
        }
    }

    #[track_caller]
    pub fn ask(&mut self, line: &str, reply: &str) -> String {
        self.send(line);
        self.expect(reply)
    }

    /// The whole reply to an instant command, found by speaking before and after it.
    #[track_caller]
    pub fn view(&mut self, command: &str) -> String {
        let mark = format!("{}x{}", self.socket.local_addr().unwrap().port(), self.cursor);
        self.ask(&format!("say from{mark}"), &format!("from{mark}"));
        self.send(command);
        self.ask(&format!("say to{mark}"), &format!("to{mark}")).replace(&mark, "")
    }

    /// Waits for the server to hang up, and returns what came since the last wait.
    pub fn expect_closed(mut self) -> String {
        while self.receive().is_some() {}
        String::from_utf8_lossy(&self.received[self.cursor..]).into_owned()
    }

    /// Hangs up with a TCP reset.
    pub fn reset(self) {
        socket2::SockRef::from(&self.socket).set_linger(Some(Duration::ZERO)).unwrap();
    }

    pub fn transcript(&self) -> String {
        String::from_utf8_lossy(&self.received).into_owned()
    }

    /// `None` once the link has closed.
    fn receive(&mut self) -> Option<()> {
        let received = match &mut self.link {
            Link::Telnet(bytes) => read_telnet(bytes, &self.socket, &mut self.hidden),
            Link::Web(web) => read_web(web, &mut self.hidden),
        };
        match received {
            Ok(text) => self.received.extend(text),
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                panic!("the server went quiet. The whole session:\n{}", self.transcript());
            }
            Err(_) => return None,
        }
        Some(())
    }
}

/// Takes one byte, command or escape sequence. ECHO is the only option that it answers.
fn read_telnet(
    bytes: &mut Bytes<BufReader<TcpStream>>,
    mut socket: &TcpStream,
    hidden: &mut bool,
) -> std::io::Result<Vec<u8>> {
    let mut next = || bytes.next().unwrap_or(Err(ErrorKind::UnexpectedEof.into()));
    match next()? {
        IAC => {
            let verb = next()?;
            if (WILL..=DONT).contains(&verb) && next()? == ECHO && matches!(verb, WILL | WONT) {
                *hidden = verb == WILL;
                socket.write_all(&[IAC, if *hidden { DO } else { DONT }, ECHO])?;
            }
        }
        ESCAPE if next()? == b'[' => while !(b'@'..=b'~').contains(&next()?) {},
        b'\r' | ESCAPE => {}
        b'\n' => return Ok(vec![b' ']),
        byte => return Ok(vec![byte]),
    }
    Ok(Vec::new())
}

fn read_web(web: &mut WebSocket<TcpStream>, hidden: &mut bool) -> std::io::Result<Vec<u8>> {
    let message = web.read().map_err(|error| match error {
        tungstenite::Error::Io(error) => error,
        other => std::io::Error::other(other),
    })?;
    let Message::Text(message) = message else {
        return Ok(Vec::new());
    };
    let mut text = String::new();
    for line in message.lines() {
        let object: Value = serde_json::from_str(line).unwrap();
        *hidden = object["hide"].as_bool().unwrap_or(*hidden);
        if let Some(spans) = object["line"].as_array().or(object["prompt"].as_array()) {
            text.extend(spans.iter().filter_map(|span| span.as_str().or(span["t"].as_str())));
            text.push(' ');
        }
    }
    Ok(text.into_bytes())
}
