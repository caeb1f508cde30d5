//! Two blank windows of the same sizes as Gyoji's. `scripts/bench` uses them as the baseline for the app's figures.

use tauri::{Url, WebviewUrl, WebviewWindowBuilder};

fn main() -> tauri::Result<()> {
    tauri::Builder::default()
        .setup(|app| {
            for (label, width, height) in [("one", 1280.0, 720.0), ("two", 1024.0, 576.0)] {
                let blank: Url = "about:blank".parse()?;
                let window = WebviewWindowBuilder::new(app, label, WebviewUrl::External(blank.clone()));
                // A window that is only created with this address loads no page, and starts no process to draw one.
                window.inner_size(width, height).build()?.navigate(blank)?;
            }
            // Exits at once under a bare `cargo bench`, which would otherwise never end.
            if std::env::args().any(|argument| argument == "--bench") {
                app.handle().exit(0);
            }
            Ok(())
        })
        .run(tauri::generate_context!())
}
