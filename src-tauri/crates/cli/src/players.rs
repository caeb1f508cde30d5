//! The `players` commands.

use std::path::Path;

use gyoji_club::{Club, ImportSummary, Member, PlayerDetails};
use serde::Serialize;

use crate::error::Result;
use crate::output;

#[derive(Serialize)]
struct Added {
    id: u32,
    name: String,
}

#[derive(Serialize)]
struct Listed {
    id: u32,
    name: String,
    affiliation: String,
    tags: Vec<String>,
}

#[derive(Serialize)]
struct Imported {
    added: usize,
    matched: usize,
    skipped: usize,
}

pub(crate) fn add(club: &mut Club, names: Vec<String>) -> Result<()> {
    let people: Vec<_> = names.into_iter().map(|name| PlayerDetails { name, ..Default::default() }).collect();
    let row = |Member { person, details, .. }| Added { id: person.id.0, name: details.name };
    output::reply(&club.add_players(&people)?.into_iter().map(row).collect::<Vec<_>>())
}

pub(crate) fn list(club: &Club, archived: bool) -> Result<()> {
    let row = |Member { person, details, .. }| Listed {
        id: person.id.0,
        name: details.name,
        affiliation: details.affiliation,
        tags: details.tags,
    };
    let members: Vec<_> = if archived { club.archived_members().collect() } else { club.members().collect() };
    output::reply(&members.into_iter().map(row).collect::<Vec<_>>())
}

pub(crate) fn import(club: &mut Club, file: &Path) -> Result<()> {
    let ImportSummary { added, matched, skipped } = club.import_players(file)?;
    output::reply(&Imported { added, matched, skipped })
}
