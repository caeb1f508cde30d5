//! Guards for every window: it shows only Gyoji's own pages, and on Linux it gets the workarounds for WebKitGTK.

use tauri::Wry;
use tauri::plugin::{Builder, TauriPlugin};

pub(crate) fn plugin() -> TauriPlugin<Wry> {
    let builder = Builder::new("guard").on_navigation(|_, to| {
        // The content security policy does not cover leaving the page.
        to.scheme() == "tauri" || to.host_str() == Some("tauri.localhost") || to.as_str() == "about:blank"
    });
    #[cfg(target_os = "linux")]
    let builder = builder.on_webview_ready(super::linux::work_around_webkit);
    builder.build()
}
