//! Builds the UI, so that a plain `cargo run` gives a working app.

use std::error::Error;
use std::fs;
use std::process::Command;

const UI_INPUTS: [&str; 10] = [
    "ui/src",
    "ui/index.html",
    "ui/projector.html",
    "ui/player.html",
    "ui/staff.html",
    "ui/vite.config.ts",
    "fonts",
    "icons",
    "locales",
    "package-lock.json",
];

fn main() -> Result<(), Box<dyn Error>> {
    for input in UI_INPUTS {
        println!("cargo::rerun-if-changed={input}");
    }
    let modified = |path| fs::metadata(path).and_then(|metadata| metadata.modified()).ok();
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        npm(&["ci"])?;
    }
    npm(&["run", "build"])?;

    tauri_build::try_build(tauri_build::Attributes::new())?;
    Ok(())
}

fn npm(arguments: &[&str]) -> Result<(), Box<dyn Error>> {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let status = Command::new(program).args(arguments).status().map_err(|error| format!("cannot run npm: {error}"))?;
    if status.success() { Ok(()) } else { Err(format!("`npm {}` failed", arguments.join(" ")).into()) }
}
