//! Rounds under randomly made rules, with sets, teams and changes by hand.

use std::collections::BTreeSet;
use std::panic::{self, AssertUnwindSafe};

use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::director::pick;
use super::{always, give};
use crate::quiz::stage::*;

const ROUNDS: u64 = 150;
const STEPS: usize = 60;
const TO_REACH: [&str; 8] =
    ["Entered", "Amended", "Won", "WentOut", "SetTaken", "ClockStopped", "TieBroken", "Finished"];

#[test]
fn rounds_under_random_rules_keep_every_invariant() {
    let rounds = std::env::var("GYOJI_NIGHTS").map_or(ROUNDS, |rounds| rounds.parse().unwrap());
    let mut reached = BTreeSet::new();
    let fails = |&seed: &u64| panic::catch_unwind(AssertUnwindSafe(|| play_round(seed, &mut reached))).is_err();
    assert_eq!((0..rounds).find(fails), None, "the seed of a round that failed");
    assert_eq!(TO_REACH.into_iter().find(|&name| !reached.contains(name)), None, "never reached");
}

fn play_round(seed: u64, reached: &mut BTreeSet<String>) {
    let rng = &mut StdRng::seed_from_u64(seed);
    let settings = std::iter::repeat_with(|| settings(rng)).find(|it| it.validate().is_ok()).unwrap();
    assert!(settings.preview().refusal.is_none() && settings.trial(&[verdict("Ao"), verdict("Bx")]).is_ok());
    let setup = Setup::from(settings);
    let mut stage = Stage::new(setup.clone());
    let mut seats = players(4);
    seats.shuffle(rng);
    stage.play(RegisterList { players: seats });
    players(4).into_iter().for_each(|player| _ = give(&mut stage, Choose { player, number: player.0 }, reached));
    stage.play(Start);
    for _ in 0..STEPS {
        stage.wait(pick(rng, [Span::ZERO, seconds(2), seconds(20)]));
        let command = command(rng, &stage);
        if give(&mut stage, command, reached) {
            always::check_replay(&stage, &setup);
            check_walk(&stage);
            check_warnings(&stage);
            check_room(&stage);
            check_teams(&stage);
        }
    }
}

