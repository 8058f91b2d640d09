//! Starting a server, and taking its connections.

use std::{fmt::Display, net::SocketAddr, path::Path, sync::Arc, time::Duration};

use axum::{
    Extension, Router,
    extract::{State, WebSocketUpgrade},
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
    routing::get,
};
use hyper::{
    Request,
    body::Incoming,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    io::AsyncWriteExt,
    net::{TcpListener, TcpStream},
    runtime::Runtime,
    time::{sleep, timeout},
};

use super::{
    connection,
    database::{Database, DatabaseError, OpenError},
    denial::Denial,
    gate::{Gate, Origin, Pass},
    hall::Hall,
    limits::{LONGEST_DOWNLOAD, LONGEST_READ, Limits, PATIENCE},
    metrics::{self, Metrics},
    options::Options,
    page,
    pairing::Pairing,
    quota::Quota,
    services::Services,
    upkeep,
};
use crate::Rulebook;

/// In bytes, for each connection. The usual 128 KiB would be most of the server's memory.
const READ_BUFFER: usize = 2 << 10;

/// A server, on threads of its own. Dropping it stops it.
pub struct Server {
    address: SocketAddr,
    metrics_address: Option<SocketAddr>,
    _runtime: Runtime,
}

/// What every route has.
struct Shared {
    hall: Arc<Hall>,
    pairing: Arc<Pairing>,
    sockets: Gate,
}

/// Why a [`Server`] did not start: the folder, the address or the limit at fault, and the cause.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct StartError(String);

fn at<E: Display>(place: impl Display) -> impl Fn(E) -> StartError {
    move |cause| StartError(format!("{place}: {cause}"))
}

fn plain(cause: impl Display) -> StartError {
    StartError(cause.to_string())
}

impl Server {
    /// Opens the database and listens. Neither this nor the drop may be called from async code.
    pub fn start(options: Options, rulebook: Rulebook) -> Result<Self, StartError> {
        let limits = options.limits;
        limits.check().map_err(plain)?;
        // Many systems allow a program only 1,024 files and sockets, unless it asks.
        rlimit::increase_nofile_limit(u64::MAX).ok();
        let runtime = Runtime::new().map_err(at("cannot start threads"))?;
        let (listener, address) = runtime.block_on(bind(options.listen))?;
        let for_metrics = options.metrics.map(|it| runtime.block_on(bind(it)));
        let (for_metrics, metrics_address) = for_metrics.transpose()?.unzip();
        let database = runtime.block_on(open_database(&options)).map_err(plain)?;
        if let Some(page) = &options.page {
            check_page(page, &options.data).map_err(at(page.display()))?;
        }

        let hall = Arc::new(Hall::new(Services {
            rulebook,
            database,
            limits,
            quota: Quota::new(limits),
            metrics: Metrics::new(),
        }));
        let pairing = Arc::new(Pairing::new(hall.services.clone()));
        runtime.spawn(upkeep::follow_others(hall.clone()));
        runtime.spawn(upkeep::sweep(hall.clone()));
        runtime.spawn(pairing.clone().run());
        let shared = Arc::new(Shared {
            hall,
            pairing,
            sockets: Gate::new(limits),
        });
        if let Some(listener) = for_metrics {
            let routes = Router::new().route("/metrics", get(report));
            runtime.spawn(accept(listener, routes.with_state(shared.clone()), limits));
        }
        let routes = Router::new()
            .route("/health", get(health))
            .route("/play", get(play))
            .with_state(shared)
            .merge(page::routes(options.page));
        runtime.spawn(accept(listener, routes, limits));
        Ok(Self {
            address,
            metrics_address,
            _runtime: runtime,
        })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Where it answers Prometheus, if it does.
    pub fn metrics_address(&self) -> Option<SocketAddr> {
        self.metrics_address
    }
}

async fn bind(address: SocketAddr) -> Result<(TcpListener, SocketAddr), StartError> {
    let listener = TcpListener::bind(address).await;
    let listener = listener.map_err(at(format!("cannot listen on {address}")))?;
    let bound = listener.local_addr().map_err(at(address))?;
    Ok((listener, bound))
}

async fn open_database(options: &Options) -> Result<Database, OpenError> {
    match &options.database {
        Some(url) => Database::postgres(url).await,
        None => Database::sqlite(&options.data, options.limits.megabytes),
    }
}

fn check_page(page: &Path, data: &Path) -> Result<(), &'static str> {
    match (page.canonicalize(), data.canonicalize()) {
        _ if !page.join("index.html").is_file() => {
            Err("there is no index.html here; `scripts/web --out FOLDER` builds the page")
        }
        (Ok(page), Ok(data)) if data.starts_with(&page) => {
            Err("the data folder is inside this one, where anyone could download it")
        }
        _ => Ok(()),
    }
}

