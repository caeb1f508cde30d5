//! Receipts and certificates.

use gyoji_rules::mtt::{Item, MttRefusal, Sale, Tender};
use gyoji_rules::poker::Status;
use gyoji_rules::quiz::{self, PlayerState, Quiz, Tile};
use gyoji_rules::{ByGame, Game, Money, Names, PlayerId, Refusal};
use gyoji_sheets::{Certificate, GameStatus, Honour, Receipt, Remark, Results};

use super::Printing;
use crate::games::GameSnapshot;
use crate::{Problem, Result};

const PODIUM: u32 = 3;

/// Everyone's by name, or one player's.
pub(super) fn receipts(snapshot: &GameSnapshot, only: Option<PlayerId>) -> Result<Vec<Receipt>> {
    let poker = snapshot.poker()?;
    check_has_names(snapshot)?;
    if poker.status() == Status::Cancelled {
        return Err(Refusal::AlreadyCancelled.into());
    }
    let mut players: Vec<_> = match only {
        Some(player) => vec![snapshot.entered_as(player).ok_or(Refusal::NotRegistered { player })?],
        None => poker.standings().into_iter().map(|standing| standing.player).collect(),
    };
    players.sort_by_cached_key(|&player| snapshot.roster.sort_key(player));
    let deductions = snapshot.state.mtt().map(|mtt| mtt.settings().deductions.clone()).unwrap_or_default();
    let receipt = |player: PlayerId, bought, paid, owes| Receipt {
        number: format!("{}-{}", snapshot.row.id.0, player.0),
        name: snapshot.person(player).name,
        bought,
        paid,
        owes,
        deductions: deductions.clone(),
    };
    Ok(match snapshot.state {
        ByGame::Mtt(mtt) => (mtt.accounts_of(players.into_iter(), snapshot).into_iter())
            .map(|it| receipt(it.person.id, mtt.sales_to(it.person.id), it.paid, it.owes))
            .collect(),
        _ => {
            let buy_in = poker.listing(snapshot.now).buy_in;
            let entry =
                Sale { item: Item::Entry, name: None, tender: Tender::Cash, count: 1, each: buy_in, amount: buy_in };
            players.into_iter().map(|player| receipt(player, vec![entry.clone()], buy_in, Money::ZERO)).collect()
        }
    })
}

/// For the first three places, or in a satellite for each seat.
pub(super) fn certificates(snapshot: &GameSnapshot, results: &Results) -> Result<Vec<Certificate>> {
    check_has_names(snapshot)?;
    if results.status != GameStatus::Finished || snapshot.row.flight_of.is_some() {
        return Err(Problem::NoWinnersYet.into());
    }
    let certificates = results.rows.iter().zip(snapshot.by_place()?).filter_map(|(row, standing)| {
        let honour = match row.extras.remark {
            Some(Remark::WonSeat) => Honour::Seat,
            None if !results.extras.is_satellite => Honour::Place(row.place.filter(|&place| place <= PODIUM)?),
            _ => return None,
        };
        Some(certificate(snapshot, standing.player, honour))
    });
    Ok(certificates.collect())
}

/// With nothing added to the name to tell namesakes apart.
fn certificate(snapshot: &GameSnapshot, player: PlayerId, honour: Honour) -> Certificate {
    let details = snapshot.roster.details(player);
    let name = snapshot.shown_names().get(&player).cloned().unwrap_or(details.name);
    Certificate { name, affiliation: details.affiliation, contest: None, honour }
}

fn check_has_names(snapshot: &GameSnapshot) -> Result<()> {
    if snapshot.poker()?.listing(snapshot.now).clock_only { Err(MttRefusal::ClockOnly.into()) } else { Ok(()) }
}

impl Printing<'_> {
    /// For the first three, but not for someone who is there only because few played.
    pub(super) fn quiz_certificates(&self, snapshot: &GameSnapshot, quiz: &Quiz) -> Result<Vec<Certificate>> {
        if quiz.status(snapshot.now) != quiz::Status::Completed {
            return Err(Problem::NoWinnersYet.into());
        }
        let honour = if quiz.crowns_a_champion() { Honour::Place } else { Honour::PlaceInHeat };
        let has_scored = |tile: &Tile| tile.state != PlayerState::Lose && (tile.correct > 0 || tile.mark.is_some());
        let mut standings = quiz.standings(snapshot, snapshot.now);
        standings.retain(|tile| tile.place_or_rank() <= PODIUM && (tile.qualifies || has_scored(tile)));
        standings.sort_by_key(Tile::place_or_rank);
        let certificates = standings.iter().map(|tile| Certificate {
            contest: self.games.contest_name(snapshot.row),
            ..certificate(snapshot, tile.person.id, honour(tile.place_or_rank()))
        });
        Ok(certificates.collect())
    }
}
