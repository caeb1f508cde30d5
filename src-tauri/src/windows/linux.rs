//! What WebKitGTK has to be told, for a window to last the night and cost little.

use gtk::prelude::GtkSettingsExt;
use tauri::{AppHandle, Manager, Webview, WebviewWindow, WebviewWindowBuilder, Wry};
use tokio::sync::oneshot;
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

/// The search box has the keys all night, and WebKit never lets its caret rest as GTK does. On the main thread.
pub(super) fn hold_the_caret_still() {
    if let Some(settings) = gtk::Settings::default() {
        // By a very long blink: with blinking off, WebKit uses even more of the processor.
        settings.set_gtk_cursor_blink(true);
        settings.set_gtk_cursor_blink_time(i32::MAX);
    }
}

/// Drawn by the desk's web process, which saves a second copy of the engine, the scripts and the fonts.
pub(super) async fn build_beside_desk(
    app: &AppHandle,
    plan: impl FnOnce(&AppHandle) -> WebviewWindowBuilder<'_, Wry, AppHandle> + Send + 'static,
) -> tauri::Result<WebviewWindow> {
    let desk = app.get_webview_window(super::desk::LABEL).ok_or(tauri::Error::WindowNotFound)?;
    let ((reply, answer), app) = (oneshot::channel(), app.clone());
    desk.with_webview(move |desk| drop(reply.send(plan(&app).with_related_view(desk.inner()).build())))?;
    answer.await.map_err(|_| tauri::Error::WindowNotFound)?
}
