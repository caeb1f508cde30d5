//! The club's branding. Windows read it from their frames.

use std::path::PathBuf;

use gyoji_club::rules::Cue;
use gyoji_club::{BrandChange, PictureId, PictureRole, ProjectorFigure, Samples, SoundId};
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

#[request(MainDesk)]
fn add_sponsors(host: &Host, files: Vec<PathBuf>) -> Reply<()> {
    let sponsors = files.iter().map(|file| BrandChange::sponsor_from(file)).collect::<Result<Vec<_>, _>>()?;
    host.change(|club| club.branding_mut().change(sponsors))
}

#[request(Desk)]
fn remove_sponsor(host: &Host, picture: PictureId) -> Reply<()> {
    change(host, BrandChange::without_sponsor(picture))
}

#[request(Desk)]
fn set_house_rules(host: &Host, text: String) -> Reply<()> {
    change(host, BrandChange::HouseRules(text))
}

#[request(MainDesk)]
fn set_sound(host: &Host, cue: Cue, file: Option<PathBuf>) -> Reply<()> {
    change(host, BrandChange::sound_from(cue, file.as_deref())?)
}

#[request(Projector)]
fn sound(host: &Host, sound: SoundId) -> Reply<Option<Samples>> {
    host.read(|club| club.branding().sound(sound))
}

/// A logo, the background or a sponsor's picture as a `data:` URL. It is `None` for any other picture, so a projector cannot read a
/// player's photo.
#[request(Projector)]
fn brand_picture(host: &Host, picture: PictureId) -> Reply<Option<String>> {
    host.read(|club| club.branding().picture(picture))
}

fn change(host: &Host, change: BrandChange) -> Reply<()> {
    host.change(|club| club.branding_mut().change([change]))
}
