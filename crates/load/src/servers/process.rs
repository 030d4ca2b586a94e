//! A server's process, and what /proc says about it.

use std::fs;
use std::io::Read;
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

const START_PATIENCE: Duration = Duration::from_secs(120);
/// Linux fixes USER_HZ at 100.
const CLOCK_TICK: Duration = Duration::from_millis(10);

/// Killed when dropped.
pub struct Process {
    child: Child,
    /// What it printed before it was ready.
    log: String,
    pub start_up: Duration,
}

impl Process {
    /// Returns once the process has printed `ready`.
    pub fn start(command: &mut Command, ready: &str) -> Result<Self> {
        let output = tempfile::NamedTempFile::new()?;
        let mut reader = output.reopen()?;
        command.stdin(Stdio::null()).stdout(output.as_file().try_clone()?).stderr(output.into_file());
        let (program, began) = (command.get_program().display().to_string(), Instant::now());
        let child = command.spawn().with_context(|| format!("cannot start {program}; is it built?"))?;
        let mut process = Self { child, log: String::new(), start_up: Duration::ZERO };
        let mut log = Vec::new();
        while memchr::memmem::find(&log, ready.as_bytes()).is_none() {
            let alive = process.child.try_wait()?.is_none() && began.elapsed() < START_PATIENCE;
            std::thread::sleep(Duration::from_millis(2));
            reader.read_to_end(&mut log)?;
            ensure!(alive, "{program} did not start:\n{}", String::from_utf8_lossy(&log));
        }
        (process.start_up, process.log) = (began.elapsed(), String::from_utf8_lossy(&log).into_owned());
        Ok(process)
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// The address that it printed after `scheme://`.
    pub fn address(&self, scheme: &str) -> Result<SocketAddr> {
        let printed = self.log.split_once(&format!(" {scheme}://"));
        let (_, rest) = printed.with_context(|| format!("no {scheme} address in:\n{}", self.log))?;
        Ok(rest.split(['/', '\n']).next().unwrap_or_default().parse()?)
    }

    /// User and system time, counting threads that have ended.
    pub fn cpu(&self) -> Result<Duration> {
        let stat = fs::read_to_string(self.path("stat"))?;
        let after_name = stat.rsplit(')').next().unwrap_or_default();
        after_name.split_whitespace().skip(11).take(2).map(|ticks| Ok(CLOCK_TICK * ticks.parse::<u32>()?)).sum()
    }

    /// Exact to the nanosecond while the thread sleeps.
    pub fn main_thread_cpu(&self) -> Result<Duration> {
        let schedstat = fs::read_to_string(self.path("schedstat"))?;
        Ok(Duration::from_nanos(schedstat.split(' ').next().unwrap_or_default().parse()?))
    }

    pub fn resident_kib(&self) -> Result<usize> {
        let status = fs::read_to_string(self.path("status"))?;
        let size = status.split_whitespace().skip_while(|word| *word != "VmRSS:").nth(1);
        Ok(size.context("the server has exited")?.parse()?)
    }

    pub fn descriptors(&self) -> Result<usize> {
        Ok(fs::read_dir(self.path("fd"))?.count())
    }

    fn path(&self, name: &str) -> String {
        format!("/proc/{}/{name}", self.id())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
