//! One module for each of `thoi`'s commands.

pub mod admin;
pub mod check;
pub mod init;
mod progress;
pub mod serve;
pub mod test;
pub mod upgrade;
