//! One module for each of `thoi`'s commands.

pub mod admin;
pub mod audit;
pub mod check;
pub mod init;
pub mod map;
pub mod replay;
pub mod serve;
pub mod test;
pub mod upgrade;
