//! The real binary, run in temporary folders and played over real sockets.

#[cfg(target_os = "linux")]
mod abuse;
mod admin;
mod building;
mod commands;
mod crashes;
mod fixtures;
mod guide;
mod logins;
#[cfg(feature = "real-clients")]
mod real_clients;
mod recordings;
mod reload;
mod saves;
mod serving;
mod story;
mod support;
mod surveys;
mod typing;
