//! The log that a director can send when something went wrong. It holds faults, and no play.

use std::env::consts::{ARCH, OS};
use std::panic;
use std::path::{Path, PathBuf};

use gyoji_club::{Explained, Failure, LOGS_FOLDER, Problem};
use log::LevelFilter;
use tauri::AppHandle;
use tauri_plugin_log::{Builder, RotationStrategy, Target, TargetKind};

const FILE_BYTES: u128 = 1_000_000;

pub(crate) fn folder(data: &Path) -> PathBuf {
    data.join(LOGS_FOLDER)
}

/// A log that cannot be written does not keep the desk from opening, and from saying what is wrong with the disk.
pub(crate) fn start(app: &AppHandle, data: &Path) {
    let file = Target::new(TargetKind::Folder { path: folder(data), file_name: Some("gyoji".into()) });
    let builder = Builder::new().targets([file]).level(LevelFilter::Info);
    app.plugin(builder.max_file_size(FILE_BYTES).rotation_strategy(RotationStrategy::KeepSome(2)).build()).ok();

    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        usual(panic);
        log::error!("{panic}");
    }));
    let webview = tauri::webview_version().unwrap_or_default();
    log::info!("Gyoji {} started on {OS} {ARCH}, webview {webview}", env!("CARGO_PKG_VERSION"));
}

pub(crate) fn note(explained: &Explained) {
    if let Some(fault) = worth_keeping(&explained.failure) {
        log::error!("{fault:?}");
    }
}

/// Only what the machine got wrong. A refusal is the director's business and may hold a name, as may the path of a
/// photo or a list, so only its kind of file is kept.
fn worth_keeping(failure: &Failure) -> Option<Problem> {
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
        assert_eq!(worth_keeping(&failed("/home/aoi/Zenobia Quill.jpg").into()), Some(failed("*.jpg")));
    }
}
