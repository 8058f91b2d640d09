//! A static host for this machine alone.

use std::{
    fs::File,
    net::Ipv4Addr,
    path::{Component, Path, PathBuf},
    thread,
};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Request, Response, Server};

pub fn serve(site: &Path, port: u16) -> Result<()> {
    let server = Server::http((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
        anyhow!("port {port} cannot be used; choose another with --port: {error}")
    })?;
    let port = server.server_addr().to_ip().map_or(port, |it| it.port());
    println!("Play at http://localhost:{port}/ and press Ctrl+C here to stop.");
    for request in server.incoming_requests() {
        let file = file_at(site, request.url());
        thread::spawn(move || answer(request, file));
    }
    Ok(())
}

/// `None` for an address that leads out of the site.
fn file_at(site: &Path, url: &str) -> Option<PathBuf> {
    let path = Path::new(url.split('?').next()?.strip_prefix('/')?);
    let stays_inside = path
        .components()
        .all(|part| matches!(part, Component::Normal(_)));
    let path = stays_inside.then(|| site.join(path))?;
    Some(if path.is_dir() {
        path.join("index.html")
    } else {
        path
    })
}

fn answer(request: Request, path: Option<PathBuf>) {
    let found = path.and_then(|path| {
        let kind = mime_guess::from_path(&path).first_or_octet_stream();
        let kind = Header::from_bytes("Content-Type", kind.as_ref()).ok()?;
        Some(Response::from_file(File::open(path).ok()?).with_header(kind))
    });
    // This fails only if the browser has gone.
    let _ = match found {
        Some(response) => request.respond(response),
        None => request.respond(Response::empty(404)),
    };
}
