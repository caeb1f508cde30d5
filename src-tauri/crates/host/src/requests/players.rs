//! The club's list of players.

use std::path::PathBuf;

use gyoji_club::rules::{Page, PlayerId, Slice};
use gyoji_club::{Career, CareerFilter, CareerGame, Member, PlayerDetails, read_portrait};
use gyoji_host_macros::request;

use crate::backups::tasks;
use crate::faults::Reply;
use crate::host::Host;

#[request(Desk)]
fn members(host: &Host, query: String, slice: Slice) -> Reply<Page<Member>> {
    host.read(|club| Ok(club.players().search(&query, slice)))
}

#[request(Desk)]
fn archived_members(host: &Host, query: String, slice: Slice) -> Reply<Page<Member>> {
    host.read(|club| Ok(club.players().search_archive(&query, slice)))
}

#[request(Desk)]
fn career(host: &Host, player: PlayerId) -> Reply<Career> {
    host.read(|club| club.players().career(player))
}

#[request(Desk)]
fn career_games(host: &Host, player: PlayerId, filter: CareerFilter, slice: Slice) -> Reply<Page<CareerGame>> {
    host.read(|club| club.players().career_games(player, filter, slice))
}

#[request(MainDesk)]
fn set_player_picture(host: &Host, player: PlayerId, file: Option<PathBuf>) -> Reply<()> {
    let picture = file.as_deref().map(read_portrait).transpose()?;
    host.change(|club| club.players_mut().set_picture(player, picture.as_ref()))
}

#[request(Desk)]
fn set_archived(host: &Host, player: PlayerId, archived: bool) -> Reply<()> {
    host.change(|club| club.players_mut().set_archived(player, archived))
}

#[request(Desk)]
fn merge_players(host: &Host, duplicate: PlayerId, kept: PlayerId) -> Reply<()> {
    host.change(|club| club.players_mut().merge(duplicate, kept))
}

#[request(Desk)]
fn separate_player(host: &Host, player: PlayerId) -> Reply<()> {
    host.change(|club| club.players_mut().separate(player))
}

/// Answers once the player is erased from the backups too. Returns the second folders that are unplugged, and so still
/// hold them.
#[request(MainDesk)]
fn erase_player(host: &Host, player: PlayerId) -> Reply<Vec<PathBuf>> {
    host.change(|club| club.players_mut().erase(player))?;
    tasks::finish_erasing(host)?;
    Ok(host.backups().folders_to_erase_from())
}

#[request(Desk)]
fn add_player(host: &Host, details: PlayerDetails) -> Reply<()> {
    host.change(|club| club.players_mut().add(&[details]).map(drop))
}

#[request(Desk)]
fn edit_player(host: &Host, player: PlayerId, details: PlayerDetails) -> Reply<()> {
    host.change(|club| club.players_mut().edit(player, &details))
}
