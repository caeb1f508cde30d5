//! Contests whose rounds are played in any order, checked by what is read out and what the projectors show.
//!
//! `GYOJI_NIGHTS=500 cargo test --workspace --test club random_contests` plays more of them.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::panic::{self, AssertUnwindSafe};

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::hall::*;

const CONTESTS: u64 = 12;
const STEPS: usize = 150;
const MOST_ROUNDS: usize = 7;

/// What the contests must come to between them, or the checks prove little.
const TO_REACH: [&str; 12] = [
    "a row on the projector",
    "a row held back",
    "a shared row",
    "a reopened round",
    "a sudden death",
    "a question cut off",
    "a later round",
    "a deleted round",
    "an undo",
    "a redo",
    "SkipQuestion",
    "AllowLastQuestion",
];

#[test]
fn no_row_is_heard_twice_or_asked_after_a_projector_has_shown_it() {
    let contests = std::env::var("GYOJI_NIGHTS").map_or(CONTESTS, |contests| contests.parse().unwrap());
    let mut reached = BTreeSet::new();
    let fails = |&seed: &u64| panic::catch_unwind(AssertUnwindSafe(|| reached.extend(play(seed)))).is_err();
    assert_eq!((0..contests).find(fails), None, "the seed of a contest that failed");
    let missed: Vec<_> = TO_REACH.into_iter().filter(|&name| !reached.contains(name)).collect();
    assert!(missed.is_empty(), "never reached: {missed:?}");
}

/// Every other contest has groups that share their questions.
fn play(seed: u64) -> BTreeSet<String> {
    let rng = &mut StdRng::seed_from_u64(seed);
    let mut club = Venue::new();
    let (heat, set) = (club.round("A B C D E F G H I J K L", quickfire(9)), club.numbered_set(400));
    club.tell(heat, UseQuestions { set: Some(set), row: None }).tell(heat, Start);
    club.answers(heat, "Ao Bo Co Do Eo Fo Go Ho Io");
    let share_questions = seed % 2 == 1;
    let groups = club
        .contests_mut()
        .create_next_round(&next(&[heat], 3, Settings { share_questions, ..settings(rng) }))
        .unwrap();

    let heard = (1..=9).map(|row| (format!("Q{row}?"), BTreeSet::from([heat]))).collect();
    let sharing = if share_questions { groups.iter().copied().collect() } else { BTreeSet::new() };
    let mut hall = Hall { heard, sharing, ..Hall::default() };
    let mut rounds = [vec![heat], groups].concat();
    for _ in 0..STEPS {
        let round = *rounds.choose(rng).unwrap();
        hall.reached.extend(step(&mut club, rng, round, &mut rounds));
        rounds.iter().for_each(|&round| hall.listen(&mut club, round));
        rounds.iter().for_each(|&round| hall.look_at_the_projector(&mut club, round));
    }
    hall.reached
}

fn settings(rng: &mut StdRng) -> Settings {
    Settings {
        win_point: 3,
        lose_point: 2,
        miss_leaves_open: rng.random(),
        question_limit: rng.random_bool(0.5).then(|| rng.random_range(2..6)),
        time_limit_minutes: rng.random_bool(0.6).then_some(1),
        ..quickfire(1)
    }
}

/// Returns what it did, unless that was refused.
fn step(club: &mut Venue, rng: &mut StdRng, round: GameId, rounds: &mut Vec<GameId>) -> Option<String> {
    let board = club.board(round);
    let done = match rng.random_range(0..40) {
        0..4 => club.games_mut().undo(round, None).ok().map(|_| "an undo"),
        4 | 5 => club.games_mut().redo(round, None).ok().map(|_| "a redo"),
        6 | 7 => Some("a wait").inspect(|_| drop(club.sleep(Span::seconds(35)))),
        8 => Some("a restart").inspect(|_| club.restart()),
        9..12 if rounds.len() < MOST_ROUNDS => {
            let take = *[Take::Qualifiers, Take::Others, Take::Everyone].choose(rng)?;
            rounds.extend(
                club.contests_mut().create_next_round(&NextRound { take, ..next(&[round], 1, settings(rng)) }).ok()?,
            );
            Some("a later round")
        }
        12 if board.status.is_over() && rounds.len() > 4 => {
            rounds.retain(|&kept| kept != round);
            club.games_mut().delete(round).ok().map(|()| "a deleted round")
        }
        _ => {
            let command = command(rng, &board);
            club.games_mut().play(round, command.clone(), NOW).ok()?;
            return Some(format!("{command:?}"));
        }
    };
    done.map(String::from)
}

