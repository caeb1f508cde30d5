//! Whole games of random commands, sensible and not, with every invariant checked after each step.
//!
//! `GYOJI_NIGHTS=5000 cargo test -p gyoji-rules random` plays more of them.

use std::collections::BTreeSet;
use std::panic::{self, AssertUnwindSafe};

use rand::RngExt;

use super::table::*;

const GAMES: u64 = 40;
const STEPS: usize = 150;

/// What the games must come to between them, or the checks prove little.
const TO_REACH: &str = "Joined Left Called SettingsChanged PriceCorrected MultiplierDrawn Started ReelSkipped Clock \
    TurnGiven AwaySet Eliminated Corrected Finished FinishedOnce Reopened PrizeHandedOver Cancelled";

#[test]
fn random_games_keep_every_invariant() {
    let games = std::env::var("GYOJI_NIGHTS").map_or(GAMES, |games| games.parse().unwrap());
    let mut reached = BTreeSet::new();
    let fails = |&seed: &u64| panic::catch_unwind(AssertUnwindSafe(|| play_game(seed, &mut reached))).is_err();
    assert_eq!((0..games).find(fails), None, "the seed of a game that failed");
    let missed: Vec<_> = TO_REACH.split(' ').filter(|&event| !reached.contains(event)).collect();
    assert!(missed.is_empty(), "never reached: {missed:?}");
}

fn play_game(seed: u64, reached: &mut BTreeSet<String>) {
    let rng = &mut StdRng::seed_from_u64(seed);
    let mut table = full(seed, pick(rng, SngTemplate::ALL).settings());
    let mut draws = BTreeSet::new();
    for _ in 0..STEPS {
        table.wait(pick(rng, [Span::ZERO, MILLISECOND, seconds(3), seconds(9), minutes(2)]));
        let entry = match rng.random_range(0..16) {
            0 | 1 => table.record.undo().ok(),
            2 => table.record.redo().ok(),
            _ => table.decide(&command(rng, &table)).ok().map(|events| table.record.entry_for(events)),
        };
        let Some(entry) = entry else { continue };
        table.record.commit(table.now, entry);

        let events = table.record.events(table.record.revision());
        reached.extend(events.iter().map(|event| format!("{event:?}").split(' ').next().unwrap().to_owned()));
        draws.extend(table.view().drawn.map(|face| (face.multiplier, face.symbol)));
        assert!(draws.len() <= 1, "the multiplier is drawn once");
        check_places(&table);
        check_money(&table);
        check_replay(&table);
    }
}

fn pick<T, const N: usize>(rng: &mut StdRng, choices: [T; N]) -> T {
    choices.into_iter().nth(rng.random_range(0..N)).unwrap()
}

fn command(rng: &mut StdRng, table: &Table) -> Command {
    let [player, other] = [(); 2].map(|()| pick(rng, [A, B, C, D, E]));
    let (seat, slot) =
        (rng.random_range(0..=5), pick(rng, [RelativePlace::Above, RelativePlace::Tied, RelativePlace::Below]));
    match rng.random_range(0..40) {
        0..15 if table.view().reel.is_some() => SkipReel,
        0..4 => register(player),
        4 => Unregister { player },
        5 => CallForPlayers,
        6..10 => pick(rng, [Start, Spin]),
        10 => SkipReel,
        11..14 => pick(rng, [Pause, Resume]),
        14 => pick(rng, [AdjustTime { by: Span(-50_000) }, GiveBack { gap: minutes(1) }]),
        15 => GoToPeriod { period: rng.random_range(0..15) },
        16..21 => GiveTurn { seat: (seat > 0).then_some(seat) },
        21..23 => {
            if rng.random() {
                Away { player }
            } else {
                Back { player }
            }
        }
        23..28 => eliminate(&[player]),
        28..30 => {
            let players = [player, other].map(|player| Bust {
                player,
                stack: Some(Chips(rng.random_range(1..3))),
                by: Vec::new(),
            });
            Eliminate(Hand { players: players.into(), button: std::num::NonZero::new(seat), ..Hand::default() })
        }
        30..32 => correct(pick(rng, [Correction::GiveTo { player, other }, Correction::Remove { player }])),
        32 => correct(Correction::Reorder { player, slot, other }),
        33 => correct(Correction::Insert { player, slot, other }),
        34 | 35 => HandOverPrize { player },
        36 => pick(
            rng,
            [Cancel, CallForPlayers, SkipReel, GoToLevel { level: 3 }, Register { player, paying: Some(Paying::Free) }],
        ),
        _ => table.edit(|it| match rng.random_range(0..6) {
            0 => it.buy_in = Money(rng.random_range(90..200)),
            1 => it.chip_scale = rng.random_range(0..30),
            2 => it.structure.0.truncate(rng.random_range(0..13)),
            3 => it.time_bank.enabled ^= true,
            4 => it.rated = Some(rng.random()),
            _ => it.multipliers = always(pick(rng, [350, 1_500])).multipliers,
        }),
    }
}

fn check_places(table: &Table) {
    let room = table.room();
    let mut places = table.places();
    places.retain(|&place| place > 0);
    places.sort_unstable();
    let decided = match room.status {
        Status::Completed => 4,
        Status::Cancelled => 0,
        _ => room.people - room.remaining,
    };
    assert!(places.into_iter().eq(5 - decided..=4), "places are distinct, and fill up from 4th");
    let (view, can_play) = (table.view(), |it: &SngPlayer| it.finish.is_none() && !room.status.is_over());
    let has_turn = |it: &SngPlayer| view.turn.is_some_and(|turn| it.seat == Some(turn.seat));
    assert!(view.players.iter().filter(|it| has_turn(it)).all(can_play), "only someone in play has the turn");
}

fn check_money(table: &Table) {
    let room = table.room();
    let held = if room.status.is_over() { Money::ZERO } else { room.buy_in * room.people };
    assert_eq!(table.till(), held.0, "the till holds the buy-ins, and nothing once it is over");
    if let Some(face) = table.view().drawn {
        assert_eq!(room.prize_pool.0, room.buy_in.0 * i64::from(face.multiplier) / 100);
    }
    if room.status == Status::Completed {
        assert_eq!(room.placings.iter().map(|it| it.prize).sum::<Money>(), room.prize_pool, "prizes equal the pool");
    }
}

fn check_replay(table: &Table) {
    let mut reopened = table.reopened();
    assert_eq!(reopened.state(), table.sng(), "replay equals the live state");
    if let Ok(undo) = reopened.undo() {
        reopened.commit(table.now, undo);
        reopened.commit(table.now, reopened.redo().unwrap());
        assert_eq!(reopened.state(), table.sng(), "undo then redo changes nothing");
    }
}
