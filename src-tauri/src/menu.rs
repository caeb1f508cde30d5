//! The menu bar of macOS. Tauri's own has Close Window, whose Cmd+W would quit Gyoji in the middle of a game.

use gyoji_host::Language;
use gyoji_host::words::messages::menu;
use gyoji_host::words::{Label, Words};
use objc2_foundation::NSLocale;
use tauri::AppHandle;
use tauri::menu::{Menu, SubmenuBuilder};

/// A language that is chosen later reaches the menu at the next start.
pub(crate) fn install(app: &AppHandle, chosen: Option<Language>) -> tauri::Result<()> {
    let words = Words::new(chosen.or_else(system_language).unwrap_or_else(Language::english));
    let say = |label: Label| words.say(label);
    let own =
        SubmenuBuilder::new(app, "Gyoji").hide_with_text(say(menu::HIDE)).separator().quit_with_text(say(menu::QUIT));
    // Without these items, their keys do nothing in a text field.
    let edit = SubmenuBuilder::new(app, say(menu::EDIT))
        .undo_with_text(say(menu::UNDO))
        .redo_with_text(say(menu::REDO))
        .separator()
        .cut_with_text(say(menu::CUT))
        .copy_with_text(say(menu::COPY))
        .paste_with_text(say(menu::PASTE))
        .select_all_with_text(say(menu::SELECT_ALL));
    let window = SubmenuBuilder::new(app, say(menu::WINDOW)).minimize_with_text(say(menu::MINIMISE));
    app.set_menu(Menu::with_items(app, &[&own.build()?, &edit.build()?, &window.build()?])?).map(drop)
}

fn system_language() -> Option<Language> {
    let tag = NSLocale::preferredLanguages().firstObject()?.to_string();
    tag.parse().or_else(|_| tag.split('-').next().unwrap_or_default().parse()).ok()
}
