//! A quiz's ranking for a spreadsheet.

use gyoji_rules::quiz::Format;

use crate::formula_guard::guard;
use crate::results_csv::csv_file;
use crate::{Language, Round};

/// Written as [`crate::results_csv`] is. A paper has its score and tie-break in place of the answers.
pub fn ranking_csv(round: &Round, language: Language) -> Vec<u8> {
    let (words, is_paper) = (language.words(), round.settings.format == Format::Paper);
    let quiz = &words.quiz;
    csv_file(|writer| {
        let shared = [words.rank, words.name, words.affiliation, quiz.qualified];
        if is_paper {
            writer.serialize((shared, quiz.score, quiz.tie_break))
        } else {
            writer.serialize((shared, quiz.result, quiz.points, quiz.correct, quiz.wrong, quiz.penalty))
        }?;
        round.standings.iter().try_for_each(|tile| {
            let qualified = tile.qualifies.then_some(quiz.yes);
            let shared = (tile.rank, guard(&tile.person.name), guard(&tile.affiliation), qualified);
            if is_paper {
                writer.serialize((shared, tile.mark.map(|mark| mark.score), tile.mark.and_then(|mark| mark.tie_break)))
            } else {
                writer.serialize((shared, &tile.main_line, tile.points, tile.correct, tile.misses, tile.penalty))
            }
        })
    })
}
