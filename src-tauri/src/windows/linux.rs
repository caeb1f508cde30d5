//! Workarounds for WebKitGTK, so that windows survive a crash and use little memory and processor time.

use std::sync::mpsc;

use gtk::prelude::GtkSettingsExt;
use tauri::{AppHandle, Manager, Webview, WebviewWindow, WebviewWindowBuilder, Wry};
use webkit2gtk::WebViewExt;

use super::labels;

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

/// Stops the caret blinking. The search box has the focus all night, and each blink costs a redraw. Call this on the
/// main thread.
pub(super) fn stop_caret_blinking() {
    if let Some(settings) = gtk::Settings::default() {
        // A very long blink is used because, with blinking turned off, WebKit uses even more processor time.
        settings.set_gtk_cursor_blink(true);
        settings.set_gtk_cursor_blink_time(i32::MAX);
    }
}

/// Builds a window that the desk's web process draws. That saves a second copy of the engine, scripts and fonts.
pub(super) fn build_in_desk_process(
    app: &AppHandle,
    builder: impl FnOnce(&AppHandle) -> WebviewWindowBuilder<'_, Wry, AppHandle> + Send + 'static,
) -> tauri::Result<WebviewWindow> {
    let desk = app.get_webview_window(labels::DESK).ok_or(tauri::Error::WindowNotFound)?;
    let ((reply, answer), app) = (mpsc::channel(), app.clone());
    desk.with_webview(move |desk| drop(reply.send(builder(&app).with_related_view(desk.inner()).build())))?;
    answer.recv().map_err(|_| tauri::Error::WindowNotFound)?
}
