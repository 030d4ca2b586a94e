//! A running `thoi`, which is killed when dropped.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::{Child, Command};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};

use rustix::process::{Pid, Signal, kill_process};

use super::{Client, PASSWORD, PATIENCE};

pub struct Server {
    child: Child,
    lines: Receiver<String>,
    /// Both output streams, as far as they have been waited for.
    pub log: String,
}

impl Server {
    pub fn start(mut command: Command) -> Self {
        let mut child = command.spawn().unwrap();
        let (sender, lines) = channel();
        forward_lines(child.stdout.take().unwrap(), sender.clone());
        forward_lines(child.stderr.take().unwrap(), sender);
        let log = String::new();
        let mut server = Self { child, lines, log };
        server.logs("is open");
        server
    }

    /// Waits until the log has held `text` at some time.
    #[track_caller]
    pub fn logs(&mut self, text: &str) {
        while !self.log.contains(text) {
            assert!(self.read_line(), "it ended without logging {text:?}:\n{}", self.log);
        }
    }

    /// False at the end of the output.
    #[track_caller]
    fn read_line(&mut self) -> bool {
        match self.lines.recv_timeout(PATIENCE) {
            Ok(line) => self.log.extend([&line, "\n"]),
            Err(RecvTimeoutError::Disconnected) => return false,
            Err(RecvTimeoutError::Timeout) => panic!("the server went quiet:\n{}", self.log),
        }
        true
    }

    /// As the server printed it.
    pub fn address(&self, scheme: &str) -> SocketAddr {
        let (_, rest) = self.log.split_once(&format!("Connect to {scheme}://")).unwrap();
        rest.split(['/', '\n']).next().unwrap().parse().unwrap()
    }

    pub fn telnet(&self) -> Client {
        Client::telnet(self.address("telnet"))
    }

    pub fn web(&self) -> Client {
        Client::web(self.address("http"))
    }

    /// A new character, over telnet.
    #[track_caller]
    pub fn create(&self, name: &str) -> Client {
        self.telnet().enter("create", name, PASSWORD)
    }

    #[track_caller]
    pub fn connect(&self, name: &str) -> Client {
        self.telnet().enter("connect", name, PASSWORD)
    }

    /// The status and the body.
    pub fn get(&self, path: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(self.address("http")).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let request = format!("GET {path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n");
        stream.write_all(request.as_bytes()).unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        let (head, body) = response.split_once("\r\n\r\n").unwrap();
        (head.split(' ').nth(1).unwrap().parse().unwrap(), body.to_owned())
    }

    #[track_caller]
    pub fn metric(&self, name: &str) -> f64 {
        let (_, page) = self.get("/metrics");
        let value = page.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
        value.unwrap_or_else(|| panic!("no {name} in:\n{page}")).parse().unwrap()
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    /// Waits for the process to end, and gives its exit code and whole log.
    pub fn wait(mut self) -> (Option<i32>, String) {
        while self.read_line() {}
        assert!(!self.log.contains("panicked"), "{}", self.log);
        (self.child.wait().unwrap().code(), std::mem::take(&mut self.log))
    }

    pub fn signal(self, signal: Signal) -> (Option<i32>, String) {
        kill_process(self.pid(), signal).unwrap();
        self.wait()
    }

    /// SIGTERM, which must end in a clean exit. Gives the whole log.
    #[track_caller]
    pub fn stop(self) -> String {
        let (code, log) = self.signal(Signal::TERM);
        assert_eq!(code, Some(0), "{log}");
        log
    }

    pub fn crash(self) -> String {
        self.signal(Signal::KILL).1
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
        if std::thread::panicking() {
            self.log.extend(self.lines.try_iter().map(|line| line + "\n"));
            eprintln!("The server's log:\n{}", self.log);
        }
    }
}

fn forward_lines(stream: impl Read + Send + 'static, lines: Sender<String>) {
    let mut stream = BufReader::new(stream).lines().map_while(Result::ok);
    std::thread::spawn(move || stream.try_for_each(|line| lines.send(line)));
}
