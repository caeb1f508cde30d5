//! What the benchmarks have in common.

mod publisher;

use std::time::{Duration, Instant};

use gyoji_club::Failure;

pub(crate) use publisher::Publisher;

/// SQLite's log grows for its first 1,000 pages and is then reused, which syncs faster. Every file is taken past that.
pub(crate) const WARM_UP_COMMITS: u32 = 1_100;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("the club refused: {0:?}")]
    Club(Failure),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        Self::Club(failure)
    }
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

pub(crate) fn time(work: impl FnOnce() -> Result<()>) -> Result<Duration> {
    let started = Instant::now();
    work()?;
    Ok(started.elapsed())
}

/// In microseconds.
pub(crate) struct Summary {
    pub(crate) median: f64,
    pub(crate) mean: f64,
}

impl Summary {
    pub(crate) fn of(times: impl Iterator<Item = Duration>) -> Self {
        let mut times: Vec<f64> = times.map(|time| time.as_secs_f64() * 1e6).collect();
        times.sort_by(f64::total_cmp);
        Self {
            median: times.get(times.len() / 2).copied().unwrap_or(f64::NAN),
            mean: times.iter().sum::<f64>() / times.len() as f64,
        }
    }
}
