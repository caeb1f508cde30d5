use gyoji_rules::quiz::{Format, PaperTieBreak, Settings};

use super::QuizWords;
use crate::Round;
use crate::figures::grouped;
use crate::quiz::tie_break_text;

pub(in crate::words) const WORDS: QuizWords = QuizWords {
    players: "Players",
    questions: "Questions",
    qualifiers: "To qualify",
    rule,
    not_started_notice: "This round has not started.",
    tied_notice: "There is a tie on the qualifying line. These results are not final.",
    cancelled_notice: "This round was cancelled.",
    result: "Result",
    correct: "Correct",
    wrong: "Wrong",
    penalty: "Penalty",
    points: "Points",

    place: "Place",
    qualified: "Qualified",
    yes: "Yes",
    score: "Score",
    tie_break: "Tie-break",
    rates_by_tier: "Share of answers correct, by tier",
    tiers: ["At 0 correct", "At 1–2", "At 3–5", "At 6 or more"],
    everyone: "Everyone",

    score_sheet: "Score sheet",
    legend: "○ correct   × wrong   ( ) void after a correction. A box marks the answer that won, or put a player out.",
    seats: |first, last| format!("Seats {first}–{last}"),
    bands_note: "Each group of seats lists the questions that it answered. The first also has those that nobody did.",
    question: "No.",
    notes: "Notes",
    through: "Through",
    void: "Void",
    removed: "Removed",
    amended: "Amended",
    sudden_death: "Sudden death",
    finished_at: "Won or out at",
};

fn rule(Round { settings, goal, .. }: &Round) -> String {
    let Settings { win_point: win, lose_point: lose, .. } = *settings;
    let format = match settings.format {
        Format::Swedish10 => format!(
            "Swedish10: {win} correct to win, and out at a penalty of {lose}. A miss costs 1 to 4, by correct answers so far."
        ),
        Format::RightWrong => format!("{win}○{lose}×: {win} correct to win, and out at miss {lose}."),
        Format::Streak => format!(
            "{win}○{lose}× with streaks: {win}pt to win, and out at miss {lose}. A correct answer on a streak is worth 2{}.",
            if settings.double_ends_streak { ", and ends it" } else { "" }
        ),
        Format::UpDown => format!("Up-down: {win}pt to win, and out at miss {lose}. A miss resets the score to 0."),
        Format::NByN => {
            format!("{win} by {win}: correct × ({win} – misses) must reach {}. Out at miss {lose}.", grouped(*goal))
        }
        Format::Freeze => format!("Freeze: {win} correct to win. The k-th miss sits the player out for k questions."),
        Format::Divide => {
            format!("Divide: from 10pt, {win}pt to win. Correct adds 10, and the k-th miss divides by k.")
        }
        Format::Paper => return paper_rule(settings.paper_tie_break),
    };
    let options = [
        settings.miss_leaves_open.then(|| "A miss leaves the question open.".to_owned()),
        settings.out_ranks_last.then(|| "Those who are out rank last.".to_owned()),
        settings.question_limit.map(|limit| format!("Question limit: {limit}.")),
        settings.time_limit_minutes.map(|minutes| format!("Time limit: {minutes} min.")),
    ];
    options.into_iter().flatten().fold(format, |rule, option| format!("{rule} {option}"))
}

fn paper_rule(tie_break: PaperTieBreak) -> String {
    let better = match tie_break {
        PaperTieBreak::Higher => "the higher tie-break".to_owned(),
        PaperTieBreak::Lower => "the lower tie-break".to_owned(),
        PaperTieBreak::Nearest { to } => format!("the tie-break nearest to {}", tie_break_text(to)),
    };
    format!("Written paper: the higher score ranks first, and then {better}.")
}
