//! The club's look. Windows read it from their frames.

use std::path::PathBuf;

use gyoji_club::{BrandChange, PictureId, PictureRole, WallFigure};

use super::Hub;
use crate::hub::{Reply, blocking};

#[tauri::command]
#[specta::specta]
pub(super) async fn set_club_name(hub: Hub<'_>, name: String) -> Reply<()> {
    change(hub, BrandChange::Name(name)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn set_accent(hub: Hub<'_>, colour: Option<String>) -> Reply<()> {
    change(hub, BrandChange::Accent(colour)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn show_figure(hub: Hub<'_>, figure: WallFigure, shown: bool) -> Reply<()> {
    change(hub, BrandChange::Figure { figure, shown }).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn set_brand_picture(hub: Hub<'_>, role: PictureRole, file: Option<PathBuf>) -> Reply<()> {
    change(hub, blocking(move || Ok(BrandChange::picture_from(role, file.as_deref())?)).await?).await
}

/// The logo or the background as a `data:` address, and `None` for any other picture.
#[tauri::command]
#[specta::specta]
pub(super) async fn brand_picture(hub: Hub<'_>, picture: PictureId) -> Reply<Option<String>> {
    hub.ask(move |club| club.brand_picture(picture)).await
}

async fn change(hub: Hub<'_>, change: BrandChange) -> Reply<()> {
    hub.change(|session, _| session.club.change_brand([change])).await
}
