//! What holds for every window: it shows only Gyoji's own pages, and comes back if the process that draws it dies.

use tauri::Wry;
use tauri::plugin::{Builder, TauriPlugin};

pub(crate) fn plugin() -> TauriPlugin<Wry> {
    let builder = Builder::new("guard").on_navigation(|_, to| {
        // The content security policy does not cover leaving the page.
        to.scheme() == "tauri" || to.host_str() == Some("tauri.localhost") || to.as_str() == "about:blank"
    });
    #[cfg(target_os = "linux")]
    let builder = builder.on_webview_ready(reload_when_it_dies);
    builder.build()
}

#[cfg(target_os = "linux")]
fn reload_when_it_dies(webview: tauri::Webview) {
    use webkit2gtk::WebViewExt;

    let label = webview.label().to_owned();
    let watching = webview.with_webview(|view| {
        view.inner().connect_web_process_terminated(move |view, reason| {
            log::error!("{label} lost its page: {reason:?}");
            view.reload();
        });
    });
    watching.ok();
}
