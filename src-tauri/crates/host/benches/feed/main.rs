//! How fast a projector's feed answers while a long command has the club locked. See `docs/performance.md`.

#[path = "../shared/mod.rs"]
mod shared;

use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use gyoji_club::rules::PlayerId;
use gyoji_club::rules::mtt::{Mtt, MttCommand, Settings};
use gyoji_club::rules::poker::Hand;
use gyoji_club::{Club, CommandOptions, Failure, GameId, PlayerDetails, system_time};
use serde_json::{Value, json};

use shared::{PROJECTOR, Result, Venue};

const IMPORTED: u32 = 100_000;
const ENTERED: u32 = 25_000;
/// A club's years of Fridays, and ten times that.
const SAVES: [u32; 2] = [200, 2_000];
const SAVE: &str = include_str!("../../../../../tests/samples/friday.tdt");
/// The level on the projector ends this long after the command is sent.
const LEVEL_LEFT_MS: i64 = 10;
const ASKED_EVERY: Duration = Duration::from_millis(1);

fn main() -> Result<()> {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let large = play_large_tournament(folder.path()).map_err(|failure| format!("{failure:?}"))?;
    let venue = Venue::open(folder.path())?;
    let shown = venue.desk("start_clock", json!({ "name": "Side", "settings": Settings::default(), "players": 9 }))?;
    venue.desk("open_projector", json!({ "game": shown }))?;

    println!("| Command | It takes | Answers meanwhile | Slowest answer | Slowest / command | New level late by |");
    println!("| --- | --: | --: | --: | --: | --: |");
    let names: String = (0..IMPORTED).map(|number| format!("Player {number:06}\n")).collect();
    let source = json!({ "kind": "pasted", "text": format!("Name\n{names}") });
    venue.desk("read_list", json!({ "source": source, "choices": {} }))?;
    let plan = json!({ "choices": [], "keeps_blanks": false });
    let import = json!({ "plan": plan, "despiteOtherGames": false });
    measure(&venue, &shown, &format!("Import {IMPORTED}"), "import_players", import)?;

    let mut totals = [Duration::ZERO; SAVES.len()];
    for (saves, total) in SAVES.into_iter().zip(&mut totals) {
        let paths = [write_saves(folder.path(), saves)?];
        let reading = json!({ "currency": "POINTS", "date_order": null, "language": "en" });
        *total += measure(
            &venue,
            &shown,
            &format!("Read {saves} saves"),
            "read_nights",
            json!({ "paths": paths, "reading": reading }),
        )?;
        let plan = json!({ "seasons": { "kind": "as_named" }, "choices": [] });
        *total += measure(&venue, &shown, &format!("Import {saves} saves"), "import_nights", json!({ "plan": plan }))?;
    }

    venue.desk("show_game", json!({ "game": large }))?;
    measure(&venue, &shown, &format!("Undo, with half of {ENTERED} out"), "undo", json!({ "game": large }))?;
    println!("\nReading and importing ten times the saves: {:.1}×", totals[1].div_duration_f64(totals[0]));
    Ok(())
}

/// Each is another night, with as much screen layout as a real save has.
fn write_saves(parent: &Path, saves: u32) -> Result<PathBuf> {
    let folder = parent.join(format!("{saves} saves"));
    std::fs::create_dir(&folder)?;
    let padded = SAVE.replace(
        "Cells: [",
        &format!("Cells: [{}", "new LO.Cell({Text: \"<b>Blinds</b>\", Width: 10}), ".repeat(2_000)),
    );
    for number in 0..saves {
        std::fs::write(
            folder.join(format!("{number}.tdt")),
            padded.replace("\"t1\"", &format!("\"{saves}-{number}\"")),
        )?;
    }
    Ok(folder)
}

/// A tournament with a long record, all of which an undo replays.
fn play_large_tournament(folder: &Path) -> std::result::Result<GameId, Failure> {
    let mut club = Club::open(folder, system_time(), None)?;
    let person = |number| PlayerDetails { name: format!("Entrant {number}"), ..Default::default() };
    club.players_mut().add(&(1..=ENTERED).map(person).collect::<Vec<_>>())?;
    let game =
        club.games_mut().create::<Mtt>("Main event", Settings { max_players: ENTERED, ..Settings::default() })?;
    let entries = (1..=ENTERED).map(|player| MttCommand::RegisterList { players: vec![PlayerId(player)] });
    let bust = |player| MttCommand::Eliminate(Hand::of([PlayerId(player)]));
    let exits = (1..=ENTERED / 2).flat_map(|player| [MttCommand::ConfirmMoves, bust(player)]);
    for command in entries.chain([MttCommand::Start]).chain(exits) {
        club.games_mut().play(game, command, CommandOptions::default())?;
    }
    Ok(game)
}

/// Asks for the projector's whole frame again and again, from the moment the command is sent until the level has
/// changed and the command has been answered. Returns how long the command took.
fn measure(venue: &Venue, shown: &Value, label: &str, name: &str, arguments: Value) -> Result<Duration> {
    let (now, Clock { ends_at, .. }) = watch(venue)?;
    play(venue, shown, json!({ "op": "adjust_time", "by_ms": now + 1_000 - ends_at }))?;
    let (now, ending) = watch(venue)?;
    thread::sleep(Duration::from_millis((ending.ends_at - now - LEVEL_LEFT_MS).try_into()?));

    thread::scope(|scope| {
        let started = Instant::now();
        let command = scope.spawn(move || venue.desk(name, arguments).map(|_| started.elapsed()));
        let (mut answers, mut slowest, mut late_by) = (0, Duration::ZERO, None);
        while !command.is_finished() || late_by.is_none() {
            let (is_meanwhile, asked) = (!command.is_finished(), Instant::now());
            let (now, clock) = watch(venue)?;
            if is_meanwhile {
                (answers, slowest) = (answers + 1, slowest.max(asked.elapsed()));
            }
            late_by = late_by.or((clock.period != ending.period).then_some(now - ending.ends_at));
            thread::sleep(ASKED_EVERY);
        }
        let took = command.join().map_err(|_| "the command panicked")??;
        let (share, late_by) = (slowest.div_duration_f64(took), late_by.unwrap_or_default());
        println!("| {label} | {took:.1?} | {answers} | {slowest:.1?} | {share:.4} | {late_by}ms |");
        Ok(took)
    })
}

struct Clock {
    period: i64,
    ends_at: i64,
}

/// The time, and the clock on the projector.
fn watch(venue: &Venue) -> Result<(i64, Clock)> {
    let update = venue.ask(PROJECTOR, "watch_room", &json!({}))?;
    let number = |pointer| update.pointer(pointer).and_then(Value::as_i64).ok_or("the projector shows no clock");
    let clock = Clock {
        period: number("/frame/panes/0/room/clock/period")?,
        ends_at: number("/frame/panes/0/room/clock/left/until")?,
    };
    Ok((number("/now")?, clock))
}

fn play(venue: &Venue, game: &Value, command: Value) -> Result<Value> {
    venue.desk("play", json!({ "game": game, "command": command, "despiteOtherGames": false }))
}
