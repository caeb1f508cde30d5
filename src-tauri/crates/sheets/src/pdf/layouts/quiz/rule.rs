//! A round's rule, in sentences.

use gyoji_rules::quiz::PaperTieBreak;
use gyoji_words::Words;
use gyoji_words::messages::quiz_sheets;

use crate::Round;

pub(super) fn rule(Round { settings, .. }: &Round, words: &Words) -> String {
    if settings.is_paper() {
        let more = settings.more_tie_breaks.iter().map(|&tie_break| next_tie_break(tie_break, words));
        return words.sentences([paper_rule(settings.paper_tie_break, words)].into_iter().chain(more));
    }
    let limits = [
        settings.question_limit.map(|count| words.say(quiz_sheets::QuestionLimit { count: count.into() })),
        settings.time_limit_minutes.map(|minutes| words.say(quiz_sheets::TimeLimit { minutes: minutes.into() })),
    ];
    let rule = words
        .sentences(settings.clauses().iter().map(|clause| words.clause(clause)).chain(limits.into_iter().flatten()));
    words.say(quiz_sheets::Rule { format: &words.format_title(settings), rule: &rule })
}

fn paper_rule(tie_break: PaperTieBreak, words: &Words) -> String {
    match tie_break {
        PaperTieBreak::Higher => words.say(quiz_sheets::RULE_PAPER_HIGHER),
        PaperTieBreak::Lower => words.say(quiz_sheets::RULE_PAPER_LOWER),
        PaperTieBreak::Nearest { to } => words.say(quiz_sheets::RulePaperNearest { to: &words.figures.exact(to) }),
    }
}

fn next_tie_break(tie_break: PaperTieBreak, words: &Words) -> String {
    match tie_break {
        PaperTieBreak::Higher => words.say(quiz_sheets::THEN_HIGHER),
        PaperTieBreak::Lower => words.say(quiz_sheets::THEN_LOWER),
        PaperTieBreak::Nearest { to } => words.say(quiz_sheets::ThenNearest { to: &words.figures.exact(to) }),
    }
}
