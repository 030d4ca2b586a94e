//! A temporary folder with a config and a world, as an operator would have.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

use super::Server;

const CONFIG: &str = "\
tick_ms: 50
telnet: {listen: '127.0.0.1:0'}
http: {listen: '127.0.0.1:0'}
security: {password_hash: {memory_kib: 8, iterations: 1}}
";

pub struct Site(TempDir);

/// A command that has finished.
#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.code, Some(0), "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    #[track_caller]
    pub fn fails_with(self, message: &str) {
        assert!(self.code == Some(1) && self.stderr.contains(message), "{self:?}");
    }

    pub fn of(command: &mut Command, input: &str) -> Self {
        let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        Self {
            code: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Site {
    pub fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With the four rooms in `tests/server/world`.
    pub fn new() -> Self {
        let site = Self::empty();
        site.configure("");
        site.copy_world_to("data");
        site
    }

    /// Fast ticks, cheap hashes and free ports, plus `more`.
    pub fn configure(&self, more: &str) {
        self.write("config.yaml", &format!("{CONFIG}{more}\n"));
    }

    pub fn copy_world_to(&self, folder: &str) {
        self.copy(Path::new("world"), folder);
    }

    /// Copies in a folder of `tests/server`.
    pub fn copy(&self, source: &Path, folder: &str) {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/server").join(source);
        for file in files_under(&source) {
            let name = file.strip_prefix(&source).unwrap().display();
            self.write(&format!("{folder}/{name}"), &fs::read_to_string(&file).unwrap());
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    #[track_caller]
    pub fn edit(&self, name: &str, from: &str, to: &str) {
        let text = self.read(name);
        assert!(text.contains(from), "{name} has no {from:?}:\n{text}");
        self.write(name, &text.replace(from, to));
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = self.program(env!("CARGO_BIN_EXE_thoi"));
        command.args(args);
        command
    }

    /// Any program, to be run in this folder.
    pub fn program(&self, name: &str) -> Command {
        let mut command = Command::new(name);
        command.current_dir(self.0.path()).env_remove("DATA_DIR");
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, args: &[&str]) -> Ran {
        Ran::of(&mut self.command(args), "")
    }

    #[track_caller]
    pub fn grant(&self, account: &str, role: &str) {
        self.run(&["admin", "grant", account, role]).success();
    }

    pub fn start(&self) -> Server {
        Server::start(self.command(&[]))
    }
}

pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    entries.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path()).collect()
}
