//! Random settings and commands: mostly what a scorer would do, and now and then what nobody should.

use rand::RngExt;
use rand::rngs::StdRng;

use crate::quiz::stage::*;

pub(super) fn pick<T, const N: usize>(rng: &mut StdRng, choices: [T; N]) -> T {
    choices.into_iter().nth(rng.random_range(0..N)).unwrap()
}

/// Up to `max`, or rarely an extreme.
fn number(rng: &mut StdRng, max: u32) -> u32 {
    if rng.random_ratio(1, 25) { pick(rng, [0, 1_000, 1_001, u32::MAX]) } else { rng.random_range(1..=max.max(1)) }
}

fn maybe(rng: &mut StdRng, chance: f64, max: u32) -> Option<u32> {
    rng.random_bool(chance).then(|| number(rng, max))
}

fn settings(rng: &mut StdRng, format: Option<Format>) -> Settings {
    let (win_most, lose_most) = match format {
        Some(Format::Swedish10) => (9, 12),
        Some(Format::Divide) => (60, 3),
        _ => (5, 3),
    };
    let nearest = PaperTieBreak::Nearest { to: pick(rng, [2, 2, -999_999_999_999_999, i64::MIN]).into() };
    Settings {
        format,
        win_point: number(rng, win_most),
        lose_point: number(rng, lose_most),
        double_ends_streak: rng.random(),
        miss_leaves_open: rng.random_bool(0.4),
        out_ranks_last: rng.random(),
        qualifiers: maybe(rng, 0.75, 4),
        question_limit: maybe(rng, 0.3, 20),
        time_limit_minutes: maybe(rng, 0.4, 2),
        show_questions: rng.random_bool(0.9),
        share_questions: rng.random(),
        advice_accuracy: maybe(rng, 0.2, 99),
        paper_tie_break: pick(rng, [PaperTieBreak::Higher, PaperTieBreak::Lower, nearest]),
        ..Settings::paper()
    }
}

pub(super) fn setup(rng: &mut StdRng, format: Option<Format>) -> Setup {
    let settings = std::iter::repeat_with(|| settings(rng, format)).find(|it| it.validate().is_ok()).unwrap();
    let field = players(rng.random_range(2..=6));
    let seeds = field.into_iter().map(|player| Seed::new(player, rng.random_range(1..=4))).collect();
    Setup { seeds, question_set: rng.random_bool(0.7).then_some(SET), ..settings.into() }
}

pub(super) fn command(rng: &mut StdRng, stage: &Stage) -> Command {
    let [player, other] = [(); 2].map(|()| PlayerId(rng.random_range(1..=7)));
    let (correct, wrong) = (Verdict::Correct { player }, Verdict::Wrong { player });
    let answer = pick(rng, [&correct, &correct, &correct, &wrong, &wrong, &Verdict::Through]).clone();
    let (board, entries) = (stage.desk().board, stage.quiz().entries(&Numbers).len() as u32);
    let entry = if rng.random_bool(0.3) { entries } else { number(rng, entries) };
    let span = pick(rng, [seconds(4), minutes(1), Span(-30_000), Span(i64::MAX), Span(i64::MIN)]);
    let is_paper = board.rule.is_none();
    let is_sensible = rng.random_bool(0.6);
    match (board.status, rng.random_range(0..26)) {
        _ if is_sensible && board.awaits_last_question => pick(rng, [AllowLastQuestion, End]),
        (Status::Registering, _) if is_sensible => Start,
        (Status::Running, _) if is_sensible && is_paper => mark(rng, player),
        (Status::Running | Status::SuddenDeath, _) if is_sensible => QuizCommand::from(answer),
        (Status::Tied | Status::SuddenDeath, 0..12) => {
            let tie = board.tie.unwrap();
            let chosen: Vec<_> = tie.players.iter().rev().take(tie.places as usize).map(|person| person.id).collect();
            pick(rng, [SUDDEN_DEATH, SUDDEN_DEATH, SUDDEN_DEATH, EARLIER_RANK, by_hand(&chosen), by_hand(&[player])])
        }
        (_, 0) => RegisterList { players: vec![player] },
        (_, 1) => Unregister { player },
        (_, 2) => MoveSeat { player, seat: number(rng, 7) },
        (_, 3) => SetHeadStart { player, points: number(rng, 3) },
        (_, 4) => UseQuestions {
            set: maybe(rng, 0.8, 2).map(QuestionSetId),
            row: maybe(rng, 0.5, 20).and_then(|row| std::num::NonZero::new(row.saturating_add(1))),
        },
        (_, 5) => SkipQuestion,
        (_, 6) => pick(rng, [Pause, Resume, Resume]),
        (_, 7) => pick(rng, [AdjustTime { by: span }, GiveBack { gap: span }]),
        (_, 8) => AllowLastQuestion,
        (_, 9 | 10) => pick(rng, [End, End, End, Reopen, Reopen, Reopen, Cancel]),
        (_, 11) => ChangeQualifiers { add: pick(rng, [Some(player), None]), remove: pick(rng, [Some(other), None]) },
        (_, 12) => {
            let format =
                if rng.random_bool(0.8) { stage.quiz().settings().format } else { pick(rng, super::model::FORMATS) };
            ChangeSettings { settings: settings(rng, format).into() }
        }
        (_, 13) => mark(rng, player),
        (_, 14) => ResetOrder,
        (_, 15..19) if is_paper => Reorder { player, rank: number(rng, 7) },
        (_, 15..23) => (rng.random_bool(0.8).then_some(answer))
            .map_or(RemoveEntry { entry }, |answer| AmendEntry { entry, answer }),
        _ => QuizCommand::from(answer),
    }
}

fn mark(rng: &mut StdRng, player: PlayerId) -> Command {
    let tie_break = pick(rng, ["", "", "1", "3", "2.25", "-0.000000000000001", "999999999999999", "1000000000000000"]);
    let mark = Mark::new(pick(rng, [-1, 5, 5, 5, 9, i32::MAX]), TieBreakValue::parse(tie_break));
    EnterMarks {
        players: vec![MarkedPaper::new(player, rng.random_bool(0.9).then_some(mark))],
        tie_break: rng.random_bool(0.1).then_some(PaperTieBreak::Lower),
    }
}
