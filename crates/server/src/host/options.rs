//! Where a server listens and keeps its files.

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs},
    path::PathBuf,
};

use super::{database::PostgresUrl, limits::Limits};
use crate::PORT;

const LOOPBACK: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

/// How a [`Server`](crate::Server) runs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// Where it listens. Port 0 takes any that is free.
    pub listen: SocketAddr,
    /// The folder of its SQLite database, which is made if need be.
    pub data: PathBuf,
    /// A PostgreSQL database to use in place of that. Any number of servers may share it.
    pub database: Option<PostgresUrl>,
    /// Where it answers Prometheus, at `/metrics`.
    pub metrics: Option<SocketAddr>,
    /// The folder of the browser game.
    pub page: Option<PathBuf>,
    /// How much it takes on.
    pub limits: Limits,
}

impl Options {
    /// On loopback at the usual port, with no page.
    pub fn new(data: impl Into<PathBuf>) -> Self {
        Self {
            listen: (LOOPBACK, PORT).into(),
            data: data.into(),
            database: None,
            metrics: None,
            page: None,
            limits: Limits::default(),
        }
    }
}

/// Reads an address with a port, or either alone. What is left out is loopback, or the usual port.
pub fn listen_address(text: &str) -> Result<SocketAddr, String> {
    let text = text.trim();
    if let Ok(port) = text.trim_start_matches(':').parse::<u16>()
        && !text.starts_with("::")
    {
        return Ok((LOOPBACK, port).into());
    }
    let found = text.to_socket_addrs();
    let found = found.or_else(|_| (text.trim_matches(['[', ']']), PORT).to_socket_addrs());
    // Where a name has both kinds, more clients try IPv4.
    let address = found.into_iter().flatten().min_by_key(SocketAddr::is_ipv6);
    address.ok_or_else(|| format!("expected an address such as 127.0.0.1:{PORT} or 0.0.0.0"))
}
