//! Figures for `/metrics` and `tickstats`.

use std::collections::VecDeque;
use std::fmt::Write;
use std::time::Duration;

use prometheus_client::metrics::counter::{ConstCounter, Counter};
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

/// How many ticks `tickstats` looks back over.
const WINDOW: usize = 500;
/// These include the default tick, and a tenth of it.
const BUCKET_EDGES_MS: [f64; 17] =
    [0.25, 0.5, 1.0, 2.0, 4.0, 6.0, 10.0, 15.0, 20.0, 30.0, 45.0, 60.0, 100.0, 150.0, 300.0, 600.0, 2000.0];

type ByLabel<M> = Family<[(&'static str, &'static str); 1], M>;

/// A figure kept elsewhere: its name, what it means, and its value.
pub type Reading = (&'static str, &'static str, usize);

pub struct Metrics {
    pub late_ticks: Counter,
    pub input_lines: Counter,
    pub reloads: Counter,
    tick_seconds: Histogram,
    phase_seconds: ByLabel<Histogram>,
    sync_seconds: Histogram,
    /// The latest timings of each phase, in the order that they run.
    recent_phases: Vec<(&'static str, Window)>,
    recent_ticks: Window,
    recent_syncs: Window,
}

fn durations() -> Histogram {
    Histogram::new(BUCKET_EDGES_MS.map(|ms| ms / 1e3))
}

impl Metrics {
    pub fn new() -> Self {
        Self {
            late_ticks: Counter::default(),
            input_lines: Counter::default(),
            reloads: Counter::default(),
            tick_seconds: durations(),
            phase_seconds: Family::new_with_constructor(durations),
            sync_seconds: durations(),
            recent_phases: Vec::new(),
            recent_ticks: Window::default(),
            recent_syncs: Window::default(),
        }
    }

    pub fn phase_took(&mut self, phase: &'static str, time: Duration) {
        self.phase_seconds.get_or_create(&[("phase", phase)]).observe(time.as_secs_f64());
        match self.recent_phases.iter_mut().find(|(name, _)| *name == phase) {
            Some((_, window)) => window.push(time),
            None => self.recent_phases.push((phase, Window([time].into()))),
        }
    }

    pub fn tick_took(&mut self, time: Duration) {
        self.tick_seconds.observe(time.as_secs_f64());
        self.recent_ticks.push(time);
    }

    pub fn sync_took(&mut self, time: Duration) {
        self.sync_seconds.observe(time.as_secs_f64());
        self.recent_syncs.push(time);
    }

    /// The Prometheus text format.
    pub fn exposition(&self, levels: &[Reading], totals: &[Reading]) -> String {
        let mut registry = Registry::with_prefix("thoi");
        for &(name, help, value) in levels {
            registry.register(name, help, ConstGauge::new(value as i64));
        }
        for &(name, help, value) in totals {
            registry.register(name, help, ConstCounter::new(value as u64));
        }
        for (name, help, counter) in [
            ("late_ticks", "Ticks that began over a tenth of a tick late", &self.late_ticks),
            ("input_lines", "Lines received from all sessions", &self.input_lines),
            ("reloads", "Times that edited content was taken in", &self.reloads),
        ] {
            registry.register(name, help, counter.clone());
        }
        for (name, help, histogram) in [
            ("tick_seconds", "The work of one tick", &self.tick_seconds),
            ("sync_seconds", "From a change until it is on disk", &self.sync_seconds),
        ] {
            registry.register(name, help, histogram.clone());
        }
        let phases = self.phase_seconds.clone();
        registry.register("tick_phase_seconds", "The work of one phase of a tick", phases);
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &registry).expect("writes to a string");
        text
    }

    /// Recent timings for an admin in the game. Each line reads aloud as it stands.
    pub fn report(&self) -> String {
        let (ticks, late) = (self.recent_ticks.0.len(), self.late_ticks.get());
        let mut report = format!("The last {ticks} ticks, in ms. Late ticks since the start: {late}.");
        let phases = self.recent_phases.iter().map(|(name, window)| (*name, window));
        let totals = [("whole tick", &self.recent_ticks), ("disk sync", &self.recent_syncs)];
        for (name, window) in phases.chain(totals) {
            if let Some([median, p99, worst]) = window.milliseconds() {
                let _ = write!(report, "\n{name}: median {median:.2}, p99 {p99:.2}, worst {worst:.2}");
            }
        }
        report
    }
}

#[derive(Default)]
struct Window(VecDeque<Duration>);

impl Window {
    fn push(&mut self, time: Duration) {
        if self.0.len() == WINDOW {
            self.0.pop_front();
        }
        self.0.push_back(time);
    }

    /// The median, the 99th percentile and the worst.
    fn milliseconds(&self) -> Option<[f64; 3]> {
        let mut times = Vec::from(self.0.clone());
        times.sort_unstable();
        let rank = |percent: usize| (times.len() * percent).div_ceil(100) - 1;
        (!times.is_empty()).then(|| [50, 99, 100].map(|it| times[rank(it)].as_secs_f64() * 1e3))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_report_covers_only_recent_ticks() {
        let mut metrics = Metrics::new();
        for ms in [9000].into_iter().chain(1..=500) {
            metrics.phase_took("mobs", Duration::from_millis(2));
            metrics.tick_took(Duration::from_millis(ms));
        }
        assert_eq!(
            metrics.report(),
            "The last 500 ticks, in ms. Late ticks since the start: 0.\n\
             mobs: median 2.00, p99 2.00, worst 2.00\n\
             whole tick: median 250.00, p99 495.00, worst 500.00"
        );
    }
}
