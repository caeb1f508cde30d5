//! The addresses that Gyoji answers, and passing requests to the host.
//!
//! A request is `POST /api/NAME` with its arguments as a JSON object. The caller's key is in `Authorization` and never in
//! a cookie, so a browser sends it only when Gyoji's own page says so.

use std::sync::Arc;

use axum::body::{Body, to_bytes};
use axum::extract::{Path, State};
use axum::http::{HeaderMap, HeaderName, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Router, middleware};
use gyoji_host::{Caller, Host, Rejection, Request};
use tokio::time::timeout;

use crate::guard::{Connection, guard};
use crate::limits::{self, Limits, PATIENCE};
use crate::pages::Pages;

const REQUEST_ID: HeaderName = HeaderName::from_static("gyoji-request-id");
const ID_LENGTHS: std::ops::RangeInclusive<usize> = 8..=64;
/// Its reply is a token, so it is answered only when encrypted.
const PAIRING: &str = "apply_to_pair";

#[derive(Clone)]
struct Site {
    host: Host,
    pages: Arc<Pages>,
    limits: Arc<Limits>,
}

pub(crate) fn router(host: Host, pages: Arc<Pages>, limits: Arc<Limits>) -> Router {
    let page = |plain: Option<&'static str>, encrypted: Option<&'static str>| {
        get(async move |State(site): State<Site>, Extension(connection): Extension<Connection>, headers: HeaderMap| {
            match if connection.is_encrypted { encrypted } else { plain } {
                Some(file) => site.pages.serve(file, &headers).await,
                None => StatusCode::NOT_FOUND.into_response(),
            }
        })
    };
    Router::new()
        .route("/", page(Some("projector.html"), Some("staff.html")))
        .route("/p/{key}", page(Some("player.html"), None))
        .route("/desk", page(None, Some("index.html")))
        .route("/assets/{file}", get(asset))
        .route("/api/{name}", post(pass_to_host))
        .layer(middleware::from_fn_with_state(Arc::clone(&limits), guard))
        .with_state(Site { host, pages, limits })
}

async fn asset(State(site): State<Site>, Path(file): Path<String>, headers: HeaderMap) -> Response {
    site.pages.serve(&format!("assets/{file}"), &headers).await
}

async fn pass_to_host(
    State(Site { host, limits, .. }): State<Site>,
    Extension(connection): Extension<Connection>,
    Path(name): Path<String>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, StatusCode> {
    let text_of = |name| headers.get(name).and_then(|value| value.to_str().ok());
    let identify = || match text_of(header::AUTHORIZATION).map(|value| value.trim_start_matches("Bearer ")) {
        None => Ok(Caller::Stranger),
        Some(token) if connection.is_encrypted => host.device_with(token).ok_or(StatusCode::UNAUTHORIZED),
        Some(key) => host.viewer_with(key).ok_or(StatusCode::UNAUTHORIZED),
    };

    // All that can be refused without the body is refused before it is read.
    let caller = identify()?;
    Request::allowed(caller, &name).map_err(|rejection| status_of(&rejection))?;
    if name == PAIRING && !connection.is_encrypted {
        return Err(StatusCode::FORBIDDEN);
    }
    if name == PAIRING && !limits.allows_pairing(connection.peer) {
        return Err(StatusCode::TOO_MANY_REQUESTS);
    }
    let id = text_of(REQUEST_ID).filter(|id| ID_LENGTHS.contains(&id.len()));
    if id.is_none() && caller.device().is_some() {
        return Err(StatusCode::BAD_REQUEST);
    }
    let most = limits::body_bytes(caller.role());
    if text_of(header::CONTENT_LENGTH).and_then(|length| length.parse::<u64>().ok()) > Some(most as u64) {
        return Err(StatusCode::PAYLOAD_TOO_LARGE);
    }

    let body = timeout(PATIENCE, to_bytes(body, most)).await.map_err(|_| StatusCode::REQUEST_TIMEOUT)?;
    let arguments = serde_json::from_slice(&body.map_err(|_| StatusCode::PAYLOAD_TOO_LARGE)?);
    let arguments = arguments.map_err(|_| StatusCode::BAD_REQUEST)?;
    let answer = host.ask_with_id(caller, id.unwrap_or_default(), &name, &arguments).await;
    // A follower may have waited for seconds, in which its key was withdrawn. A command has been carried out by now.
    if name.starts_with("watch_") {
        identify()?;
    }
    let (status, json) = match answer {
        Ok(reply) => (StatusCode::OK, reply),
        Err(Rejection::Failed(failure)) => (StatusCode::CONFLICT, serde_json::to_string(&failure).unwrap_or_default()),
        Err(Rejection::FailedBefore(failure)) => (StatusCode::CONFLICT, failure),
        Err(other) => return Err(status_of(&other)),
    };
    Ok((status, [(header::CONTENT_TYPE, "application/json"), (header::CACHE_CONTROL, "no-store")], json)
        .into_response())
}

fn status_of(rejection: &Rejection) -> StatusCode {
    match rejection {
        Rejection::Unknown => StatusCode::NOT_FOUND,
        Rejection::NotAllowed => StatusCode::FORBIDDEN,
        Rejection::BadArguments(_) => StatusCode::BAD_REQUEST,
        Rejection::Failed(_) | Rejection::FailedBefore(_) => StatusCode::CONFLICT,
    }
}