/// Connections are counted here until they become WebSockets, and by another gate from then on.
async fn accept(listener: TcpListener, routes: Router, limits: Limits) {
    let gate = Gate::new(limits);
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                let origin = Origin::of(peer.ip());
                let pass = gate.admit(origin);
                tokio::spawn(serve_http(stream, origin, pass, routes.clone()));
            }
            // Most likely out of files, until some connection closes.
            Err(_) => sleep(Duration::from_millis(50)).await,
        }
    }
}

async fn serve_http(
    mut stream: TcpStream,
    origin: Origin,
    pass: Result<Pass, Denial>,
    routes: Router,
) {
    let _pass = match pass {
        Ok(pass) => pass,
        Err(reason) => {
            let answer =
                format!("HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\n\r\n{reason}\n");
            return stream
                .write_all(answer.as_bytes())
                .await
                .unwrap_or_default();
        }
    };
    stream.set_nodelay(true).ok();
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(|mut request: Request<Incoming>| {
        request.extensions_mut().insert(origin);
        routes.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(PATIENCE)
        .max_buf_size(LONGEST_READ)
        .serve_connection(TokioIo::new(stream), service);
    timeout(LONGEST_DOWNLOAD, connection.with_upgrades())
        .await
        .ok();
}

async fn health(State(shared): State<Arc<Shared>>) -> (StatusCode, String) {
    let cause = match shared.hall.services.database.probe().await {
        Ok(()) => return (StatusCode::OK, "ok\n".into()),
        Err(DatabaseError::Read(cause) | DatabaseError::Write(cause)) => cause,
        Err(DatabaseError::OutOfReach) => "the database is out of reach".into(),
    };
    let answer = format!("Moves cannot be stored: {cause}.\n");
    (StatusCode::SERVICE_UNAVAILABLE, answer)
}

async fn report(State(shared): State<Arc<Shared>>) -> impl IntoResponse {
    let services = &shared.hall.services;
    let all = &services.metrics;
    all.database_up
        .set(services.database.probe().await.is_ok().into());
    all.connections.set(shared.sockets.count() as i64);
    all.live_matches.set(shared.hall.live_slots().len() as i64);
    all.seekers.set(shared.pairing.seeker_count() as i64);
    ([(header::CONTENT_TYPE, metrics::CONTENT_TYPE)], all.text())
}

async fn play(
    State(shared): State<Arc<Shared>>,
    Extension(origin): Extension<Origin>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let origin = origin.behind_proxy(&headers);
    upgrade
        .read_buffer_size(READ_BUFFER)
        .max_frame_size(LONGEST_READ)
        .max_message_size(LONGEST_READ)
        .on_upgrade(move |mut socket| async move {
            let (hall, pairing) = (shared.hall.clone(), shared.pairing.clone());
            // A browser shows its page no HTTP error, so the refusal is a message.
            match shared.sockets.admit(origin) {
                Ok(_pass) => connection::serve(socket, hall, pairing, origin).await,
                Err(denial) => connection::refuse(&mut socket, &denial).await,
            }
        })
}
