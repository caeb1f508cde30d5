//! Two blank windows of the sizes that Gyoji's have: the floor that `scripts/bench` measures the app against.

use tauri::{WebviewUrl, WebviewWindowBuilder};

fn main() -> tauri::Result<()> {
    tauri::Builder::default()
        .setup(|app| {
            for (label, width, height) in [("one", 1280.0, 720.0), ("two", 1024.0, 576.0)] {
                let blank = WebviewUrl::External("about:blank".parse()?);
                WebviewWindowBuilder::new(app, label, blank).inner_size(width, height).build()?;
            }
            // So that a bare `cargo bench` comes to an end.
            if std::env::args().any(|argument| argument == "--bench") {
                app.handle().exit(0);
            }
            Ok(())
        })
        .run(tauri::generate_context!())
}
