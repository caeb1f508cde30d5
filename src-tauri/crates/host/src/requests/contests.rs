//! Contests, and making the next round from earlier ones.

use gyoji_club::rules::{PlayerId, Story};
use gyoji_club::{Contest, ContestChoice, ContestId, ContestName, DealtGroup, GameId, NextRound};
use gyoji_host_macros::request;

use super::play::commit;
use crate::faults::Reply;
use crate::host::Host;

#[request(Desk)]
fn contest_of(host: &Host, game: GameId) -> Reply<Contest> {
    host.read(|club| club.contests().of_round(game))
}

#[request(Desk)]
fn contests(host: &Host) -> Reply<Vec<ContestName>> {
    host.read(|club| Ok(club.contests().all()))
}

#[request(Desk)]
fn join_contest(host: &Host, game: GameId, contest: ContestChoice) -> Reply<()> {
    host.change(|club| club.contests_mut().join(game, contest))
}

#[request(Desk)]
fn rename_contest(host: &Host, contest: ContestId, name: String) -> Reply<()> {
    host.change(|club| club.contests_mut().rename(contest, &name))
}

#[request(Desk)]
fn preview_next_round(host: &Host, next: NextRound) -> Reply<Vec<DealtGroup>> {
    host.read(|club| club.contests().preview_next_round(&next))
}

/// The new round's first group replaces the round that was open, on the desk and on the projectors.
#[request(Desk)]
fn create_next_round(host: &Host, next: NextRound) -> Reply<()> {
    host.change(|club| {
        let groups = club.contests_mut().create_next_round(&next)?;
        if let Some(&first) = groups.first() {
            host.go_on_to(first);
        }
        Ok(())
    })
}

/// Opens another round in place of this one, on the desk and on the projectors.
#[request(Desk)]
fn go_on_to(host: &Host, game: GameId) -> Reply<()> {
    host.change(|club| {
        club.games().view(game)?;
        host.go_on_to(game);
        Ok(())
    })
}

#[request(Desk)]
fn review_field(host: &Host, game: GameId, follow: bool) -> Reply<Story> {
    commit(host, game, |club| club.games_mut().review_field(game, follow, None))
}

#[request(Desk)]
fn move_to_group(host: &Host, game: GameId, player: PlayerId, to: GameId) -> Reply<()> {
    host.change(|club| club.games_mut().move_to_group(game, player, to))
}
