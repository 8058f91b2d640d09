//! Holds many live matches on the real program, and times each move beside a plain WebSocket echo.
//!
//! With `--postgres`, two servers share a PostgreSQL that it starts, and the players of a match are on different ones.
//! The echo is this program again, in a process of its own, with as many messages. It has one connection
//! for each match, as a second would take this process past the 20,000 files that some systems allow.

mod echo;
mod live_match;
#[cfg(target_os = "linux")]
#[path = "../../tests/it/support/postgres.rs"]
#[expect(dead_code, reason = "it is never stopped here")]
mod postgres;

use std::{
    env, fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    time::Duration,
};

use futures_util::{StreamExt, future::join_all, stream};
use tokio::{
    net::TcpStream,
    time::{Instant, sleep_until},
};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config, tungstenite::protocol::WebSocketConfig,
};

use live_match::LiveMatch;

const MATCHES: u32 = 5000;
const BETWEEN_MOVES: Duration = Duration::from_secs(5);
const MOVES: u32 = 24;

type Socket = WebSocketStream<TcpStream>;

/// A server's process, which has printed where it listens.
struct Running {
    child: Child,
    address: String,
}

impl Running {
    fn start(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
        let line = lines.next().unwrap().unwrap();
        let address = line.split('/').nth(2).unwrap().into();
        Self { child, address }
    }

    async fn connect(&self) -> Socket {
        let stream = TcpStream::connect(&self.address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let url = format!("ws://{}/play", self.address);
        let connected = client_async_with_config(url, stream, Some(small_buffers())).await;
        connected.unwrap().0
    }

    /// Only Linux tells.
    fn peak_megabytes(&self) -> Option<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let kibibytes = status.split("VmHWM:").nth(1)?.split_whitespace().next()?;
        Some(kibibytes.parse::<f64>().ok()? * 1024.0 / 1e6)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

fn small_buffers() -> WebSocketConfig {
    WebSocketConfig::default().read_buffer_size(4096)
}

/// The 50th, the 99th and the 100th, in milliseconds.
fn percentiles(mut times: Vec<Duration>) -> [f64; 3] {
    times.sort();
    [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3)
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    if env::args().any(|argument| argument == "--echo") {
        return echo::serve().await;
    }
    // The system's temporary folder may be in memory, where a sync costs nothing.
    let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let start_server = |flags: &[&str]| {
        let mut program = Command::new(env!("CARGO_BIN_EXE_headstring-server"));
        Running::start(
            program
                .args(flags)
                .args(["--listen", "0", "--data"])
                .arg(data.path()),
        )
    };
    #[cfg(target_os = "linux")]
    if env::args().any(|argument| argument == "--postgres") {
        // PostgreSQL does not run as root, and so may not reach the target folder.
        let postgres = postgres::Postgres::start_in(tempfile::tempdir_in("/var/tmp").unwrap());
        return measure(&[(); 2].map(|()| start_server(&["--database", &postgres.url()]))).await;
    }
    measure(&[start_server(&[])]).await;
}

async fn measure(servers: &[Running]) {
    let echo = Running::start(Command::new(env::current_exe().unwrap()).arg("--echo"));

    let set_up = async |seed: u32| {
        let last = &servers[servers.len() - 1];
        let sockets = [servers[0].connect().await, last.connect().await];
        let live = LiveMatch::start(sockets, seed.into()).await;
        (live, echo.connect().await)
    };
    // No ping is answered until play begins, so one at a time would have the first dropped as silent.
    let setting_up = stream::iter(0..MATCHES).map(set_up).buffer_unordered(32);
    let tables: Vec<_> = setting_up.collect().await;
    let start = Instant::now();
    let tasks = tables.into_iter().map(|(mut live, mut to_echo)| {
        tokio::spawn(async move {
            // Each match keeps its own time, so moves come in bunches as they would.
            let first = start + BETWEEN_MOVES.mul_f64(live.rng.f64());
            let mut times = vec![];
            for round in 0..MOVES {
                let due = first + BETWEEN_MOVES * round;
                sleep_until(due).await;
                let (message, moving) = live.play().await;
                sleep_until(due + BETWEEN_MOVES / 2).await;
                times.push((moving, echo::time(&mut to_echo, message).await));
            }
            (times, live, to_echo)
        })
    });
    let tables = join_all(tasks).await;
    let times = tables.iter().flat_map(|table| &table.as_ref().unwrap().0);
    let (moving, echoing): (Vec<_>, Vec<_>) = times.copied().unzip();

    println!(
        "{MATCHES} matches, {} moves, one every {BETWEEN_MOVES:?} in each",
        moving.len()
    );
    let (moving, echoing) = (percentiles(moving), percentiles(echoing));
    for (name, [median, slow, slowest], process) in
        [("move", moving, &servers[0]), ("echo", echoing, &echo)]
    {
        let peak = process.peak_megabytes().unwrap_or(f64::NAN);
        println!(
            "{name}: median {median:.2} ms, 99th percentile {slow:.2} ms, slowest {slowest:.1} ms, peak {peak:.0} MB"
        );
    }
    println!(
        "ratio at the 99th percentile: {:.1}",
        moving[1] / echoing[1]
    );
}
