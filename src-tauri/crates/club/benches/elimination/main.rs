//! What one click on "out" costs, beside a bare durable commit on the same disk. See `docs/performance.md`.

mod bare;
mod figures;
mod night;
#[path = "../shared/mod.rs"]
mod shared;

use gyoji_club::rules::mtt::{Mtt, Settings};
use gyoji_club::{Club, CommandOptions, PlayerDetails, system_time};

use bare::BareDatabase;
use figures::Sample;
use night::Night;
use shared::{Publisher, Result, WARM_UP_COMMITS, time};

const FIELDS: [u32; 4] = [54, 1_000, 10_000, 25_000];
const SAMPLES: usize = 1_200;

fn main() -> Result<()> {
    figures::print_header();
    for players in FIELDS {
        figures::print_rows(players, &measure(players)?);
    }
    Ok(())
}

/// Clicks and bare commits take turns, so that whatever else the machine is doing slows both.
fn measure(players: u32) -> Result<Vec<Sample>> {
    // Not the system's temporary folder, which may be in memory.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let bare = BareDatabase::create(&folder.path().join("bare.sqlite"))?;
    let mut club = Club::open(folder.path(), system_time(), None)?;
    let person = |number| PlayerDetails { name: format!("Player {number}"), ..Default::default() };
    club.players_mut().add(&(1..=players).map(person).collect::<Vec<_>>())?;
    warm_up(&mut club, &bare)?;

    let (mut publisher, mut samples) = (Publisher::default(), Vec::new());
    while samples.len() < SAMPLES {
        let mut night = Night::start(&mut club, players)?;
        while samples.len() < SAMPLES && night.is_near_full_size(&mut club)? {
            let elimination = night.next_elimination(&mut club)?;
            let click = time(|| {
                let revision = club.games_mut().play(night.id, elimination, CommandOptions::default())?;
                publisher.publish(&mut club, night.id, revision)
            })?;
            let commit = time(|| bare.commit())?;
            samples.push(Sample { click, commit, moves: night.confirm_moves(&mut club)? });
        }
        night.cancel(&mut club)?;
    }
    Ok(samples)
}

fn warm_up(club: &mut Club, bare: &BareDatabase) -> Result<()> {
    let game = club.games_mut().create::<Mtt>("Warm-up", Settings::default())?;
    for commit in 0..WARM_UP_COMMITS {
        club.games_mut().rename(game, &format!("Warm-up {commit}"))?;
        bare.commit()?;
    }
    Ok(club.games_mut().delete(game)?)
}
