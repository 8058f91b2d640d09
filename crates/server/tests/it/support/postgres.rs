use std::{
    fs,
    net::TcpListener,
    os::unix::{
        fs::{MetadataExt, chown},
        process::CommandExt,
    },
    path::PathBuf,
    process::{Command, Stdio},
};

use tempfile::TempDir;

/// PostgreSQL will not run as root.
const NOBODY: u32 = 65_534;

/// A real PostgreSQL on loopback, with a folder of its own. Dropping it stops it.
pub struct Postgres {
    folder: TempDir,
    port: u16,
}

impl Postgres {
    pub fn start() -> Self {
        Self::start_in(tempfile::tempdir().unwrap())
    }

    pub fn start_in(folder: TempDir) -> Self {
        chown(folder.path(), Some(NOBODY), Some(NOBODY)).ok();
        let postgres = Self {
            folder,
            port: free_port(),
        };
        postgres.run(
            "initdb",
            &[
                "--auth=trust",
                "--username=pool",
                "--encoding=UTF8",
                "--no-sync",
            ],
        );
        postgres.resume();
        postgres
    }

    pub fn url(&self) -> String {
        format!("postgres://pool@127.0.0.1:{}/postgres", self.port)
    }

    /// With no warning to anyone, as in a crash.
    pub fn stop(&self) {
        self.run("pg_ctl", &["stop", "--mode=immediate"]);
    }

    pub fn resume(&self) {
        let options = format!("-h 127.0.0.1 -p {} -k ''", self.port);
        self.run("pg_ctl", &["start", "--log=log", "-o", &options]);
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(programs().join(program));
        command
            .current_dir(self.folder.path())
            .env("PGDATA", "data");
        if self.folder.path().metadata().unwrap().uid() == NOBODY {
            command.uid(NOBODY).gid(NOBODY);
        }
        command.stdout(Stdio::null());
        command
    }

    fn run(&self, program: &str, arguments: &[&str]) {
        let status = self.command(program).args(arguments).status();
        let log = fs::read_to_string(self.folder.path().join("log")).unwrap_or_default();
        assert!(status.expect("PostgreSQL is installed").success(), "{log}");
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.command("pg_ctl")
            .args(["stop", "--mode=immediate"])
            .status()
            .ok();
    }
}

/// It is below the range from which the system deals ports out, so no client takes it during a restart.
fn free_port() -> u16 {
    let mut ports = std::iter::repeat_with(|| fastrand::u16(20_000..30_000));
    ports
        .find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok())
        .unwrap()
}

/// Debian keeps them off the `PATH`, which an empty folder stands for.
fn programs() -> PathBuf {
    let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten();
    let folders = versions.map(|version| version.unwrap().path().join("bin"));
    folders
        .filter(|it| it.join("initdb").exists())
        .max()
        .unwrap_or_default()
}
