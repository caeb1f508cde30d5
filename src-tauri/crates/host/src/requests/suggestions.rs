//! The figures that a form fills in for the director. Nothing is stored: each reply goes back into the form.

use gyoji_club::rules::designer::{DesignGoals, PeriodKind};
use gyoji_club::rules::mtt::{SettingChoice, Settings};
use gyoji_club::rules::sng::{Multipliers, PrizeUnit, Row};
use gyoji_club::rules::{ChipSet, Currency, Payouts, Structure};
use gyoji_club::{GameId, ImportSource, NextRoundChoices, SuggestedRound};
use gyoji_host_macros::request;

use crate::caller::Caller;
use crate::faults::Reply;
use crate::host::Host;
use crate::permissions::check_may_read;

#[request(Desk)]
fn suggest_setting(settings: Settings, choice: SettingChoice) -> Reply<Settings> {
    Ok(settings.with_suggested(choice))
}

#[request(Desk)]
fn suggest_period(structure: Structure, kind: PeriodKind, after: Option<u32>) -> Reply<Structure> {
    Ok(structure.with_new_row(kind, after))
}

#[request(Desk)]
fn read_structure(caller: &Caller, source: ImportSource, usual_minutes: u32) -> Reply<Structure> {
    check_may_read(*caller, &source)?;
    Ok(gyoji_club::read_structure(&source, usual_minutes)?)
}

/// Bare figures that add up to 100 are percentages, unless the director is editing `amounts`.
#[request(Desk)]
fn read_prizes(caller: &Caller, source: ImportSource, currency: Currency, amounts: bool) -> Reply<Payouts> {
    check_may_read(*caller, &source)?;
    Ok(gyoji_club::read_prizes(&source, currency, amounts)?)
}

#[request(Desk)]
fn suggest_brief(players: u32, chips: Option<ChipSet>) -> Reply<DesignGoals> {
    Ok(DesignGoals::suggested(players, chips))
}

#[request(Desk)]
fn suggest_chip_colour(chips: ChipSet) -> Reply<ChipSet> {
    Ok(chips.with_larger_colour())
}

#[request(Desk)]
fn suggest_multiplier(multipliers: Multipliers) -> Reply<Multipliers> {
    Ok(multipliers.with_new_row())
}

#[request(Desk)]
fn suggest_prizes_in(row: Row, unit: PrizeUnit) -> Reply<Row> {
    Ok(row.with_prizes_in(unit))
}

/// `game` is any round of the contest.
#[request(Desk)]
fn suggest_next_round(host: &Host, game: GameId, choices: NextRoundChoices) -> Reply<SuggestedRound> {
    host.read(|club| Ok(club.contests().of_round(game)?.suggest_next_round(&choices)))
}
