//! The log that a director can send when something went wrong. It holds faults, and no play.

use std::env::consts::{ARCH, OS};
use std::panic;
use std::path::{Path, PathBuf};

use gyoji_club::{Explained, Failure, Problem};
use log::LevelFilter;
use tauri::AppHandle;
use tauri_plugin_log::{Builder, RotationStrategy, Target, TargetKind};

const FILE_BYTES: u128 = 1_000_000;

pub(crate) fn folder(data: &Path) -> PathBuf {
    data.join("logs")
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

/// A refusal is the director's business, and may hold a name. Only what the machine got wrong is kept.
pub(crate) fn note(explained: &Explained) {
    if let Failure::Problem(
        fault @ (Problem::DataInUse
        | Problem::DataTooNew
        | Problem::DataMissing
        | Problem::DataDamaged { .. }
        | Problem::StorageFailed { .. }
        | Problem::GameUnreadable { .. }
        | Problem::FileFailed { .. }
        | Problem::WindowFailed { .. }),
    ) = &explained.failure
    {
        log::error!("{fault:?}");
    }
}
