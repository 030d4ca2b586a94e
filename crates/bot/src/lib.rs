//! Plays the game by typed commands, to show that it can be played and to check the audit's rates.
//!
//! A [`Player`] can only type, wait and look. A `newcomer` does what the journal says. The `bot`
//! turns the audit's methods into `jobs`, makes a `plan` of what each would cost, fetches `supplies`
//! and `gear`, follows `routes`, does the `work`, and keeps a `log` of how fast it went.

mod bot;
mod farming;
mod fighting;
mod gear;
mod jobs;
mod log;
mod newcomer;
mod plan;
mod player;
mod routes;
mod supplies;
mod work;

pub use bot::train;
pub use log::{Log, Sample};
pub use newcomer::{Milestones, follow_journal};
pub use player::Player;
