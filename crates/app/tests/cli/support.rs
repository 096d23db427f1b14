//! Running the program in a folder of its own.

use std::{
    fs,
    io::Write,
    path::Path,
    process::{Command, Output, Stdio},
    thread,
};

use serde_json::Value;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_alemungula");

/// A temporary working folder, with the data folder inside it as `data`.
pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Sandbox {
        Sandbox(TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path().join(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }

    /// The program with all three standard streams piped.
    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(args).current_dir(self.path());
        command.env("ALEMUNGULA_DATA", self.path().join("data")).env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, args: &[&str]) -> Ran {
        self.feed(args, "")
    }

    pub fn feed(&self, args: &[&str], input: impl AsRef<[u8]>) -> Ran {
        let mut child = self.command(args).spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
        thread::scope(|scope| {
            // The program may rightly end before it has read everything.
            scope.spawn(move || stdin.write_all(input).is_ok());
            Ran(child.wait_with_output().unwrap())
        })
    }
}

/// A finished run of the program.
pub struct Ran(pub Output);

impl Ran {
    pub fn stdout(&self) -> String {
        String::from_utf8(self.0.stdout.clone()).unwrap()
    }

    pub fn stderr(&self) -> String {
        String::from_utf8(self.0.stderr.clone()).unwrap()
    }

    /// The standard output of a run that must have succeeded.
    #[track_caller]
    pub fn ok(&self) -> String {
        assert!(self.0.status.success(), "{}: {}", self.0.status, self.stderr());
        self.stdout()
    }

    /// The lines of a run that must have succeeded and printed only JSON.
    #[track_caller]
    pub fn json(&self) -> Vec<Value> {
        self.ok().lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }

    /// The message of a run that must have failed without a panic.
    #[track_caller]
    pub fn error(&self) -> String {
        assert!(
            matches!(self.0.status.code(), Some(1 | 2)),
            "{}: {}",
            self.0.status,
            self.stderr()
        );
        self.stderr()
    }
}
