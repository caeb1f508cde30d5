//! The pages and their files, which are part of the program. They hold nothing of any club.

use std::collections::HashMap;
use std::io::Read;
use std::sync::Arc;

use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::read::GzEncoder;
use tokio::sync::Mutex;
use tokio::task::spawn_blocking;

const POLICY: &str = "default-src 'self'; img-src 'self' data:; media-src data:; object-src 'none'; base-uri 'none'; \
    form-action 'none'; frame-src 'none'; frame-ancestors 'none'";

/// Gives a file of the built UI by its path, such as `player.html` or `assets/player-1a2b.js`.
pub trait Files: Fn(&str) -> Option<Vec<u8>> + Send + Sync + 'static {}
impl<F: Fn(&str) -> Option<Vec<u8>> + Send + Sync + 'static> Files for F {}

pub(crate) struct Pages {
    files: Arc<dyn Files>,
    /// Each is made on first use and shared by every connection, so a room full of phones costs one copy.
    ready: Mutex<HashMap<(String, bool), Bytes>>,
}

impl Pages {
    pub(crate) fn new(files: impl Files) -> Self {
        Self { files: Arc::new(files), ready: Mutex::default() }
    }

    pub(crate) async fn serve(&self, path: &str, request: &HeaderMap) -> Response {
        let accepted = request.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok()).unwrap_or_default();
        let is_packed = accepted.split(',').any(|encoding| encoding.trim() == "gzip");
        let Some(bytes) = self.bytes_of(path, is_packed).await else { return StatusCode::NOT_FOUND.into_response() };
        // Only a page's name stays the same when its content changes.
        let caching = if path.ends_with(".html") { "no-cache" } else { "max-age=31536000, immutable" };
        let headers = [
            (header::CONTENT_TYPE, mime_guess::from_path(path).first_raw().unwrap_or("application/octet-stream")),
            (header::CACHE_CONTROL, caching),
            (header::VARY, "accept-encoding"),
            (header::CONTENT_SECURITY_POLICY, POLICY),
            (header::REFERRER_POLICY, "same-origin"),
        ];
        (headers, is_packed.then_some([(header::CONTENT_ENCODING, "gzip")]), bytes).into_response()
    }

    async fn bytes_of(&self, path: &str, is_packed: bool) -> Option<Bytes> {
        let (mut ready, key) = (self.ready.lock().await, (path.to_owned(), is_packed));
        if !ready.contains_key(&key) {
            let (files, path) = (Arc::clone(&self.files), path.to_owned());
            let made = spawn_blocking(move || {
                files(&path).and_then(|file| if is_packed { packed(&file) } else { Some(file) })
            });
            ready.insert(key.clone(), made.await.ok()??.into());
        }
        ready.get(&key).cloned()
    }
}

fn packed(file: &[u8]) -> Option<Vec<u8>> {
    let mut packed = Vec::new();
    GzEncoder::new(file, Compression::default()).read_to_end(&mut packed).ok().map(|_| packed)
}
