//! `Net` on loopback sockets, in front of a game that only echoes.

mod http;
mod limits;
mod tls;

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::Arc;
use std::sync::mpsc::{self, Sender, TryRecvError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use thoi_net::{Address, Net, NetConfig, NetEvent, NetStats, Service, Waker};
use thoi_ports::{Frame, SessionEvent, Urgency};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Error, HandshakeError, WebSocket};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

fn free_port() -> Option<SocketAddr> {
    Some(([127, 0, 0, 1], 0).into())
}

fn config(change: impl FnOnce(&mut NetConfig)) -> NetConfig {
    let mut config = NetConfig::default();
    (config.telnet.listen, config.http.listen) = (free_port(), free_port());
    change(&mut config);
    config
}

fn bind(config: NetConfig) -> Result<Net, thoi_net::NetError> {
    Net::bind(config, |path| (path == "index.html").then_some(b"<html>".as_slice().into()))
}

struct Echo {
    addresses: Arc<[Address]>,
    waker: Waker,
    running: Option<(Sender<Sender<NetStats>>, JoinHandle<()>)>,
}

impl Echo {
    fn start(change: impl FnOnce(&mut NetConfig)) -> Self {
        let mut net = bind(config(change)).unwrap();
        let (addresses, waker) = (net.addresses().into(), net.waker());
        let (ask, questions) = mpsc::channel::<Sender<NetStats>>();
        let thread = std::thread::spawn(move || {
            loop {
                let mut events = Vec::new();
                net.poll(PATIENCE, &mut events);
                events.into_iter().for_each(|event| react(&mut net, event));
                match questions.try_recv() {
                    Ok(reply) => reply.send(net.stats()).unwrap(),
                    Err(TryRecvError::Empty) => {}
                    Err(TryRecvError::Disconnected) => return net.close_all(Duration::ZERO),
                }
            }
        });
        Self { addresses, waker, running: Some((ask, thread)) }
    }

    fn connect(&self, service: Service) -> TcpStream {
        let address = self.addresses.iter().find(|address| address.service == service).unwrap();
        let socket = TcpStream::connect(address.socket).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        socket
    }

    /// A telnet session that has been greeted.
    fn telnet(&self) -> TcpStream {
        let mut socket = self.connect(Service::Telnet);
        read_until(&mut socket, "from 127.0.0.1\n");
        socket
    }

    #[track_caller]
    fn wait_until(&self, holds: impl Fn(NetStats) -> bool) {
        let began = Instant::now();
        loop {
            let (reply, stats) = mpsc::channel();
            self.running.as_ref().unwrap().0.send(reply).unwrap();
            self.waker.wake();
            let stats = stats.recv().unwrap();
            if holds(stats) {
                return;
            }
            assert!(began.elapsed() < PATIENCE, "stuck at {stats:?}");
            std::thread::sleep(Duration::from_millis(5));
        }
    }
}

impl Drop for Echo {
    fn drop(&mut self) {
        let (ask, thread) = self.running.take().unwrap();
        drop(ask);
        self.waker.wake();
        assert!(thread.join().is_ok() || std::thread::panicking());
    }
}

fn react(net: &mut Net, event: NetEvent) {
    let (session, event) = match event {
        NetEvent::Session(session, event) => (session, event),
        NetEvent::Page { ticket, path } => {
            return net.answer(ticket, (path != "/api/absent").then_some(path));
        }
    };
    let frames = match event {
        SessionEvent::Opened(client) => vec![Frame::Text(format!("{:?} from {}\n", client.transport, client.address))],
        SessionEvent::Line(line) if line == "pour" => {
            vec![Frame::Text(format!("{}poured\n", "x".repeat(600_000)))]
        }
        SessionEvent::Line(line) if line == "quit" => {
            vec![Frame::Text("bye\n".into()), Frame::Close]
        }
        SessionEvent::Line(line) => vec![Frame::Text(format!("heard {line}\n"))],
        SessionEvent::LineTooLong(limit) => vec![Frame::Text(format!("over {limit}\n"))],
        _ => return,
    };
    net.send(session, Urgency::Answer, frames);
}

/// Reads a byte at a time, so as to take nothing beyond `end`.
#[track_caller]
fn read_until(stream: &mut impl Read, end: &str) -> String {
    let (mut seen, mut byte) = (Vec::new(), [0]);
    while !seen.ends_with(end.as_bytes()) {
        if let Err(error) = stream.read_exact(&mut byte) {
            panic!("{error} before {end:?}, after {}", seen[seen.len().saturating_sub(200)..].escape_ascii());
        }
        seen.extend(byte);
    }
    String::from_utf8_lossy(&seen).into()
}

#[track_caller]
fn ask(stream: &mut (impl Read + Write), line: &str, end: &str) -> String {
    stream.write_all(format!("{line}\r\n").as_bytes()).unwrap();
    read_until(stream, end)
}

#[track_caller]
fn rest(mut stream: impl Read) -> String {
    let mut bytes = Vec::new();
    stream.read_to_end(&mut bytes).unwrap();
    String::from_utf8_lossy(&bytes).into()
}

/// The socket and its greeting, or the status of the refusal. The request names `mud.test` as its host.
fn upgrade<S: Read + Write>(stream: S, headers: &[(&'static str, &str)]) -> Result<(WebSocket<S>, String), u16> {
    let mut request = "ws://mud.test/ws".into_client_request().unwrap();
    for (name, value) in headers {
        request.headers_mut().append(*name, value.parse().unwrap());
    }
    match tungstenite::client(request, stream) {
        Ok((mut socket, _)) => {
            let greeting = socket.read().unwrap().to_string();
            Ok((socket, greeting))
        }
        Err(HandshakeError::Failure(Error::Http(response))) => Err(response.status().as_u16()),
        Err(error) => panic!("{error}"),
    }
}
