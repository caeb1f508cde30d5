//! Builds the UI, so that a plain `cargo run` gives a working app.

use std::error::Error;
use std::fs;
use std::process::Command;

use tauri_build::{AppManifest, Attributes};

const UI_INPUTS: [&str; 8] = [
    "ui/src",
    "ui/index.html",
    "ui/projector.html",
    "ui/vite.config.ts",
    "fonts",
    "icons",
    "locales",
    "package-lock.json",
];

fn main() -> Result<(), Box<dyn Error>> {
    for input in UI_INPUTS.iter().chain(&["src-tauri/capabilities", "src-tauri/permissions"]) {
        println!("cargo::rerun-if-changed={input}");
    }
    let modified = |path| fs::metadata(path).and_then(|metadata| metadata.modified()).ok();
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        npm(&["ci"])?;
    }
    npm(&["run", "build"])?;

    // With a manifest of its own, the app's commands are closed to any window that is not given them.
    let manifest = AppManifest::new().permissions_path_pattern("src-tauri/permissions/*");
    tauri_build::try_build(
        Attributes::new().app_manifest(manifest).capabilities_path_pattern("src-tauri/capabilities/*"),
    )?;
    Ok(())
}

fn npm(arguments: &[&str]) -> Result<(), Box<dyn Error>> {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let status = Command::new(program).args(arguments).status().map_err(|error| format!("cannot run npm: {error}"))?;
    if status.success() { Ok(()) } else { Err(format!("`npm {}` failed", arguments.join(" ")).into()) }
}
