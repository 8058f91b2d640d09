//! The program, run in an empty folder that is also its home.

use std::{
    fs,
    path::PathBuf,
    process::{Command, Stdio},
};

use serde_json::{Value, json};
use tempfile::TempDir;

/// The 1 goes into the left side pocket, and the cue ball stays up.
pub const POT: &str = r#"
balls = [{ id = "cue", pos = [0, -0.2] }, { id = "1", pos = [0, 0.3] }, { id = "9", pos = [1, 0] }]
shot = { aim_deg = 90, cue_speed = 1.5, top = -0.4 }
"#;

pub struct Folder(TempDir);

pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for (name, text) in files {
            let path = folder.path(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// With all three streams piped.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_headstring-sim"));
        command.args(arguments.split_whitespace());
        command
            .current_dir(&self.0)
            .env("HEADSTRING_HOME", self.0.path());
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        Ran::of(&mut self.command(arguments))
    }
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        Self {
            status: output.status.code(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    pub fn lines(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// The output of a run that had no complaint.
    #[track_caller]
    pub fn json(&self) -> Value {
        assert_eq!((self.status, &*self.err), (Some(0), ""));
        serde_json::from_str(&self.out).unwrap()
    }

    #[track_caller]
    pub fn assert_refused(&self, words: &str) {
        assert_eq!((self.status, &*self.out), (Some(1), ""));
        assert!(
            self.err.contains(words) && self.err.lines().count() == 1,
            "{}",
            self.err
        );
    }
}

/// A line of a batch, whose first ball is named `number`. Some take far longer than others.
pub fn line(number: usize) -> String {
    let mover = json!({ "id": number, "pos": [-0.5, 0.01], "vel": [1 + number % 7, 0] });
    let row =
        (0..number % 3 * 6).map(|n| json!({ "id": format!("b{n}"), "pos": [n as f64 * 0.06, 0] }));
    let balls: Vec<_> = [mover].into_iter().chain(row).collect();
    format!("{}\n", json!({ "balls": balls }))
}
