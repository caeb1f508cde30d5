//! Asking the system for its region. A webview knows only the display language, which may be another country's.

use gyoji_host::Region;

#[cfg(windows)]
pub(crate) fn of_this_computer() -> Option<Region> {
    let settings = windows_registry::CURRENT_USER.open(r"Control Panel\International").ok()?;
    Region::of_locale(&settings.get_string("LocaleName").ok()?)
}

#[cfg(target_os = "macos")]
pub(crate) fn of_this_computer() -> Option<Region> {
    Region::of_apple_locale(&objc2_foundation::NSLocale::currentLocale().localeIdentifier().to_string())
}

#[cfg(target_os = "linux")]
pub(crate) fn of_this_computer() -> Option<Region> {
    let mut names = ["LC_ALL", "LC_NUMERIC", "LANG"].into_iter().filter_map(|variable| std::env::var(variable).ok());
    Region::of_locale(&names.find(|name| !name.is_empty())?)
}
