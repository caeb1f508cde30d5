//! A rule as the facts for its sentences, which the desk and the sheets both word from `rule.ftl`.

use serde::Serialize;
use specta::Type;

use super::{Amount, Counted, MissDoes, OutAt, RankBy, Rule, Scoring, Sets, WinsAt};
use crate::quiz::Settings;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Clause {
    pub kind: ClauseKind,
    pub number: i32,
    /// Numbers in the board's notation, such as `+2` or `1, 2, 3…`.
    pub figures: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum ClauseKind {
    Chosen,
    NByN,
    OddByEven,
    Stages,
    Panels,
    Board,
    Aql,
    Relay,
    Checkpoint,
    Teams,
    Tiers,
    Start,
    Floor,
    Correct,
    CorrectRivals,
    Streak,
    BonusEndsStreak,
    MissSubtracts,
    MissResets,
    MissDivides,
    MissRivals,
    Crosses,
    SitsOut,
    ByMisses,
    ByCorrect,
    Through,
    OthersCorrect,
    OthersWrong,
    SoleBonus,
    WinsAtPoints,
    WinsAtCorrect,
    LastStanding,
    OutAtCrosses,
    OutAtPenalty,
    OutAtPoints,
    LocksAtCrosses,
    RankByPoints,
    RankByCorrect,
    RankByFewerCrosses,
    RankByEarlierCorrect,
    RankByLastedLonger,
    RankByPaperRank,
    RankByEarlierRank,
    RankByPlayOff,
    SetsToWin,
    SetsCarryOver,
    SetsAfresh,
    SetsHidden,
    Set,
    Minutes,
    Questions,
    Qualify,
    Leave,
    MissLeavesOpen,
    OutRanksLast,
    PauseOnWin,
}

#[derive(Default)]
struct Clauses(Vec<Clause>);

impl Settings {
    /// The whole rule, with its sets and options. It is empty for a paper.
    pub fn clauses(&self) -> Vec<Clause> {
        use ClauseKind::*;
        let (Some(rule), mut all) = (self.base_rule(), Clauses::default()) else { return Vec::new() };
        all.count(Teams, self.players_a_team());
        all.scoring(&rule);
        all.answers(&rule);
        all.ends(&rule);
        if self.format.is_some_and(|format| self.preset_rule(format).ties != rule.ties) {
            all.ties(&rule.ties);
        }
        self.sets.iter().for_each(|sets| all.sets(sets, &rule));
        all.plain(MissLeavesOpen, self.miss_leaves_open);
        all.plain(OutRanksLast, self.out_ranks_last && rule.out != OutAt::Never);
        all.plain(PauseOnWin, self.pause_on_win);
        all.0
    }
}

impl Clauses {
    fn scoring(&mut self, rule: &Rule) {
        use ClauseKind::*;
        match rule.scoring {
            Scoring::Sum => {}
            Scoring::Chosen => self.plain(Chosen, true),
            Scoring::NByN => self.number(NByN, rule.win_at),
            Scoring::OddByEven => self.plain(OddByEven, true),
            Scoring::Stages => self.plain(Stages, true),
            Scoring::Panels => self.plain(Panels, true),
            Scoring::Board => self.plain(Board, true),
            Scoring::Aql => self.plain(Aql, true),
            Scoring::Relay => {
                self.add(Relay, 0, Vec::from_iter(rule.legs.iter().map(|leg| leg.quota.to_string())).join(", "));
                let checkpoints = (1..).zip(&rule.legs).filter(|(_, leg)| leg.drops > 0);
                checkpoints.for_each(|(number, leg)| self.add(Checkpoint, number, leg.drops.to_string()));
            }
        }
        (rule.start != 0).then(|| self.number(Start, rule.start));
        rule.floor.into_iter().for_each(|floor| self.number(Floor, floor));
    }

    fn answers(&mut self, rule: &Rule) {
        use ClauseKind::*;
        if rule.adds_up() {
            self.amount(Correct, &rule.correct, rule.counts_answers().into(), signed);
            self.change(Streak, rule.streak_bonus);
            self.plain(BonusEndsStreak, rule.streak_bonus != 0 && rule.bonus_ends_streak);
        }
        self.change(CorrectRivals, rule.correct_rivals);
        self.miss(rule, &rule.miss_by);
        self.change(MissRivals, rule.miss_rivals);
        if rule.has_tiers() {
            self.plain(Tiers, true);
        } else {
            self.amount(Crosses, &rule.crosses, 1, plain);
        }
        self.amount(SitsOut, &rule.sits_out, 0, plain);
        self.change(Through, rule.through);
        if rule.scoring == Scoring::Board {
            self.change(OthersCorrect, rule.others_correct);
            self.change(OthersWrong, rule.others_wrong);
            self.change(SoleBonus, rule.sole_bonus);
        }
    }

    fn miss(&mut self, rule: &Rule, by: &Amount) {
        match rule.miss {
            _ if !rule.adds_up() => {}
            MissDoes::Subtract => self.amount(ClauseKind::MissSubtracts, by, 0, |loss| signed(-loss)),
            MissDoes::Reset => self.number(ClauseKind::MissResets, rule.start),
            MissDoes::Divide => self.amount(ClauseKind::MissDivides, by, 1, plain),
        }
    }

    fn ends(&mut self, rule: &Rule) {
        use ClauseKind::*;
        let win = match rule.win {
            WinsAt::Points if rule.counts_answers() => Some(WinsAtCorrect),
            WinsAt::Points => Some(WinsAtPoints),
            WinsAt::Correct => Some(WinsAtCorrect),
            WinsAt::LastStanding => Some(LastStanding),
            WinsAt::Never => None,
        };
        win.into_iter().for_each(|kind| self.number(kind, rule.goal()));
        match rule.out {
            OutAt::Crosses if rule.scoring == Scoring::Aql => self.number(LocksAtCrosses, rule.out_at),
            OutAt::Crosses if rule.has_tiers() => self.number(OutAtPenalty, rule.out_at),
            OutAt::Crosses => self.number(OutAtCrosses, rule.out_at),
            OutAt::Points => self.number(OutAtPoints, rule.out_at),
            OutAt::Never => {}
        }
    }

    fn ties(&mut self, order: &[RankBy]) {
        use ClauseKind::*;
        for (number, key) in (1..).zip(order) {
            let kind = match key {
                RankBy::Points => RankByPoints,
                RankBy::Correct => RankByCorrect,
                RankBy::FewerCrosses => RankByFewerCrosses,
                RankBy::EarlierCorrect => RankByEarlierCorrect,
                RankBy::LastedLonger => RankByLastedLonger,
                RankBy::PaperRank => RankByPaperRank,
                RankBy::EarlierRank => RankByEarlierRank,
                RankBy::PlayOff => RankByPlayOff,
            };
            self.number(kind, number);
        }
    }

    fn sets(&mut self, sets: &Sets, base: &Rule) {
        use ClauseKind::*;
        self.count(SetsToWin, sets.to_win);
        self.plain(if sets.carry_over { SetsCarryOver } else { SetsAfresh }, true);
        self.plain(SetsHidden, sets.hidden);
        for (number, set) in
            (1..).zip(&sets.list).filter(|(_, set)| **set != Default::default() || sets.to_win.is_none())
        {
            self.number(Set, number);
            self.count(Minutes, set.minutes);
            self.count(Questions, set.questions);
            set.correct.iter().for_each(|gain| self.amount(Correct, gain, i32::MIN, signed));
            set.miss_by.iter().for_each(|by| self.miss(base, by));
            set.sits_out.iter().for_each(|questions| self.amount(SitsOut, questions, i32::MIN, plain));
            set.win_at.or(set.out_at).map(|_| set.applied_to(base.clone())).iter().for_each(|rule| self.ends(rule));
            self.count(Qualify, Some(set.qualify).filter(|&count| count > 0 && sets.to_win.is_none()));
            self.count(Leave, Some(set.leave).filter(|&count| count > 0));
        }
    }

    /// Nothing is said of an amount that is `usual`.
    fn amount(&mut self, kind: ClauseKind, amount: &Amount, usual: i32, write: fn(i32) -> String) {
        match amount {
            Amount::Fixed(number) if *number == usual => {}
            Amount::Fixed(number) => self.add(kind, *number, write(*number)),
            Amount::Listed { list, by, rising } => {
                let more = list.last().into_iter().flat_map(|&last| [last + 1, last + 2]).filter(|_| *rising);
                self.add(
                    kind,
                    0,
                    format!("{}…", Vec::from_iter(list.iter().copied().chain(more).map(write)).join(", ")),
                );
                self.plain(if *by == Counted::Misses { ClauseKind::ByMisses } else { ClauseKind::ByCorrect }, true);
            }
        }
    }

    fn change(&mut self, kind: ClauseKind, change: i32) {
        self.amount(kind, &change.into(), 0, signed);
    }

    fn count(&mut self, kind: ClauseKind, count: Option<u32>) {
        count.into_iter().for_each(|count| self.number(kind, count as i32));
    }

    fn plain(&mut self, kind: ClauseKind, applies: bool) {
        if applies {
            self.number(kind, 0);
        }
    }

    fn number(&mut self, kind: ClauseKind, number: i32) {
        self.add(kind, number, plain(number));
    }

    fn add(&mut self, kind: ClauseKind, number: i32, figures: String) {
        self.0.push(Clause { kind, number, figures });
    }
}

fn plain(number: i32) -> String {
    number.to_string().replace('-', "−")
}

fn signed(number: i32) -> String {
    format!("{number:+}").replace('-', "−")
}
