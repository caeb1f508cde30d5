//! Workarounds for WebKitGTK.

use std::ffi::CStr;

use tauri::Webview;
use webkit2gtk::glib::object::ObjectType;
use webkit2gtk::{Settings, WebView, WebViewExt};
use webkit2gtk_sys as ffi;

/// The feature that puts off a busy page's garbage collection until the page is idle.
const COLLECT_WHEN_IDLE: &CStr = c"OpportunisticSweepingAndGarbageCollection";

pub(super) fn work_around_webkit(webview: Webview) {
    let label = webview.label().to_owned();
    let applied = webview.with_webview(|view| {
        let view = view.inner();
        reload_when_it_dies(&view, label);
        if let Some(settings) = view.settings() {
            collect_garbage_on_time(&settings);
        }
    });
    applied.ok();
}

/// WebKitGTK leaves a window blank when the process that draws it dies.
fn reload_when_it_dies(view: &WebView, label: String) {
    view.connect_web_process_terminated(move |view, reason| {
        log::error!("{label} lost its page: {reason:?}");
        view.reload();
    });
}

/// WebKitGTK 2.50 never notices that a page has become idle (WebKit bug 300022). So a collection that falls due during
/// an animation is lost, with its timer, and the window can grow by 100 MB before the next.
#[expect(unsafe_code, reason = "webkit2gtk has no safe binding for WebKit's features")]
fn collect_garbage_on_time(settings: &Settings) {
    // SAFETY: `settings` is alive and on its own thread. The list is ours until it is released, each index is within
    // it, and it keeps its features and their identifiers alive. None of them is ever null.
    unsafe {
        let features = ffi::webkit_settings_get_all_features();
        for index in 0..ffi::webkit_feature_list_get_length(features) {
            let feature = ffi::webkit_feature_list_get(features, index);
            if CStr::from_ptr(ffi::webkit_feature_get_identifier(feature)) == COLLECT_WHEN_IDLE {
                ffi::webkit_settings_set_feature_enabled(settings.as_ptr(), feature, false.into());
            }
        }
        ffi::webkit_feature_list_unref(features);
    }
}
