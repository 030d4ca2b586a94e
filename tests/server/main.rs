//! The real binary, run in temporary folders and played over real sockets.

mod admin;
mod commands;
mod logins;
mod reload;
mod saves;
mod serving;
mod support;
