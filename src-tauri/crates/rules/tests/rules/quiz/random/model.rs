//! The rules page written out again as plainly as possible, to hold the scores, the void entries and the ranking against.

use std::cmp::Ordering;

use crate::quiz::stage::*;

/// Those that this model knows, and a paper.
pub(super) const FORMATS: [Option<Format>; 8] = [
    Some(Format::Swedish10),
    Some(Format::RightWrong),
    Some(Format::Streak),
    Some(Format::UpDown),
    Some(Format::NByN),
    Some(Format::Freeze),
    Some(Format::Divide),
    None,
];

/// An answer that counted: its question, its player, and whether it was correct.
type Counted = (u32, PlayerId, bool);

#[derive(Debug, Default, PartialEq)]
struct Standing {
    points: u32,
    correct: u32,
    misses: u32,
    penalty: u32,
    state: PlayerState,
    /// An index into the answers that counted.
    last_correct: Option<usize>,
    free_from_question: u32,
}

fn standing(settings: &Settings, tile: &Tile, counted: &[Counted]) -> Standing {
    let (format, n) = (settings.format.unwrap(), settings.win_point);
    let mut it =
        Standing { points: tile.head_start + if format == Format::Divide { 10 } else { 0 }, ..Standing::default() };
    let mut run = 0;
    for (index, &(question, player, is_correct)) in counted.iter().enumerate() {
        if player != tile.person.id {
            run = if is_correct { 0 } else { run };
        } else if is_correct {
            run += 1;
            it.points += match format {
                Format::Streak if run > 1 && (run % 2 == 0 || !settings.double_ends_streak) => 2,
                Format::Divide => 10,
                _ => 1,
            };
            (it.correct, it.last_correct) = (it.correct + 1, Some(index));
        } else {
            (run, it.misses) = (0, it.misses + 1);
            let by_tier = [1, 2, 2, 3, 3, 3].get(it.correct as usize).unwrap_or(&4);
            it.penalty += if format == Format::Swedish10 { *by_tier } else { 1 };
            it.free_from_question = question + 1 + if format == Format::Freeze { it.misses } else { 0 };
            it.points = match format {
                Format::UpDown => 0,
                Format::Divide => it.points / it.misses,
                _ => it.points,
            };
        }
    }
    let mut goal = n;
    if format == Format::NByN {
        (it.points, goal) = (it.points * (n - it.misses), n * n);
    }
    if it.points >= goal && it.correct > 0 {
        it.state = PlayerState::Win;
    } else if it.penalty >= settings.lose_point && !matches!(format, Format::Freeze | Format::Divide) {
        it.state = PlayerState::Lose;
    }
    it
}

/// `Equal` where only the seats differ.
fn compare(settings: &Settings, one: &Standing, other: &Standing) -> Ordering {
    let is_last = |it: &Standing| settings.out_ranks_last && it.state == PlayerState::Lose;
    let by_score = is_last(one).cmp(&is_last(other)).then(other.points.cmp(&one.points));
    match (one.state, other.state, settings.format) {
        (PlayerState::Win, PlayerState::Win, _) => one.last_correct.cmp(&other.last_correct),
        (PlayerState::Win, ..) => Ordering::Less,
        (_, PlayerState::Win, _) => Ordering::Greater,
        (.., Some(Format::Swedish10)) => {
            by_score.then((one.last_correct, one.penalty).cmp(&(other.last_correct, other.penalty)))
        }
        _ => by_score.then(one.misses.cmp(&other.misses)),
    }
}

fn counted_answers(stage: &Stage, tiles: &[Tile]) -> Vec<Counted> {
    let (settings, mut counted, mut settled) = (stage.quiz().settings(), Vec::new(), 0);
    for entry in stage.quiz().entries(&Numbers).filter(|entry| !entry.is_sudden_death) {
        let states: Vec<_> = tiles.iter().map(|tile| standing(settings, tile, &counted).state).collect();
        let count = |state| states.iter().filter(|&&it| it == state).count() as u32;
        let (won, playing) = (count(PlayerState::Win), count(PlayerState::Playing));
        let is_filled = settings.qualifiers.is_some_and(|places| won >= places || won + playing <= places);
        let has_ended = playing < tiles.len() as u32 && (playing == 0 || is_filled);
        let is_past_limit = settings.question_limit.is_some_and(|limit| entry.question > limit);
        let answer = match entry.answer {
            Some(AnswerView::Correct { player }) => Some((entry.question, player.id, true)),
            Some(AnswerView::Wrong { player }) => Some((entry.question, player.id, false)),
            Some(AnswerView::Through) => None,
            _ => continue,
        };
        let may_answer = answer.is_none_or(|(_, player, _)| {
            let it = standing(settings, tiles.iter().find(|tile| tile.person.id == player).unwrap(), &counted);
            it.state == PlayerState::Playing && entry.question >= it.free_from_question
        });
        let counts = may_answer && !has_ended && !is_past_limit && settled != entry.question;
        assert_eq!(entry.void.is_none(), counts, "entry {} is {:?}", entry.number, entry.void);
        if counts {
            counted.extend(answer);
            settled = if matches!(answer, Some((.., false))) { settled } else { entry.question };
        }
    }
    counted
}

pub(super) fn check(stage: &Stage) {
    let (settings, tiles) = (stage.quiz().settings(), stage.standings());
    if settings.is_paper() {
        return;
    }
    let counted = counted_answers(stage, &tiles);
    let standings: Vec<_> = tiles.iter().map(|tile| standing(settings, tile, &counted)).collect();
    for (tile, it) in tiles.iter().zip(&standings) {
        let shown = (u32::try_from(tile.points).unwrap(), tile.correct, tile.misses, tile.penalty, tile.state);
        assert_eq!(shown, (it.points, it.correct, it.misses, it.penalty, it.state), "{tile:?}");
    }
    // Between equals the seat decides, unless a tie has been broken.
    let is_by_seat = !super::always::has_standing(stage, "TieBroken");
    for (tiles, pair) in tiles.windows(2).zip(standings.windows(2)) {
        let by_seat = if is_by_seat { tiles[0].seat.cmp(&tiles[1].seat) } else { Ordering::Less };
        assert_eq!(compare(settings, &pair[0], &pair[1]).then(by_seat), Ordering::Less, "{tiles:?}");
    }
    if let (true, Some(places), Some(_)) = (is_by_seat, settings.qualifiers, stage.board().ending) {
        let eligible: Vec<_> = standings.iter().filter(|it| it.state != PlayerState::Lose).collect();
        let line = eligible.get(places as usize - 1..=places as usize);
        let is_tied = line.is_some_and(|pair| compare(settings, pair[0], pair[1]) == Ordering::Equal);
        assert!(stage.status() == Status::Cancelled || is_tied == (stage.status() == Status::Tied));
    }
}