/// Scoring one entry at a time comes to the same as scoring them all again.
fn check_walk(stage: &Stage) {
    let first = stage.quiz().players().next();
    let unmoved: Event = serde_json::from_value(json!({ "event": "seat_moved", "player": first, "seat": 1 })).unwrap();
    let derived = |walks: bool| {
        let mut quiz = stage.quiz().clone();
        quiz.apply(
            &[if walks { unmoved.clone() } else { serde_json::from_str(r#"{"event":"order_reset"}"#).unwrap() }],
            stage.now,
        );
        quiz.desk_view(&Numbers, stage.now)
    };
    assert_eq!(derived(true), derived(false));
}

/// A button is offered exactly when it is accepted, and a warning comes true.
fn check_warnings(stage: &Stage) {
    let board = stage.desk().board;
    let after = |command: &Command, player| {
        let mut quiz = stage.quiz().clone();
        quiz.apply(&stage.decide(command).ok()?, stage.now);
        quiz.standings(&Numbers, stage.now).into_iter().find(|tile| tile.person.id == player)
    };
    for tile in &board.tiles {
        let player = tile.person.id;
        let [if_correct, if_wrong] = [Correct { player }, Wrong { player }].map(|command| after(&command, player));
        assert_eq!([if_correct.is_some(), if_wrong.is_some()], [tile.cannot_answer.is_none(); 2], "{tile:?}");
        let (Some(risk), Some(if_correct), Some(if_wrong)) = (tile.risk, if_correct, if_wrong) else { continue };
        let has_won = if_correct.state == PlayerState::Win || if_correct.sets_won > tile.sets_won;
        assert!(has_won || !risk.one_from_winning, "{tile:?}");
        if board.set.is_none() {
            assert_eq!(risk.one_from_winning, has_won, "{tile:?}");
            assert_eq!(
                risk.misses_left == Some(0),
                if_wrong.cannot_answer == Some(Bar::IsOut),
                "{:?} {tile:?}",
                stage.desk().settings
            );
        }
    }
}

/// A team with no name goes by one of its own members.
fn check_teams(stage: &Stage) {
    let Board { teams, tiles, .. } = stage.desk().board;
    for team in teams {
        assert!(tiles.iter().any(|tile| tile.team == Some(team.number) && tile.person.name == team.name), "{team:?}");
    }
}

fn check_room(stage: &Stage) {
    let (room, desk) = (stage.board(), stage.desk());
    assert_eq!(&room, desk.room.as_ref().unwrap_or(&desk.board));
    if room.set.is_some_and(|set| set.is_hidden) {
        let playing = room.tiles.iter().filter(|tile| tile.state == PlayerState::Playing);
        playing
            .for_each(|it| assert_eq!((it.points, it.correct, it.penalty, it.rank, it.risk), (0, 0, 0, it.seat, None)));
    }
}

fn amount(rng: &mut StdRng, from: i32, to: i32) -> Amount {
    if rng.random_bool(0.7) {
        return rng.random_range(from..=to).into();
    }
    Amount::Listed {
        list: (0..rng.random_range(1..4)).map(|_| rng.random_range(from..=to)).collect(),
        by: pick(rng, [Counted::Misses, Counted::Correct]),
        rising: rng.random(),
    }
}

fn rarely(rng: &mut StdRng) -> i32 {
    pick(rng, [0, 0, 0, 0, -1, 1, 1_000])
}

fn rule(rng: &mut StdRng) -> Rule {
    use {RankBy::*, Scoring::*};
    let out = pick(rng, [OutAt::Crosses, OutAt::Points, OutAt::Never]);
    Rule {
        scoring: pick(rng, [Sum, Sum, Sum, Sum, Chosen, NByN, OddByEven, Stages, Panels, Board, Aql, Relay]),
        start: pick(rng, [0, 0, 1, 3, -1]),
        floor: pick(rng, [None, None, Some(0), Some(-2)]),
        correct: amount(rng, 0, 2),
        correct_rivals: rarely(rng),
        streak_bonus: rarely(rng),
        bonus_ends_streak: rng.random(),
        miss: pick(rng, [MissDoes::Subtract, MissDoes::Subtract, MissDoes::Reset, MissDoes::Divide]),
        miss_by: amount(rng, 0, 2),
        miss_rivals: rarely(rng),
        crosses: amount(rng, 0, 2),
        sits_out: amount(rng, 0, 1),
        through: rarely(rng),
        others_correct: 1,
        others_wrong: rarely(rng),
        sole_bonus: rarely(rng),
        legs: vec![Leg { quota: rng.random_range(1..3), drops: rng.random_range(0..2) }; 2],
        win: pick(rng, [WinsAt::Points, WinsAt::Points, WinsAt::Correct, WinsAt::LastStanding, WinsAt::Never]),
        win_at: rng.random_range(1..5),
        out,
        out_at: if out == OutAt::Points { rng.random_range(-3..1) } else { rng.random_range(1..4) },
        ties: [Points, Correct, FewerCrosses, EarlierCorrect, LastedLonger, PaperRank, EarlierRank, PlayOff]
            .into_iter()
            .filter(|_| rng.random_bool(0.4))
            .collect(),
    }
}

fn settings(rng: &mut StdRng) -> Settings {
    let set = |rng: &mut StdRng| Set {
        correct: rng.random_bool(0.3).then(|| amount(rng, 1, 2)),
        minutes: pick(rng, [None, Some(1)]),
        questions: pick(rng, [None, Some(4)]),
        qualify: rng.random_range(0..2),
        leave: pick(rng, [0, 0, 1]),
        ..Set::default()
    };
    let sets = rng.random_bool(0.4).then(|| Sets {
        list: vec![set(rng), set(rng)],
        carry_over: rng.random(),
        hidden: rng.random(),
        to_win: pick(rng, [None, Some(2)]),
    });
    let rule = rule(rng);
    let has_teams = matches!(rule.scoring, Scoring::Aql | Scoring::Relay) || rng.random_bool(0.2);
    Settings {
        rule: Some(rule),
        sets,
        team_size: has_teams.then_some(2),
        qualifiers: pick(rng, [None, Some(1)]),
        question_limit: pick(rng, [None, None, Some(20)]),
        miss_leaves_open: rng.random_bool(0.3),
        pause_on_win: rng.random(),
        ..Settings::of(Format::Counter)
    }
}

fn command(rng: &mut StdRng, stage: &Stage) -> Command {
    let (board, player) = (stage.desk().board, PlayerId(rng.random_range(1..=4)));
    let entry = rng.random_range(0..=stage.quiz().entries(&Numbers).len() as u32);
    let panel = board.panels.and_then(|panels| panels.allowed.last().copied());
    match rng.random_range(0..24) {
        0 => Adjust {
            player,
            points: pick(rng, [-2, 0, 1, 3, 1_000_000, i32::MIN]),
            crosses: pick(rng, [None, Some(-1), Some(1)]),
        },
        1 => Declare {
            player,
            state: pick(rng, [PlayerState::Playing, PlayerState::Playing, PlayerState::Win, PlayerState::Lose]),
        },
        2 => AmendEntry {
            entry,
            answer: pick(rng, [Verdict::Correct { player }, Verdict::Wrong { player }, Verdict::Through]),
        },
        3 => RemoveEntry { entry },
        4 => pick(rng, [EndSet, EndSet, AllowLastQuestion, Resume, End, Reopen, SUDDEN_DEATH]),
        _ if board.set.is_some_and(|set| set.phase == SetPhase::Over) => NextSet,
        _ if board.awaits_last_question => pick(rng, [EndSet, AllowLastQuestion]),
        5 | 6 => Written { buzzer: Some(player), correct: players(rng.random_range(0..3)) },
        7 | 8 => Through,
        9..15 => panel.map_or(Wrong { player }, |panel| Panel { panel }),
        _ => panel.map_or(Correct { player }, |panel| Panel { panel }),
    }
}
