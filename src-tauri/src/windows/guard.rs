//! Guards for every window: it shows only Gyoji's own pages, and reloads if the process that draws it dies.

use tauri::Wry;
use tauri::plugin::{Builder, TauriPlugin};

pub(crate) fn plugin() -> TauriPlugin<Wry> {
    let builder = Builder::new("guard").on_navigation(|_, to| {
        // The content security policy does not cover leaving the page.
        to.scheme() == "tauri" || to.host_str() == Some("tauri.localhost") || to.as_str() == "about:blank"
    });
    #[cfg(target_os = "linux")]
    let builder = builder.on_webview_ready(super::linux::reload_when_it_dies);
    builder.build()
}
