//! A workaround for WebKitGTK, which leaves a window blank when the process that draws it dies.

use tauri::Webview;
use webkit2gtk::WebViewExt;

pub(super) fn reload_when_it_dies(webview: Webview) {
    let label = webview.label().to_owned();
    let watching = webview.with_webview(|view| {
        view.inner().connect_web_process_terminated(move |view, reason| {
            log::error!("{label} lost its page: {reason:?}");
            view.reload();
        });
    });
    watching.ok();
}
