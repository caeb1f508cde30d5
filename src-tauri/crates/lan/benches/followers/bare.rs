//! The least that axum can do to send every follower the same bytes as Gyoji does, also on one thread.

use std::net::SocketAddr;
use std::time::SystemTime;

use axum::Router;
use axum::body::Bytes;
use axum::routing::post;
use serde_json::Value;
use tokio::net::TcpSocket;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::watch;

use crate::Result;

pub(crate) struct Server {
    pub(crate) address: SocketAddr,
    sequence: watch::Sender<u32>,
    _runtime: Runtime,
}

impl Server {
    pub(crate) fn start(watch_room: &Value, watch_player: &Value) -> Result<Self> {
        let (runtime, sequence) =
            (Builder::new_multi_thread().worker_threads(1).enable_all().build()?, watch::Sender::new(1));
        let feed = |update: &Value| {
            let (sequence, frame) = (sequence.clone(), Bytes::from(update["frame"].to_string()));
            post(async move |body: String| {
                let seen = crate::crowd::number_after("\"seen\":", &body);
                let latest =
                    sequence.subscribe().wait_for(|&latest| Some(latest) != seen).await.map_or(0, |latest| *latest);
                [format!("{{\"sequence\":{latest},\"frame\":").as_bytes(), &frame, b"}"].concat()
            })
        };
        let router =
            Router::new().route("/api/watch_room", feed(watch_room)).route("/api/watch_player", feed(watch_player));
        let listener = runtime.block_on(async {
            let socket = TcpSocket::new_v4()?;
            socket.bind(([127, 0, 0, 1], 0).into())?;
            socket.listen(2_048)
        })?;
        let address = listener.local_addr()?;
        runtime.spawn(axum::serve(listener, router).into_future());
        Ok(Self { address, sequence, _runtime: runtime })
    }

    pub(crate) fn send(&self) -> SystemTime {
        let sent_at = SystemTime::now();
        self.sequence.send_modify(|sequence| *sequence += 1);
        sent_at
    }
}
