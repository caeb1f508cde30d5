//! Templates, and the files that move them between clubs.

use std::path::PathBuf;

use gyoji_club::rules::GameKind;
use gyoji_club::rules::mtt::{self, Mtt};
use gyoji_club::rules::quiz::{self, Quiz};
use gyoji_club::rules::sng::{self, Sng};
use gyoji_club::{TemplateFile, TemplateOf, TemplateOpened};
use gyoji_host_macros::request;

use crate::faults::Reply;
use crate::host::Host;

#[request(Desk)]
fn templates(host: &Host) -> Reply<Vec<TemplateOf<Mtt>>> {
    host.read(|club| club.templates().for_next_tournament())
}

#[request(Desk)]
fn sit_and_go_templates(host: &Host) -> Reply<Vec<TemplateOf<Sng>>> {
    host.read(|club| club.templates().of::<Sng>())
}

#[request(Desk)]
fn quiz_templates(host: &Host) -> Reply<Vec<TemplateOf<Quiz>>> {
    host.read(|club| club.templates().of::<Quiz>())
}

#[request(Desk)]
fn save_template(host: &Host, name: String, settings: mtt::Settings) -> Reply<()> {
    host.change(|club| club.templates_mut().save::<Mtt>(&name, settings))
}

#[request(Desk)]
fn save_sit_and_go_template(host: &Host, name: String, settings: sng::Settings) -> Reply<()> {
    host.change(|club| club.templates_mut().save::<Sng>(&name, settings))
}

#[request(Desk)]
fn save_quiz_template(host: &Host, name: String, settings: quiz::Settings) -> Reply<()> {
    host.change(|club| club.templates_mut().save::<Quiz>(&name, settings))
}

#[request(MainDesk)]
fn delete_template(host: &Host, game: GameKind, name: String) -> Reply<()> {
    host.change(|club| club.templates_mut().delete(game, &name))
}

/// `None` if the director cancels the dialog.
#[request(MainDesk)]
fn save_template_file(host: &Host, game: GameKind, name: String) -> Reply<Option<PathBuf>> {
    let template = host.read(|club| club.templates().kept_template(game, &name))?;
    let Some(path) = host.system().choose_file_to_save(&template.file_stem(), "json") else { return Ok(None) };
    template.write(&path)?;
    Ok(Some(path))
}

#[request(MainDesk)]
fn open_template_file(host: &Host, path: PathBuf) -> Reply<TemplateOpened> {
    let template = TemplateFile::read(&path)?;
    host.change(|club| club.templates_mut().add_template(template))
}
