//! A score sheet at its largest.

use gyoji_rules::quiz::{Answer, Context, Format, OtherRounds, Quiz, QuizCommand, Settings};
use gyoji_rules::{Game, Instant, Names, Person, PlayerId, Replay};
use gyoji_sheets::{Round, ScoreSheet, Sheet};
use gyoji_words::Language;

use crate::fixtures::{japanese, print};
use crate::poppler::{self, assert_contains};

struct NamedBy(fn(u32) -> String);

impl Names for NamedBy {
    fn person(&self, id: PlayerId) -> Person {
        Person { id, name: self.0(id.0) }
    }
}

/// The players answer in turn, and nobody finishes.
fn sheet(players: u32, questions: u32, names: &NamedBy) -> ScoreSheet {
    let (settings, now) = (Settings { win_point: 1_000, ..Settings::of(Format::Swedish10) }, Instant(0));
    let mut quiz = Quiz::begin(&settings.clone().into());
    let opening = [QuizCommand::RegisterList { players: (1..=players).map(PlayerId).collect() }, QuizCommand::Start];
    let answers = (0..questions).map(|it| Answer::Correct { player: PlayerId(it % players + 1) });
    for command in opening.into_iter().chain(answers.map(QuizCommand::from)) {
        let events = quiz.decide(&command, Context { now, others: &OtherRounds::default() }).unwrap();
        quiz.apply(&events, now);
    }
    let standings = quiz.standings(names, now);
    ScoreSheet {
        round: Round { contest: None, settings, status: quiz.status(now), teams: Vec::new(), questions, standings },
        entries: quiz.entries(names).collect(),
        answers: (1..=questions).map(|number| (number, format!("Answer{number:04}"))).collect(),
    }
}

#[test]
fn two_hundred_players_and_two_thousand_questions_are_each_printed_once_on_few_pages() {
    let sheet = sheet(200, 2_000, &NamedBy(|id| format!("Player{id:03}")));
    let pages = poppler::pages(&print(&Sheet::ScoreSheet(sheet), Language::english()));
    assert!(pages.len() < 60, "{} pages", pages.len());
    assert!(pages.iter().all(|page| page.contains("Player") && page.contains("Notes")));
    let text = pages.join("\n");
    assert_contains(&text, "Seats 193–200");
    assert!((1..=2_000).all(|number| text.matches(&format!("\n{number} ○ Answer{number:04}\n")).count() == 1));
}

#[test]
fn the_longest_names_and_answers_are_cut_short_inside_the_margins() {
    for players in [1, 16] {
        let mut sheet = sheet(players, 3, &NamedBy(|_| "髙".repeat(100)));
        sheet.answers.insert(2, "答".repeat(1_000));
        let pdf = print(&Sheet::ScoreSheet(sheet), japanese());
        assert_eq!(poppler::text(&pdf).matches('…').count(), players as usize + 1);
        assert!(pdf.missing_characters.is_empty());
        assert!(poppler::word_boxes(&pdf).iter().flatten().all(|word| word.left > 41.0 && word.right < 554.0));
    }
}
