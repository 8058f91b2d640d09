//! Counting connections, in all and from each address.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::{Arc, Mutex, PoisonError},
};

use axum::http::HeaderMap;

use super::{denial::Denial, limits::Limits};

/// Whom a limit for one address applies to. `None` is the server's own machine, which has no such limit.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Origin(Option<IpAddr>);

impl Origin {
    pub fn of(peer: IpAddr) -> Self {
        Self(match peer.to_canonical() {
            peer if peer.is_loopback() => None,
            // One home has all the addresses that share their first 64 bits.
            IpAddr::V6(peer) => Some(Ipv6Addr::from_bits(peer.to_bits() >> 64 << 64).into()),
            peer => Some(peer),
        })
    }

    /// A proxy on this machine says whom it speaks for, after whatever the client has claimed.
    pub fn behind_proxy(self, headers: &HeaderMap) -> Self {
        let header = headers.get_all("x-forwarded-for").iter().next_back();
        let client =
            header.and_then(|it| it.to_str().ok()?.rsplit(',').next()?.trim().parse().ok());
        client.filter(|_| !self.is_remote()).map_or(self, Self::of)
    }

    pub fn is_remote(self) -> bool {
        self.0.is_some()
    }

    /// What the database knows it by. Thousands of addresses share each of these 20-bit numbers, so
    /// one tells nobody who played.
    pub fn bucket(self) -> Option<u32> {
        let hash = blake3::hash(self.0?.to_string().as_bytes());
        let [a, b, c, ..] = *hash.as_bytes();
        Some(u32::from_be_bytes([0, a, b, c]) >> 4)
    }
}

#[derive(Default)]
struct Counts {
    all: usize,
    each: HashMap<Origin, usize>,
}

pub struct Gate {
    limits: Limits,
    counts: Arc<Mutex<Counts>>,
}

/// A connection is counted until this is dropped.
pub struct Pass(Arc<Mutex<Counts>>, Origin);

impl Gate {
    pub fn new(limits: Limits) -> Self {
        let counts = Arc::default();
        Self { limits, counts }
    }

    pub fn count(&self) -> usize {
        self.counts
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .all
    }

    pub fn admit(&self, origin: Origin) -> Result<Pass, Denial> {
        let mut counts = self.counts.lock().unwrap_or_else(PoisonError::into_inner);
        let own = counts.each.get(&origin).copied().unwrap_or(0);
        if counts.all >= self.limits.connections {
            return Err(Denial::TooManyConnections);
        }
        if origin.is_remote() && own >= self.limits.connections_per_address {
            return Err(Denial::TooManyOwnConnections);
        }
        counts.all += 1;
        counts.each.insert(origin, own + 1);
        Ok(Pass(self.counts.clone(), origin))
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut counts = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        counts.all -= 1;
        if let Some(others @ 1..) = counts.each.remove(&self.1).map(|own| own - 1) {
            counts.each.insert(self.1, others);
        }
    }
}
