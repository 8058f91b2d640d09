use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{SocketAddr, TcpStream},
    path::Path,
    process::{Child, Command, Stdio},
};

use headstring_formats::Catalog;
use headstring_server::{Options, Rulebook, Server};
use tempfile::TempDir;

use super::Client;

pub fn standard() -> Rulebook {
    Rulebook::standard(Catalog::built_in())
}

/// A server in this process, with a folder of its own.
pub struct Host {
    server: Option<Server>,
    pub options: Options,
    pub rulebook: Rulebook,
    _folder: TempDir,
}

impl Host {
    pub fn usual() -> Self {
        Self::with(standard(), |_| {})
    }

    pub fn with(rulebook: Rulebook, change: impl FnOnce(&mut Options)) -> Self {
        let mut host = Self::stopped(rulebook);
        change(&mut host.options);
        host.restart();
        host
    }

    pub fn stopped(rulebook: Rulebook) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut options = Options::new(folder.path());
        options.listen.set_port(0);
        Self {
            server: None,
            options,
            rulebook,
            _folder: folder,
        }
    }

    pub fn stop(&mut self) {
        self.server = None;
    }

    pub fn restart(&mut self) {
        self.stop();
        self.server = Some(Server::start(self.options.clone(), self.rulebook.clone()).unwrap());
    }

    /// Why another server with these options does not start.
    pub fn failure(&self) -> String {
        let started = Server::start(self.options.clone(), self.rulebook.clone());
        started.err().expect("it started").to_string()
    }

    pub fn address(&self) -> SocketAddr {
        self.server.as_ref().unwrap().address()
    }

    pub fn metrics(&self) -> String {
        let address = self.server.as_ref().unwrap().metrics_address();
        get(address.unwrap(), "/metrics").1
    }

    pub fn client(&self) -> Client {
        Client::connect(self.address(), None).unwrap()
    }
}

/// The real program. Dropping it kills it, with no warning.
pub struct Program {
    child: Child,
    pub address: SocketAddr,
}

impl Program {
    pub fn command(data: &Path) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_headstring-server"));
        command.arg("--data").arg(data);
        command
    }

    /// What a command prints, or its complaint.
    pub fn run(data: &Path, arguments: &[&str]) -> Result<String, String> {
        let output = Self::command(data).args(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        if output.status.success() {
            Ok(text(output.stdout))
        } else {
            Err(text(output.stderr))
        }
    }

    pub fn start(data: &Path) -> Self {
        Self::start_with(data, &[])
    }

    pub fn start_with(data: &Path, flags: &[String]) -> Self {
        let mut command = Self::command(data);
        let command = command
            .args(flags)
            .args(["--listen", "0"])
            .stdout(Stdio::piped());
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
        let line = lines.next().expect("it did not start").unwrap();
        let address = line.strip_prefix("Listening at http://").unwrap();
        let address = address.trim_end_matches('/').parse().unwrap();
        Self { child, address }
    }

    /// Kills it, and gives all else that it wrote.
    pub fn log(mut self) -> String {
        self.child.kill().unwrap();
        let (out, errors) = (self.child.stdout.take(), self.child.stderr.take());
        std::io::read_to_string(out.unwrap().chain(errors.unwrap())).unwrap()
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

/// The status and the whole response. The path goes as it is written, where a client library would tidy it.
pub fn get(address: SocketAddr, path: &str) -> (u16, String) {
    let mut stream = TcpStream::connect(address).unwrap();
    let request = format!("GET {path} HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\r\n");
    stream.write_all(request.as_bytes()).unwrap();
    let response = std::io::read_to_string(stream).unwrap();
    let status = response.split(' ').nth(1).unwrap();
    (status.parse().unwrap(), response)
}
