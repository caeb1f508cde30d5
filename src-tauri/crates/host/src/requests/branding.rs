//! The club's branding. Windows read it from their frames.

use std::path::PathBuf;

use gyoji_club::{BrandChange, PictureId, PictureRole, ProjectorFigure};
use gyoji_host_macros::request;

use crate::faults::Reply;
use crate::host::Host;

#[request(Desk)]
fn set_club_name(host: &Host, name: String) -> Reply<()> {
    change(host, BrandChange::Name(name))
}

#[request(Desk)]
fn set_accent(host: &Host, colour: Option<String>) -> Reply<()> {
    change(host, BrandChange::Accent(colour))
}

#[request(Desk)]
fn show_figure(host: &Host, figure: ProjectorFigure, shown: bool) -> Reply<()> {
    change(host, BrandChange::Figure { figure, shown })
}

#[request(MainDesk)]
fn set_brand_picture(host: &Host, role: PictureRole, file: Option<PathBuf>) -> Reply<()> {
    change(host, BrandChange::picture_from(role, file.as_deref())?)
}

/// The logo or the background as a `data:` URL. It is `None` for any other picture, so a projector cannot read a
/// player's photo.
#[request(Projector)]
fn brand_picture(host: &Host, picture: PictureId) -> Reply<Option<String>> {
    host.read(|club| club.branding().picture(picture))
}

fn change(host: &Host, change: BrandChange) -> Reply<()> {
    host.change(|club| club.branding_mut().change([change]))
}