fn command(rng: &mut StdRng, board: &Board) -> QuizCommand {
    let player = board.tiles.choose(rng).unwrap().person.id;
    let answer =
        [Verdict::Correct { player }, Verdict::Wrong { player }, Verdict::Through].choose(rng).unwrap().clone();
    let entries = board.latest.as_ref().map_or(1, |latest| latest.number);
    let appeal = AmendEntry { entry: rng.random_range(1..=entries), answer: answer.clone() };
    let more_time = AdjustTime { by: minutes(1) };
    let choices = match board.status {
        _ if board.awaits_last_question => vec![AllowLastQuestion, End, more_time, appeal],
        Status::Registering => vec![Start],
        Status::Running | Status::SuddenDeath if rng.random_bool(0.7) => vec![QuizCommand::from(answer)],
        Status::Running if rng.random_bool(0.1) => vec![Cancel],
        Status::Running | Status::SuddenDeath => vec![SkipQuestion, End, Resume, appeal],
        Status::Tied => vec![BreakTie(TieChoice::SuddenDeath), BreakTie(TieChoice::EarlierRank)],
        Status::Completed | Status::Cancelled => vec![appeal, Reopen, more_time],
    };
    choices.choose(rng).unwrap().clone()
}

#[derive(Default)]
struct Hall {
    /// For each question, the rounds whose reader has had it in front of them.
    heard: BTreeMap<String, BTreeSet<GameId>>,
    shown: BTreeSet<String>,
    being_read: BTreeMap<GameId, String>,
    statuses: BTreeMap<GameId, Status>,
    /// The rounds that the organiser chose to give the same questions.
    sharing: BTreeSet<GameId>,
    reached: BTreeSet<String>,
}

impl Hall {
    fn listen(&mut self, club: &mut Venue, round: GameId) {
        let QuizView { desk: QuizDesk { board, .. }, reading, question_held_for, .. } = club.scorer(round);
        let was = self.statuses.insert(round, board.status);
        self.note("a reopened round", was == Some(Status::Completed) && board.status == Status::Running);
        self.note("a sudden death", board.status == Status::SuddenDeath);
        self.note("a question cut off", board.awaits_last_question);
        self.note("a row held back", question_held_for.is_some());

        self.being_read.remove(&round);
        let is_in_play = matches!(board.status, Status::Running | Status::SuddenDeath);
        let Some(Question { question, .. }) = reading.and_then(|it| it.question).filter(|_| is_in_play) else { return };
        let rounds = self.heard.entry(question.clone()).or_default();
        if rounds.insert(round) {
            assert!(!self.shown.contains(&question), "{round:?} asks {question}, which a projector has shown");
            assert!(rounds.len() == 1 || rounds.is_subset(&self.sharing), "{question} is heard in {rounds:?}");
        }
        let is_shared = rounds.len() > 1;
        self.note("a shared row", is_shared);
        if !board.awaits_last_question {
            self.being_read.insert(round, question);
        }

        let mut numbers = HashMap::new();
        for EntryLine { entry, question } in club.games().quiz_entries(round, ALL).unwrap().rows {
            let Some(Question { question, .. }) = question else { continue };
            assert!(self.heard[&question].contains(&round), "{question} was scored, but never on the desk");
            assert_eq!(*numbers.entry(question).or_insert(entry.question), entry.question, "one row, two questions");
        }
    }

    fn look_at_the_projector(&mut self, club: &mut Venue, round: GameId) {
        let Some(Question { question, .. }) = club.games().quiz_pane(round).unwrap().question_just_over else { return };
        assert!(!self.being_read.values().any(|it| *it == question), "{round:?} shows {question} while it is read");
        self.shown.insert(question);
        self.note("a row on the projector", true);
    }

    fn note(&mut self, name: &str, is_reached: bool) {
        self.reached.extend(is_reached.then(|| name.to_owned()));
    }
}
