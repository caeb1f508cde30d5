//! The kinds of sheet, and which of them are worth printing as a game stands.

use gyoji_rules::poker::{DayView, RoomView, Status};
use gyoji_rules::quiz::{self, Board};
use serde::{Deserialize, Serialize};
use specta::Type;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum SheetKind {
    Results,
    SeatingByName,
    SeatingByTable,
    SeatCards,
    BagTags,
    CountsByName,
    CountsByTable,
    CountsByChips,
    Receipts,
    /// With a line for each winner to sign.
    PrizeList,
    Certificates,
    Structure,
    /// For the house: the proof that a tournament's money balances.
    Cash,
    /// Each player's net result over the Sit & Gos of the same evening.
    Evening,
    /// Every round of a quiz's contest.
    Contest,
    /// A quiz's answers, question by player.
    ScoreSheet,
}

pub(super) fn poker_sheets(RoomView { sit_and_go, floor, status, .. }: &RoomView) -> Vec<SheetKind> {
    use SheetKind::*;
    let (day, is_tournament) = (floor.day.as_ref(), sit_and_go.is_none());
    let (is_completed, is_cancelled) = (*status == Status::Completed, *status == Status::Cancelled);
    let awaits_flights = day.is_some_and(DayView::awaits_flights);
    let has_players = !floor.is_clock_only && !awaits_flights;
    let has_seats = is_tournament && has_players && day.and_then(|day| day.bagged).is_none_or(|it| it.is_redrawn);
    let has_days = day.is_some() && !floor.is_clock_only && !is_completed;
    let has_counts = has_days && day.is_some_and(|day| day.number > 1 || day.bagged.is_some());
    those_that_apply([
        (Results, has_players),
        (SeatingByName, has_seats),
        (SeatingByTable, has_seats),
        (SeatCards, has_seats && !status.is_over()),
        (BagTags, has_days && *status != Status::Registering),
        (CountsByName, has_counts),
        (CountsByTable, has_counts && has_seats),
        (CountsByChips, has_counts),
        (Receipts, has_players && !is_cancelled),
        (Structure, true),
        // With only a clock, it leaves the names to be written in.
        (PrizeList, !is_cancelled && !awaits_flights && !day.is_some_and(|day| day.is_flight)),
        (Certificates, has_players && is_completed),
        (Cash, is_tournament),
        (Evening, !is_tournament),
    ])
}

pub(super) fn quiz_sheets(board: &Board, is_in_contest: bool) -> Vec<SheetKind> {
    those_that_apply([
        (SheetKind::Results, true),
        (SheetKind::ScoreSheet, board.rule.is_some()),
        (SheetKind::Certificates, board.status == quiz::Status::Completed),
        (SheetKind::Contest, is_in_contest),
    ])
}

fn those_that_apply(sheets: impl IntoIterator<Item = (SheetKind, bool)>) -> Vec<SheetKind> {
    sheets.into_iter().filter_map(|(sheet, applies)| applies.then_some(sheet)).collect()
}
