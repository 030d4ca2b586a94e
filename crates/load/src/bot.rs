//! One simulated player.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::pin::pin;
use std::time::Duration;

use anyhow::{Context, Result};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tokio::time::{Instant, sleep_until, timeout};

use crate::link::{Doors, Link, Transport};
use crate::script::{Dialect, Mix, PASSWORD, Step, bot_name};
use crate::tally::Tally;

/// The time between a bot's chances to send a command.
const BEAT: Duration = Duration::from_millis(600);
/// How long a step may go unanswered before it counts as missed.
pub const PATIENCE: Duration = Duration::from_secs(20);
const LOGIN_PATIENCE: Duration = Duration::from_secs(300);

pub struct Bot {
    pub link: Link,
    dice: ChaCha8Rng,
    index: usize,
    dialect: &'static Dialect,
    /// Steps that await their answers, and when each was due.
    pending: VecDeque<(Step, Instant)>,
}

impl Bot {
    pub async fn log_in(doors: &Doors, dialect: &'static Dialect, transport: Transport, index: usize) -> Result<Self> {
        let name = bot_name(index);
        let opening = timeout(LOGIN_PATIENCE, Link::open(doors, transport));
        let mut link = opening.await?.with_context(|| format!("{name} cannot connect"))?;
        let answering = async {
            for (question, answer) in dialect.login {
                link.expect(&[question]).await?;
                link.send(&answer.replace("NAME", &name).replace("PASSWORD", PASSWORD)).await?;
            }
            link.expect(dialect.room).await
        };
        let outcome = timeout(LOGIN_PATIENCE, answering).await.unwrap_or_else(|late| Err(late.into()));
        outcome.with_context(|| format!("{name} cannot log in, and last read {:?}", link.text()))?;
        Ok(Self { link, dice: ChaCha8Rng::seed_from_u64(index as u64), index, dialect, pending: VecDeque::new() })
    }

    /// Before each round, `mix` says what to play, or `None` to stop.
    pub async fn play(&mut self, tally: &RefCell<Tally>, mix: impl Fn() -> Option<Mix>) -> Result<()> {
        let mut beat = pin!(sleep_until(Instant::now() + BEAT.mul_f64(self.dice.random())));
        let (mut round, mut waits) = (Vec::new().into_iter(), false);
        loop {
            tokio::select! {
                () = &mut beat => {
                    let due = beat.deadline();
                    beat.as_mut().reset(due + BEAT);
                    self.give_up_on_overdue(tally);
                    if waits && !self.pending.is_empty() {
                        continue;
                    }
                    if round.len() == 0 {
                        let Some(mix) = mix() else { return Ok(()) };
                        round = mix.round(self.dialect, self.index, &mut self.dice).into_iter();
                        waits = mix.waits_for_answers();
                    }
                    if let Some(step) = round.next() {
                        tally.borrow_mut().sent(step.deed, due);
                        self.pending.push_back((step, due));
                        self.link.send(step.line).await?;
                    }
                }
                read = self.link.read() => {
                    read?;
                    let bytes = self.link.decode().await?;
                    tally.borrow_mut().received(bytes);
                    self.take_answers(tally);
                }
            }
        }
    }

    fn take_answers(&mut self, tally: &RefCell<Tally>) {
        while let Some((step, due)) = self.pending.front_mut() {
            if !self.link.take(step.answers) {
                return;
            }
            step.times -= 1;
            if step.times == 0 {
                tally.borrow_mut().answered(step.deed, *due);
                self.pending.pop_front();
            }
        }
        self.link.forget();
    }

    fn give_up_on_overdue(&mut self, tally: &RefCell<Tally>) {
        while let Some((step, due)) = self.pending.pop_front_if(|(_, due)| due.elapsed() > PATIENCE) {
            tally.borrow_mut().missed(step.deed, due, || format!("`{}` got {:?}", step.line, self.link.text()));
        }
    }
}
