//! What all of Gyoji's windows have in common.

use tauri::utils::config::BackgroundThrottlingPolicy;
use tauri::window::Color;
use tauri::{AppHandle, WebviewUrl, WebviewWindowBuilder, Wry};

/// Shown until the page paints, so that no window flashes white.
const BACKGROUND: Color = Color(0x11, 0x10, 0x13, 0xff);

pub(super) fn window<'a>(
    app: &'a AppHandle,
    label: &str,
    page: WebviewUrl,
) -> WebviewWindowBuilder<'a, Wry, AppHandle> {
    WebviewWindowBuilder::new(app, label, page)
        .background_color(BACKGROUND)
        // On Windows the webview would reload on F5, print the page on Ctrl+P, and offer players' names in other fields.
        .browser_accelerator_keys(false)
        .general_autofill_enabled(false)
        // macOS would suspend a hidden desk after five minutes, and the sounds with it.
        .background_throttling(BackgroundThrottlingPolicy::Disabled)
}
