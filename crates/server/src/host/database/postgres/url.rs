//! Where a PostgreSQL database is, and how it is reached.

use std::{env, fmt, net::IpAddr, str::FromStr, time::Duration};

use tokio_postgres::{
    Config,
    config::{Host, SslMode},
};

use super::{OpenError, explain};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);

/// A PostgreSQL connection string, such as `postgres://headstring@db.example.org/pool`.
///
/// Its password may be in `PGPASSWORD` instead, and neither `Debug` nor an error shows it. Another
/// machine is reached only by TLS, with a certificate that the system trusts, unless the string has
/// `sslmode=disable`.
#[derive(Clone)]
pub struct PostgresUrl(pub(super) Config);

impl FromStr for PostgresUrl {
    type Err = OpenError;

    fn from_str(text: &str) -> Result<Self, OpenError> {
        let parsed = text.trim().parse();
        let mut config: Config = parsed.map_err(|error| OpenError::BadUrl(explain(&error)))?;
        if let (None, Ok(password)) = (config.get_password(), env::var("PGPASSWORD")) {
            config.password(password);
        }
        if config.get_ssl_mode() == SslMode::Prefer {
            // The driver would fall back to plain text, which anyone on the way could force.
            let is_here = config.get_hosts().iter().all(is_this_machine)
                && config.get_hostaddrs().iter().all(IpAddr::is_loopback);
            config.ssl_mode(if is_here {
                SslMode::Disable
            } else {
                SslMode::Require
            });
        }
        if config.get_connect_timeout().is_none() {
            config.connect_timeout(CONNECT_TIMEOUT);
        }
        Ok(Self(config))
    }
}

fn is_this_machine(host: &Host) -> bool {
    match host {
        Host::Tcp(name) => {
            name == "localhost" || name.parse().is_ok_and(|it: IpAddr| it.is_loopback())
        }
        #[cfg(unix)]
        Host::Unix(_) => true,
    }
}

impl fmt::Debug for PostgresUrl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("PostgresUrl(..)")
    }
}
