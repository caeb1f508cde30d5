//! Writing the log, which holds faults and panics. The host decides what else may go in it.

use std::env::consts::{ARCH, OS};
use std::panic;
use std::path::PathBuf;

use log::LevelFilter;
use tauri::AppHandle;
use tauri_plugin_log::{Builder, RotationStrategy, Target, TargetKind};

const FILE_BYTES: u128 = 1_000_000;

/// If the log cannot be written, Gyoji starts without it, so that the desk can still say what is wrong with the disk.
pub(crate) fn start(app: &AppHandle, folder: PathBuf) {
    let file = Target::new(TargetKind::Folder { path: folder, file_name: Some("gyoji".into()) });
    let builder = Builder::new().targets([file]).level(LevelFilter::Info);
    app.plugin(builder.max_file_size(FILE_BYTES).rotation_strategy(RotationStrategy::KeepSome(2)).build()).ok();

    let default_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        default_hook(panic);
        log::error!("{panic}");
    }));
    let webview = tauri::webview_version().unwrap_or_default();
    log::info!("Gyoji {} started on {OS} {ARCH}, webview {webview}", env!("CARGO_PKG_VERSION"));
}
