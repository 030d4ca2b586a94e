//! The real binary, run in temporary folders and played over real sockets.

mod admin;
mod building;
mod commands;
mod crashes;
mod guide;
mod logins;
#[cfg(feature = "real-clients")]
mod real_clients;
mod reload;
mod saves;
mod serving;
mod story;
mod support;
mod surveys;
