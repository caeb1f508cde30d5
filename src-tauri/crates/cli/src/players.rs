//! The `players` commands.

use gyoji_club::{Club, Member, PlayerDetails};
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

pub(crate) fn add(club: &mut Club, names: Vec<String>) -> Result<()> {
    let people: Vec<_> = names.into_iter().map(|name| PlayerDetails { name, ..Default::default() }).collect();
    let row = |Member { person, details, .. }| Added { id: person.id.0, name: details.name };
    output::reply(&club.players_mut().add(&people)?.into_iter().map(row).collect::<Vec<_>>())
}

pub(crate) fn list(club: &Club, archived: bool) -> Result<()> {
    let row = |Member { person, details, .. }| Listed {
        id: person.id.0,
        name: details.name,
        affiliation: details.affiliation,
        tags: details.tags,
    };
    let members: Vec<_> =
        if archived { club.players().archived_members().collect() } else { club.players().members().collect() };
    output::reply(&members.into_iter().map(row).collect::<Vec<_>>())
}
