//! What a bust costs in one of ten flights, beside one in a lone tournament, and how starting Day 2 grows with the
//! bags. See `docs/performance.md`.

#[path = "../shared/mod.rs"]
mod shared;

use std::time::Duration;

use gyoji_club::rules::mtt::{Bag, BestStackForward, DayEnd, Mtt, MttCommand, Settings};
use gyoji_club::rules::poker::Hand;
use gyoji_club::rules::{Chips, Money, PlayerId};
use gyoji_club::{Club, CommandOptions, GameId, PlayerDetails, system_time};
use tempfile::TempDir;

use shared::{Publisher, Result, Summary, WARM_UP_COMMITS, time};

const FLIGHTS: u32 = 10;
const FIELD: u32 = 1_000;
const BUSTS: u32 = 400;
const STARTS: usize = 15;

struct Venue {
    club: Club,
    publisher: Publisher,
    _folder: TempDir,
}

fn main() -> Result<()> {
    compare_busts()?;
    compare_starts()
}

/// The last flight is played, so that nine flights' bags count towards its pool. The two take turns.
fn compare_busts() -> Result<()> {
    let (mut festival, mut lone) = (Venue::open(FLIGHTS * FIELD)?, Venue::open(FLIGHTS * FIELD)?);
    let event = festival.event_with_bags(FLIGHTS - 1, FIELD)?;
    let flight = festival.club.games_mut().add_flight(event, "Last flight")?;
    let tournament = lone.club.games_mut().create::<Mtt>("Lone", Settings { day_ends: None, ..settings() })?;
    let players = players_of(FLIGHTS - 1, FIELD);
    festival.start(flight, &players)?;
    lone.start(tournament, &players)?;

    let (mut in_flight, mut alone) = (Vec::new(), Vec::new());
    for &player in players.iter().take(BUSTS as usize) {
        in_flight.push(festival.bust(flight, player)?);
        alone.push(lone.bust(tournament, player)?);
    }
    let (in_flight, alone) = (Summary::of(in_flight.into_iter()), Summary::of(alone.into_iter()));
    println!("| A bust | In a flight | Alone | Ratio |\n| --- | --: | --: | --: |");
    for (name, flight, alone) in [("Median", in_flight.median, alone.median), ("Mean", in_flight.mean, alone.mean)] {
        println!("| {name} | {flight:.0} µs | {alone:.0} µs | {:.2} |", flight / alone);
    }
    Ok(())
}

/// The two sizes take turns, so that neither has the processor's caches to itself.
fn compare_starts() -> Result<()> {
    let mut events = Vec::new();
    for field in [FIELD / 10, FIELD] {
        let mut venue = Venue::open(FLIGHTS * field)?;
        events.push((field, venue.event_with_bags(FLIGHTS, field)?, venue, Vec::new()));
    }
    for _ in 0..STARTS {
        for (_, event, venue, times) in &mut events {
            times.push(venue.timed(*event, MttCommand::Start)?);
            venue.club.games_mut().undo(*event, None)?;
        }
    }
    println!("\n| Entries | Bags | Starting Day 2 | Against the first |\n| --: | --: | --: | --: |");
    let mut first = None;
    for (field, .., times) in events {
        let median = Summary::of(times.into_iter()).median / 1e3;
        let (entries, growth) = (FLIGHTS * field, median / *first.get_or_insert(median));
        println!("| {entries} | {} | {median:.1} ms | {growth:.1} |", FLIGHTS * through(field));
    }
    Ok(())
}

fn settings() -> Settings {
    Settings {
        buy_in: Money(1_000),
        max_players: FIELD,
        day_ends: Some(DayEnd::AtShare { share: 1_500 }),
        best_stack_forward: Some(BestStackForward { smaller_bag_pays: Money(2_000) }),
        ..Settings::default()
    }
}

fn through(field: u32) -> u32 {
    field * 15 / 100
}

fn players_of(flight: u32, field: u32) -> Vec<PlayerId> {
    (1..=field).map(|nth| PlayerId(flight * field + nth)).collect()
}

impl Venue {
    fn open(players: u32) -> Result<Self> {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
        let mut club = Club::open(folder.path(), system_time(), None)?;
        let person = |number| PlayerDetails { name: format!("Player {number}"), ..Default::default() };
        club.players_mut().add(&(1..=players).map(person).collect::<Vec<_>>())?;
        let game = club.games_mut().create::<Mtt>("Warm-up", Settings::default())?;
        (0..WARM_UP_COMMITS).try_for_each(|commit| club.games_mut().rename(game, &format!("Warm-up {commit}")))?;
        club.games_mut().delete(game)?;
        Ok(Self { club, publisher: Publisher::default(), _folder: folder })
    }

    fn event_with_bags(&mut self, flights: u32, field: u32) -> Result<GameId> {
        let event = self.club.games_mut().create::<Mtt>("Main event", settings())?;
        for number in 0..flights {
            let (flight, players) = (self.club.games_mut().add_flight(event, "Flight")?, players_of(number, field));
            self.start(flight, &players)?;
            let (left, out) = players.split_at(through(field) as usize);
            out.iter()
                .try_for_each(|&player| self.play(flight, MttCommand::Eliminate(Hand::of([player]))).map(drop))?;
            let bags = left.iter().map(|&player| Bag { player, stack: Chips(5_000 + i64::from(player.0)) }).collect();
            self.play(flight, MttCommand::Bag { bags })?;
        }
        Ok(event)
    }

    fn start(&mut self, game: GameId, players: &[PlayerId]) -> Result<()> {
        let commands =
            [MttCommand::RegisterList { players: players.to_vec() }, MttCommand::Start, MttCommand::CloseRegistration];
        commands.into_iter().try_for_each(|command| self.play(game, command).map(drop))
    }

    fn bust(&mut self, game: GameId, player: PlayerId) -> Result<Duration> {
        let took = self.timed(game, MttCommand::Eliminate(Hand::of([player])))?;
        self.play(game, MttCommand::ConfirmMoves)?;
        Ok(took)
    }

    /// Until the windows have been answered.
    fn timed(&mut self, game: GameId, command: MttCommand) -> Result<Duration> {
        time(|| {
            let revision = self.play(game, command)?;
            self.publisher.publish(&mut self.club, game, revision)
        })
    }

    fn play(&mut self, game: GameId, command: MttCommand) -> Result<u32> {
        Ok(self.club.games_mut().play(game, command, CommandOptions::default())?)
    }
}
