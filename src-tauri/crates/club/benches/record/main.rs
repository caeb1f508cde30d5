//! How reopening and undo grow with a tournament's record. See `docs/performance.md`.

#[path = "../shared/mod.rs"]
mod shared;

use std::time::Duration;

use gyoji_club::rules::mtt::{Mtt, MttCommand, Offer, Settings};
use gyoji_club::rules::poker::{Bounty, Hand};
use gyoji_club::rules::{Chips, Money, PlayerId};
use gyoji_club::{Club, CommandOptions, GameId, PlayerDetails, system_time};
use tempfile::TempDir;

use shared::{Publisher, Result, Summary, WARM_UP_COMMITS, time};

/// Each enters alone, and half go out, so the record grows with the field.
const FIELDS: [u32; 2] = [1_000, 10_000];
const ROUNDS: usize = 31;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Kind {
    Freezeout,
    /// Each bust is entered first and its winner named afterwards. Every tenth player rebuys once, and as many re-enter.
    Bounties,
}

struct Night {
    folder: TempDir,
    id: GameId,
    commands: u32,
    reopenings: Vec<Duration>,
    undos: Vec<Duration>,
}

fn main() -> Result<()> {
    println!("| Night | Players | Commands | Reopening | Against the first | Undo | Undo / reopening | Of means |");
    println!("| --- | --: | --: | --: | --: | --: | --: | --: |");
    [Kind::Freezeout, Kind::Bounties].into_iter().try_for_each(compare)
}

fn compare(kind: Kind) -> Result<()> {
    let mut nights = FIELDS.map(|players| play(kind, players)).into_iter().collect::<Result<Vec<_>>>()?;
    for _ in 0..ROUNDS {
        nights.iter_mut().try_for_each(measure)?;
    }
    let median = |times: &[Duration]| Summary::of(times.iter().copied()).median / 1e3;
    for (players, Night { commands, reopenings, undos, .. }) in FIELDS.iter().zip(&nights) {
        let (reopening, undo) = (median(reopenings), median(undos));
        let (growth, share) = (reopening / median(&nights[0].reopenings), undo / reopening);
        let of_means = Summary::of(undos.iter().copied()).mean / Summary::of(reopenings.iter().copied()).mean;
        println!(
            "| {kind:?} | {players} | {commands} | {reopening:.1} ms | {growth:.2} | {undo:.1} ms | {share:.2} | {of_means:.2} |"
        );
    }
    Ok(())
}

fn play(kind: Kind, players: u32) -> Result<Night> {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let mut club = Club::open(folder.path(), system_time(), None)?;
    let person = |number| PlayerDetails { name: format!("Player {number}"), ..Default::default() };
    club.players_mut().add(&(1..=players).map(person).collect::<Vec<_>>())?;
    let mut settings = Settings { buy_in: Money(1_000), max_players: players, ..Settings::default() };
    if kind == Kind::Bounties {
        let (price, fee, chips) = (Money(1_000), Money::ZERO, Chips(1_500));
        let rebuy = Offer {
            price,
            fee,
            chips,
            limit: None,
            after_level: 0,
            through_level: 15,
            through_break: false,
            bounty: false,
        };
        let bounty = Bounty { amount: Money(500), progressive: true };
        (settings.rebuy, settings.bounty, settings.max_reentries) = (Some(rebuy), Some(bounty), 1);
    }
    let id = club.games_mut().create::<Mtt>("Main event", settings)?;

    let entries = (1..=players).map(|player| MttCommand::RegisterList { players: vec![PlayerId(player)] });
    let exits = (1..=players / 2).flat_map(|player| going_out(kind, PlayerId(player), PlayerId(players - player + 1)));
    let mut commands = 0;
    for command in entries.chain([MttCommand::Start]).chain(exits) {
        commands = club.games_mut().play(id, command, CommandOptions::default())?;
    }
    debug_assert!(commands > WARM_UP_COMMITS);
    Ok(Night { folder, id, commands, reopenings: Vec::new(), undos: Vec::new() })
}

fn going_out(kind: Kind, player: PlayerId, by: PlayerId) -> Vec<MttCommand> {
    let mut bust = vec![MttCommand::ConfirmMoves, MttCommand::Eliminate(Hand::of([player]))];
    if kind == Kind::Freezeout {
        return bust;
    }
    let named = |entry| MttCommand::SetKnockout { player, entry: Some(entry), by: vec![by] };
    let (back_in, entry) = match player.0 % 10 {
        0 => (MttCommand::Rebuy { player, owing: None, bounty: None }, 1),
        5 => (MttCommand::RegisterList { players: vec![player] }, 2),
        _ => {
            bust.push(named(1));
            return bust;
        }
    };
    [bust.clone(), vec![named(1), back_in], bust, vec![named(entry)]].concat()
}

/// Both end when the windows have been answered.
fn measure(night: &mut Night) -> Result<()> {
    let (mut publisher, mut opened) = (Publisher::default(), None);
    night.reopenings.push(time(|| {
        let club = opened.insert(Club::open(night.folder.path(), system_time(), None)?);
        publisher.publish(club, night.id, night.commands)
    })?);
    let Some(club) = &mut opened else { return Ok(()) };
    night.undos.push(time(|| {
        let revision = club.games_mut().undo(night.id, None)?;
        publisher.publish(club, night.id, revision)
    })?);
    club.games_mut().redo(night.id, None)?;
    Ok(())
}
