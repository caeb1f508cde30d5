//! What becomes of a failure or a panic: how it is reported, and what of it goes in the log.

use std::panic::{self, AssertUnwindSafe};
use std::path::Path;

use gyoji_club::{Explained, Failure, Problem};

pub(crate) type Reply<T> = Result<T, Explained>;

/// A fault of the program or of its windows, which the director can do nothing about.
pub(crate) fn internal(error: impl ToString) -> Explained {
    Problem::WindowFailed { detail: error.to_string() }.into()
}

/// Turns a panic into a failure, so that whoever is waiting gets an answer. The panic hook has logged its message.
pub(crate) fn catch_panic<T, E: From<Explained>>(work: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Err(internal(format!("panicked: {}", message.unwrap_or_default())).into())
    })
}

pub(crate) fn log(explained: &Explained) {
    if let Some(fault) = worth_logging(&explained.failure) {
        log::error!("{fault:?}");
    }
}

/// Only faults of the machine are logged. A refusal is not, since it may hold someone's name. So may the path of a
/// photo or a list, so only its extension is kept.
fn worth_logging(failure: &Failure) -> Option<Problem> {
    match failure {
        Failure::Problem(Problem::FileFailed { path, detail }) => {
            let extension = Path::new(path).extension().map(|it| it.to_string_lossy()).filter(|it| it.len() <= 6);
            Some(Problem::FileFailed { path: format!("*.{}", extension.unwrap_or_default()), detail: detail.clone() })
        }
        Failure::Problem(
            fault @ (Problem::DataInUse
            | Problem::DataTooNew
            | Problem::DataMissing
            | Problem::DataDamaged { .. }
            | Problem::StorageFailed { .. }
            | Problem::GameUnreadable { .. }
            | Problem::WindowFailed { .. }),
        ) => Some(fault.clone()),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_name_of_a_file_stays_out_of_the_log() {
        let failed = |path: &str| Problem::FileFailed { path: path.into(), detail: "Permission denied".into() };
        assert_eq!(worth_logging(&failed("/home/aoi/Zenobia Quill.jpg").into()), Some(failed("*.jpg")));
    }
}
