//! A round's rule, in sentences.

use gyoji_rules::quiz::{Format, PaperTieBreak};
use gyoji_words::Words;
use gyoji_words::messages::quiz_sheets;

use crate::Round;

pub(super) fn rule(Round { settings, goal, .. }: &Round, words: &Words) -> String {
    let (win, lose) = (settings.win_point.into(), settings.lose_point.into());
    let format = match settings.format {
        Format::Swedish10 => words.say(quiz_sheets::RuleSwedish10 { win, lose }),
        Format::RightWrong => words.say(quiz_sheets::RuleRightWrong { win, lose }),
        Format::Streak if settings.double_ends_streak => words.say(quiz_sheets::RuleStreakThatEnds { win, lose }),
        Format::Streak => words.say(quiz_sheets::RuleStreak { win, lose }),
        Format::UpDown => words.say(quiz_sheets::RuleUpDown { win, lose }),
        Format::NByN => words.say(quiz_sheets::RuleNByN { win, lose, goal: (*goal).into() }),
        Format::Freeze => words.say(quiz_sheets::RuleFreeze { win }),
        Format::Divide => words.say(quiz_sheets::RuleDivide { win }),
        Format::Paper => return paper_rule(settings.paper_tie_break, words),
    };
    let sentences = [
        Some(format),
        settings.miss_leaves_open.then(|| words.say(quiz_sheets::MISS_LEAVES_OPEN)),
        settings.out_ranks_last.then(|| words.say(quiz_sheets::OUT_RANKS_LAST)),
        settings.question_limit.map(|count| words.say(quiz_sheets::QuestionLimit { count: count.into() })),
        settings.time_limit_minutes.map(|minutes| words.say(quiz_sheets::TimeLimit { minutes: minutes.into() })),
    ];
    words.sentences(sentences.into_iter().flatten())
}

fn paper_rule(tie_break: PaperTieBreak, words: &Words) -> String {
    match tie_break {
        PaperTieBreak::Higher => words.say(quiz_sheets::RULE_PAPER_HIGHER),
        PaperTieBreak::Lower => words.say(quiz_sheets::RULE_PAPER_LOWER),
        PaperTieBreak::Nearest { to } => words.say(quiz_sheets::RulePaperNearest { to: &words.figures.exact(to) }),
    }
}
