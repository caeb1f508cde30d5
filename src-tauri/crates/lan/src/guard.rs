//! What every request must pass, and what every answer says, so that another site's page can neither read nor command.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::header::{self, HeaderMap, HeaderName, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::limits::Limits;

const EVERY_ANSWER: [(HeaderName, &str); 2] = [
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
];

/// How a request came.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Connection {
    pub(crate) own: SocketAddr,
    pub(crate) peer: IpAddr,
    pub(crate) is_encrypted: bool,
}

pub(crate) async fn guard(
    State(limits): State<Arc<Limits>>,
    Extension(connection): Extension<Connection>,
    request: Request,
    next: Next,
) -> Response {
    let mut response = if !limits.allows_request(connection.peer) {
        StatusCode::TOO_MANY_REQUESTS.into_response()
    } else if connection.is_from_own_page(request.headers()) {
        next.run(request).await
    } else {
        StatusCode::MISDIRECTED_REQUEST.into_response()
    };
    response.headers_mut().extend(EVERY_ANSWER.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

impl Connection {
    /// `Host` must be this very address, since another site can make its own name lead here. A browser sends `Origin`
    /// with every request that could command or read.
    fn is_from_own_page(&self, headers: &HeaderMap) -> bool {
        let Some(host) = headers.get(header::HOST).and_then(|host| host.to_str().ok()) else { return false };
        let is_local_name = || self.own.ip().is_loopback() && host == format!("localhost:{}", self.own.port());
        let scheme = if self.is_encrypted { "https://" } else { "http://" };
        let is_own_origin =
            |origin: &HeaderValue| origin.as_bytes().strip_prefix(scheme.as_bytes()) == Some(host.as_bytes());
        (host.parse() == Ok(self.own) || is_local_name()) && headers.get(header::ORIGIN).is_none_or(is_own_origin)
    }
}
