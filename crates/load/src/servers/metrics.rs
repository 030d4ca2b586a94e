//! The server's `/metrics` page.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;

use anyhow::Result;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

#[derive(Default)]
pub struct Metrics(BTreeMap<String, f64>);

impl Metrics {
    pub async fn fetch(address: SocketAddr) -> Result<Self> {
        let (mut socket, mut page) = (TcpStream::connect(address).await?, String::new());
        socket.write_all(b"GET /metrics HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n").await?;
        socket.read_to_string(&mut page).await?;
        anyhow::ensure!(page.starts_with("HTTP/1.1 200"), "no metrics: {page}");
        Ok(Self::parse(&page))
    }

    fn parse(page: &str) -> Self {
        let reading = |line: &str| {
            let (name, value) = line.strip_prefix("thoi_")?.rsplit_once(' ')?;
            Some((name.to_owned(), value.parse().ok()?))
        };
        Self(page.lines().filter_map(reading).collect())
    }

    pub fn since(mut self, earlier: &Self) -> Self {
        self.0.iter_mut().for_each(|(name, value)| *value -= earlier.get(name));
        self
    }

    pub fn get(&self, name: &str) -> f64 {
        self.0.get(name).copied().unwrap_or_default()
    }

    pub fn late_ticks(&self) -> f64 {
        self.get("late_ticks_total")
    }

    pub fn mean(&self, histogram: &str) -> Duration {
        let count = self.get(&format!("{histogram}_count")).max(1.0);
        Duration::from_secs_f64(self.get(&format!("{histogram}_sum")) / count)
    }

    /// The upper edge of the bucket that holds the 99th percentile.
    pub fn p99_at_most(&self, histogram: &str) -> Duration {
        let (prefix, rank) = (format!("{histogram}_bucket{{le=\""), self.get(&format!("{histogram}_count")) * 0.99);
        let edge = |name: &str| {
            Duration::try_from_secs_f64(name.strip_prefix(&prefix)?.strip_suffix("\"}")?.parse().ok()?).ok()
        };
        let holding = self.0.iter().filter(|(_, count)| **count >= rank);
        holding.filter_map(|(name, _)| edge(name)).min().unwrap_or(Duration::MAX)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_percentile_leaves_out_what_came_before_the_window() {
        let page = |fast, all| {
            Metrics::parse(&format!(
                "thoi_tick_count {all}\nthoi_tick_bucket{{le=\"0.25\"}} {fast}\n\
                 thoi_tick_bucket{{le=\"0.5\"}} {all}\nthoi_tick_bucket{{le=\"+Inf\"}} {all}\n"
            ))
        };
        assert_eq!(page(100, 110).p99_at_most("tick"), Duration::from_millis(500));
        assert_eq!(page(100, 110).since(&page(0, 10)).p99_at_most("tick"), Duration::from_millis(250));
    }
}
