//! Two blank windows of the same sizes as Gyoji's. `scripts/bench` uses them as the baseline for the app's figures.
//! With `--ticking` each shows a number that changes every second, which is the least that a clock can cost.

use tauri::{Url, WebviewUrl, WebviewWindowBuilder};

const TICK: &str = r#"addEventListener("DOMContentLoaded", () => {
    document.body.innerHTML = '<p style="contain: strict; width: 5em; height: 2em">0</p>';
    setInterval(() => document.querySelector("p").firstChild.nodeValue++, 1000);
})"#;

/// The desk rests with the caret in its search field.
const CARET: &str = r#"addEventListener("DOMContentLoaded", () => {
    document.body.appendChild(document.createElement("input")).focus();
})"#;

fn is_given(flag: &str) -> bool {
    std::env::args().any(|argument| argument == flag)
}

fn main() -> tauri::Result<()> {
    tauri::Builder::default()
        .setup(|app| {
            // The desk opens last, so that it has the focus and its caret blinks.
            let windows = [("projector", 1024.0, 576.0, &[TICK][..]), ("desk", 1280.0, 720.0, &[TICK, CARET])];
            for (label, width, height, scripts) in windows {
                let blank: Url = "about:blank".parse()?;
                let mut window = WebviewWindowBuilder::new(app, label, WebviewUrl::External(blank.clone()));
                if is_given("--ticking") {
                    window = window.initialization_script(scripts.join(";"));
                }
                // A window that is only created with this address loads no page, and starts no process to draw one.
                window.inner_size(width, height).build()?.navigate(blank)?;
            }
            // Exits at once under a bare `cargo bench`, which would otherwise never end.
            if is_given("--bench") {
                app.handle().exit(0);
            }
            Ok(())
        })
        .run(tauri::generate_context!())
}
