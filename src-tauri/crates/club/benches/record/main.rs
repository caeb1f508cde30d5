//! How reopening and undo grow with a tournament's record. See `docs/performance.md`.

#[path = "../shared/mod.rs"]
mod shared;

use std::time::Duration;

use gyoji_club::rules::mtt::Settings;
use gyoji_club::rules::poker::{Bust, Command};
use gyoji_club::rules::{Money, PlayerId};
use gyoji_club::{Club, GameId, PlayerDetails, Terms, system_time};
use tempfile::TempDir;

use shared::{Result, Shell, Summary, WARM_UP_COMMITS, time};

/// Each enters alone, and half go out, so the record grows with the field.
const FIELDS: [u32; 2] = [1_000, 10_000];
const ROUNDS: usize = 31;

struct Night {
    folder: TempDir,
    id: GameId,
    commands: u32,
    reopenings: Vec<Duration>,
    undos: Vec<Duration>,
}

fn main() -> Result<()> {
    let mut nights = FIELDS.map(play).into_iter().collect::<Result<Vec<_>>>()?;
    for _ in 0..ROUNDS {
        nights.iter_mut().try_for_each(measure)?;
    }
    let median = |times: &[Duration]| Summary::of(times.iter().copied()).median / 1e3;
    println!("| Players | Commands | Reopening | Against the first | Undo | Undo / reopening | Of means |");
    println!("| --: | --: | --: | --: | --: | --: | --: |");
    for (players, Night { commands, reopenings, undos, .. }) in FIELDS.iter().zip(&nights) {
        let (reopening, undo) = (median(reopenings), median(undos));
        let (growth, share) = (reopening / median(&nights[0].reopenings), undo / reopening);
        let of_means = Summary::of(undos.iter().copied()).mean / Summary::of(reopenings.iter().copied()).mean;
        println!(
            "| {players} | {commands} | {reopening:.1} ms | {growth:.2} | {undo:.1} ms | {share:.2} | {of_means:.2} |"
        );
    }
    Ok(())
}

fn play(players: u32) -> Result<Night> {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let mut club = Club::open(folder.path(), system_time(), None)?;
    let person = |number| PlayerDetails { name: format!("Player {number}"), ..Default::default() };
    club.add_players(&(1..=players).map(person).collect::<Vec<_>>())?;
    let settings = Settings { buy_in: Money(1_000), max_players: players, ..Settings::default() };
    let id = club.create_tournament("Main event", settings)?;

    let entries = (1..=players).map(|player| Command::Register { players: vec![PlayerId(player)] });
    let exits = (1..=players / 2).flat_map(|player| {
        let players = vec![Bust { player: PlayerId(player), stack: None }];
        [Command::ConfirmMoves, Command::Eliminate { players, button: None }]
    });
    let mut commands = 0;
    for command in entries.chain([Command::Start]).chain(exits) {
        commands = club.play(id, &command, Terms::default())?;
    }
    debug_assert!(commands > WARM_UP_COMMITS);
    Ok(Night { folder, id, commands, reopenings: Vec::new(), undos: Vec::new() })
}

/// Both end when the windows have been answered.
fn measure(night: &mut Night) -> Result<()> {
    let (mut shell, mut opened) = (Shell::default(), None);
    night.reopenings.push(time(|| {
        let club = opened.insert(Club::open(night.folder.path(), system_time(), None)?);
        shell.publish(club, night.id, night.commands)
    })?);
    let Some(club) = &mut opened else { return Ok(()) };
    night.undos.push(time(|| {
        let revision = club.undo(night.id, None)?;
        shell.publish(club, night.id, revision)
    })?);
    club.redo(night.id, None)?;
    Ok(())
}
