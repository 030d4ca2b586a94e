//! SSH: one shell channel for anyone, since the game's own login follows. All else is refused.

use std::io;
use std::net::IpAddr;
use std::sync::Arc;

use russh::server::{Auth, ChannelOpenHandle, Config, Handler, Msg, Session};
use russh::{Channel, ChannelId, ChannelMsg, ChannelReadHalf, ChannelWriteHalf, Error, Pty, SshId};
use thoi_ports::{Client, Transport};
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::sync::{oneshot, watch};
use tokio::time::timeout;

use super::{Entrant, Lobby, Seat, host_key};
use crate::link::{Pipe, Wire};
use crate::protocol::{Terminal, WindowSize, learn_terminal};
use crate::{NetError, SshConfig};

const WINDOW_BYTES: u32 = 64 * 1024;
const NO_COMMANDS: &str = "This server only plays the game. Connect without a command.\r\n";
const STDERR: u32 = 1;

pub(super) fn configure(config: &SshConfig) -> Result<Arc<Config>, NetError> {
    let mut ssh = Config::default();
    ssh.server_id = SshId::Standard("SSH-2.0-thoi".into());
    ssh.keys = vec![host_key::load_or_create(&config.host_key)?];
    ssh.window_size = WINDOW_BYTES;
    ssh.max_channels = 1;
    // An idle player may stay, and TCP keepalive finds dead links.
    ssh.inactivity_timeout = None;
    Ok(Arc::new(ssh))
}

pub(super) async fn serve(
    socket: TcpStream,
    config: Arc<Config>,
    address: IpAddr,
    seat: Seat,
    lobby: &Lobby,
) -> io::Result<()> {
    let (started, shell) = oneshot::channel();
    let requests =
        Requests { client: Client::new(Transport::Ssh, address), size: None, channel: None, started: Some(started) };
    let connection = async { russh::server::start_stream(config, socket, requests).await?.1.await };
    let session = async {
        if let Ok(Ok(shell)) = timeout(lobby.limits.handshake_time(), shell).await {
            play(shell, seat, lobby).await;
        }
    };
    tokio::select! {
        result = connection => result.map_err(io::Error::other),
        () = session => Ok(()),
    }
}

struct Shell {
    channel: Channel<Msg>,
    client: Client,
    /// `None` without a pty.
    size: Option<WindowSize>,
}

/// Carries the shell's bytes to and from its link, until either is gone.
async fn play(shell: Shell, seat: Seat, lobby: &Lobby) {
    let id = lobby.next_id();
    let (pipe, end) = Pipe::new(id, lobby.inbox.clone());
    let (resize, size) = watch::channel(shell.size.unwrap_or_default());
    let entrant = Entrant {
        client: shell.client,
        protocol: Box::new(Terminal::new(shell.size.is_some(), size)),
        seat,
        read_ahead: Vec::new(),
    };
    lobby.hand_over(id, Wire::pipe(pipe), entrant);
    let (from_client, to_client) = shell.channel.split();
    let (from_link, to_link) = tokio::io::split(end.stream);
    tokio::select! {
        _ = carry_input(from_client, to_link, resize) => {}
        _ = carry_output(from_link, to_client) => {}
        _ = end.abandoned => {}
    }
}

/// The end of input is not the end of the session: a piped script still wants its replies.
async fn carry_input(
    mut client: ChannelReadHalf,
    mut link: impl AsyncWrite + Unpin,
    resize: watch::Sender<WindowSize>,
) -> io::Result<()> {
    while let Some(message) = client.wait().await {
        match message {
            ChannelMsg::Data { data } => link.write_all(&data).await?,
            ChannelMsg::WindowChange { col_width: columns, row_height: rows, .. } => {
                resize.send_replace(WindowSize { columns, rows });
                // The editor ignores a NUL, but the link wakes for it and sees the size.
                link.write_all(&[0]).await?;
            }
            ChannelMsg::Close => break,
            _ => {}
        }
    }
    Ok(())
}

async fn carry_output(link: impl AsyncRead + Unpin, client: ChannelWriteHalf<Msg>) -> Result<(), Error> {
    client.data(link).await?;
    client.exit_status(0).await?;
    client.eof().await?;
    client.close().await?;
    // Those are only queued. The client hangs up once it has them.
    std::future::pending().await
}

/// Answers what the client asks for. Russh refuses the forwardings by default.
struct Requests {
    client: Client,
    size: Option<WindowSize>,
    channel: Option<Channel<Msg>>,
    started: Option<oneshot::Sender<Shell>>,
}

impl Handler for Requests {
    type Error = Error;

    async fn auth_none(&mut self, _user: &str) -> Result<Auth, Error> {
        Ok(Auth::Accept)
    }

    /// For client libraries that never try "none".
    async fn auth_password(&mut self, _user: &str, _password: &str) -> Result<Auth, Error> {
        Ok(Auth::Accept)
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Error> {
        if self.started.is_some() {
            self.channel = Some(channel);
            reply.accept().await;
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        terminal: &str,
        columns: u32,
        rows: u32,
        _pixel_width: u32,
        _pixel_height: u32,
        _modes: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Error> {
        let size = WindowSize { columns, rows };
        size.apply(&mut self.client);
        learn_terminal(terminal, &mut self.client);
        self.size = Some(size);
        session.channel_success(channel)
    }

    async fn shell_request(&mut self, id: ChannelId, session: &mut Session) -> Result<(), Error> {
        let (Some(channel), Some(started)) = (self.channel.take(), self.started.take()) else {
            return session.channel_failure(id);
        };
        let shell = Shell { channel, client: self.client.clone(), size: self.size };
        started.send(shell).map_err(|_| Error::Disconnect)?;
        session.channel_success(id)
    }

    async fn exec_request(&mut self, id: ChannelId, _: &[u8], session: &mut Session) -> Result<(), Error> {
        session.extended_data(id, STDERR, NO_COMMANDS)?;
        session.channel_failure(id)
    }

    async fn subsystem_request(&mut self, id: ChannelId, _: &str, session: &mut Session) -> Result<(), Error> {
        session.channel_failure(id)
    }

    async fn env_request(&mut self, id: ChannelId, _: &str, _: &str, session: &mut Session) -> Result<(), Error> {
        session.channel_failure(id)
    }

    async fn x11_request(
        &mut self,
        id: ChannelId,
        _single: bool,
        _protocol: &str,
        _cookie: &str,
        _screen: u32,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(id)
    }
}
