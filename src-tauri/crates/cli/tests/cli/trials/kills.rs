//! SIGKILL at random moments. A night that is killed again and again must come out as the one that never was.

use std::thread::sleep;
use std::time::{Duration, Instant};

use rand::prelude::*;
use rusqlite::Connection;

use super::grammar::{GAMES, Grammar};
use super::night::Night;
use super::times;
use crate::harness::Club;

/// In each game.
const KILLS: u64 = 17;

fn record(club: &Club) -> Vec<(u32, i64, String)> {
    let file = Connection::open(club.path("data/gyoji.sqlite")).unwrap();
    assert_eq!(file.query_one("PRAGMA integrity_check", [], |row| row.get::<_, String>(0)).unwrap(), "ok");
    let mut query = file.prepare("SELECT revision, at, entry FROM record ORDER BY revision").unwrap();
    query.query_map([], |row| row.try_into()).unwrap().map(Result::unwrap).collect()
}

/// Returns how many kills it took to get through the night's script.
fn replay_with_kills(night: &Night, rng: &mut StdRng) -> u64 {
    let (club, whole) = (night.unplayed(), record(&night.club));
    let (mut stored, mut kills, mut opening) = (0, 0, Duration::ZERO);
    while stored < whole.len() {
        let (began, mut run) = (Instant::now(), night.run(&club));
        let lines = &night.script[stored..whole.len().min(stored + 40)];
        run.write((lines.join("\n") + "\n").as_bytes());
        // With none, the kill falls while the data is being opened.
        let replies = rng.random_range(0..=lines.len().min(4));
        for _ in 0..replies {
            assert!(run.reply()["revision"].is_u64());
        }
        sleep(if replies == 0 {
            opening.mul_f64(rng.random())
        } else {
            Duration::from_micros(rng.random_range(0..1_500))
        });
        opening = if replies == 1 { began.elapsed() } else { opening };
        let acknowledged = stored + replies + run.kill();
        kills += 1;

        // Gyoji is the first to open what the kill left.
        let mut run = night.run(&club);
        assert!(night.look(&mut run)[0]["view"].is_object());
        run.finish();
        let left = record(&club);
        stored = left.len();
        // The kill may fall between a commit and its reply.
        assert!((acknowledged..=acknowledged + 1).contains(&stored), "{stored} stored, {acknowledged} acknowledged");
        assert_eq!(left, whole[..stored]);
    }
    assert_eq!(night.look(&mut night.run(&club)), night.look(&mut night.run(&night.club)));
    kills
}

fn kill_nights(grammar: &Grammar) {
    let (mut seed, mut kills) = (0, 0);
    while kills < times(KILLS) {
        kills += replay_with_kills(&Night::play(grammar, seed, 0.0, 120), &mut StdRng::seed_from_u64(seed));
        seed += 1;
    }
}

#[test]
fn in_a_tournament() {
    kill_nights(&GAMES[0]);
}

#[test]
fn in_a_sit_and_go() {
    kill_nights(&GAMES[1]);
}

#[test]
fn in_a_quiz() {
    kill_nights(&GAMES[2]);
}
