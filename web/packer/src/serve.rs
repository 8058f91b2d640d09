//! A static host for this machine alone.

use std::{net::Ipv4Addr, path::Path};

use anyhow::{Context, Result};
use axum::Router;
use tokio::{net::TcpListener, runtime};
use tower_http::services::ServeDir;

pub fn serve(site: &Path, port: u16) -> Result<()> {
    let runtime = runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    runtime.block_on(async {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await;
        let listener = listener
            .with_context(|| format!("port {port} cannot be used; name another with --port"))?;
        let port = listener.local_addr()?.port();
        println!("Play at http://localhost:{port}/ and press Ctrl+C here to stop.");
        Ok(axum::serve(
            listener,
            Router::new().fallback_service(ServeDir::new(site)),
        )
        .await?)
    })
}
