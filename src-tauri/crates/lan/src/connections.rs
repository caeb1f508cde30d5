//! One connection, from accepting it to closing it. None can make Gyoji wait for long.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};
use tokio_io_timeout::TimeoutStream;
use tokio_rustls::TlsAcceptor;

use crate::addresses::is_private;
use crate::guard::Connection;
use crate::limits::{HEAD_BYTES, Limits, PATIENCE, Slot};

/// The first byte of a TLS handshake. No HTTP request begins with it.
const TLS_HANDSHAKE: u8 = 0x16;
/// A place that is kept for the staff is not held for a connection that says nothing.
const STAFF_SPEAK_WITHIN: Duration = Duration::from_secs(1);
const AFTER_FAILED_ACCEPT: Duration = Duration::from_millis(50);

#[derive(Clone)]
pub(crate) struct Serving {
    pub(crate) router: Router,
    pub(crate) acceptor: TlsAcceptor,
    pub(crate) limits: Arc<Limits>,
}

pub(crate) async fn accept_all(listener: TcpListener, own: SocketAddr, serving: Serving) {
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            sleep(AFTER_FAILED_ACCEPT).await;
            continue;
        };
        // A connection that gets no slot is closed by being dropped.
        if let Some(slot) = is_private(peer.ip()).then(|| serving.limits.slot_for(peer.ip())).flatten() {
            tokio::spawn(serve(
                stream,
                Connection { own, peer: peer.ip(), is_encrypted: false },
                slot,
                serving.clone(),
            ));
        }
    }
}

async fn serve(stream: TcpStream, connection: Connection, slot: Slot, serving: Serving) -> io::Result<()> {
    stream.set_nodelay(true)?;
    let mut first = [0];
    timeout(if slot.is_for_staff { STAFF_SPEAK_WITHIN } else { PATIENCE }, stream.peek(&mut first)).await??;
    let mut stream = Box::pin(TimeoutStream::new(stream));
    stream.as_mut().set_write_timeout_pinned(Some(PATIENCE));
    if first == [TLS_HANDSHAKE] {
        // Boxed, or every player's connection would be as large as an encrypted one.
        Box::pin(async {
            let stream = timeout(PATIENCE, serving.acceptor.accept(stream)).await??;
            speak_http(stream, Connection { is_encrypted: true, ..connection }, serving.router).await
        })
        .await
    } else if slot.is_for_staff {
        Ok(())
    } else {
        speak_http(stream, connection, serving.router).await
    }
}

async fn speak_http(
    stream: impl AsyncRead + AsyncWrite + Unpin,
    connection: Connection,
    router: Router,
) -> io::Result<()> {
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<_>| {
        request.extensions_mut().insert(connection);
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(HEAD_BYTES);
    http.serve_connection(TokioIo::new(stream), service).await.map_err(io::Error::other)
}
