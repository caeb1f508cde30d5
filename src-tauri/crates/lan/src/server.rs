//! Listening on each of the computer's addresses, and following them as they change.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::fmt::Display;
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use gyoji_host::{Host, Listening};
use tokio::net::{TcpListener, TcpSocket};
use tokio::task::AbortHandle;
use tokio::time::sleep;

use crate::certificate::Certificate;
use crate::connections::{self, Serving};
use crate::limits::Limits;
use crate::pages::Pages;
use crate::{addresses, requests};

/// The first that is free is used, so it is the same from night to night.
const PORTS: RangeInclusive<u16> = 4649..=4658;
const CHECK_ADDRESSES_EVERY: Duration = Duration::from_secs(1);
/// A whole room may scan the code, or come back after a restart, within a second.
const BACKLOG: u32 = 2_048;

pub(crate) async fn listen(
    host: Host,
    pages: Arc<Pages>,
    only: Option<SocketAddr>,
    on_listening: Arc<dyn Fn() + Send + Sync>,
) {
    let Certificate { acceptor, fingerprint } = match Certificate::kept_in(&host.certificate_file()) {
        Ok(certificate) => certificate,
        Err(error) => return report_failure(&host, &error),
    };
    let limits = Arc::new(Limits::new());
    let serving = Serving { router: requests::router(host.clone(), pages, Arc::clone(&limits)), acceptor, limits };
    let (mut listeners, mut reported) = (BTreeMap::<IpAddr, (SocketAddr, AbortHandle)>::new(), None);
    loop {
        let mut listening = Listening { fingerprint: fingerprint.clone(), ..Listening::default() };
        let wanted = only.map_or_else(addresses::of_this_computer, |only| Ok(vec![only.ip()]));
        let wanted = wanted.inspect_err(|error| listening.failure = Some(error.to_string())).unwrap_or_default();
        listeners.extract_if(.., |address, _| !wanted.contains(address)).for_each(|(_, (_, task))| task.abort());
        for address in wanted {
            if let Entry::Vacant(place) = listeners.entry(address) {
                match bind_any(address, only.map_or(PORTS, |only| only.port()..=only.port())) {
                    Ok((own, listener)) => {
                        let task = tokio::spawn(connections::accept_all(listener, own, serving.clone()));
                        place.insert((own, task.abort_handle()));
                    }
                    Err(error) => listening.failure = Some(format!("{address}: {error}")),
                }
            }
            listening.addresses.extend(listeners.get(&address).map(|&(own, _)| own));
        }
        if reported.as_ref() != Some(&listening) {
            host.report_listening(reported.insert(listening).clone());
            on_listening();
        }
        serving.limits.forget_quiet_addresses();
        sleep(CHECK_ADDRESSES_EVERY).await;
    }
}

pub(crate) fn report_failure(host: &Host, error: &impl Display) {
    log::error!("sharing cannot start: {error}");
    host.report_listening(Listening { failure: Some(error.to_string()), ..Listening::default() });
}

fn bind_any(address: IpAddr, ports: RangeInclusive<u16>) -> io::Result<(SocketAddr, TcpListener)> {
    let mut bound = Err(io::ErrorKind::AddrInUse.into());
    for port in ports {
        bound = bound.or_else(|_| bind(SocketAddr::new(address, port)));
    }
    bound.and_then(|listener| Ok((listener.local_addr()?, listener)))
}

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // So that a restart gets its port back at once. On Windows it does anyway, and this would let others take it.
    socket.set_reuseaddr(!cfg!(windows))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}
