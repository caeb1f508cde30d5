//! The parts of a board that only some rounds have: a rule, teams, sets and panels.

use serde::Serialize;
use specta::Type;

use super::Face;
use crate::quiz::round::{Round, Seat};
use crate::quiz::{Format, MissDoes, OutAt, PanelStep, PlayerState, Rule, Scoring, SetPhase, WinsAt};
use crate::{Names, Person, PlayerId, count};

/// As much of the present rule as a header says, and what its tiles need to show.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct RuleView {
    pub format: Format,
    /// The format's name and numbers no longer say what is played.
    pub is_house_rule: bool,
    pub win_point: u32,
    pub lose_point: u32,
    pub scoring: Scoring,
    pub win: WinsAt,
    pub goal: i32,
    pub out: OutAt,
    pub out_at: i32,
    /// The points are a count of correct answers.
    pub counts_answers: bool,
    /// What a correct answer and a miss add, where a miss subtracts and neither varies.
    pub stakes: Option<(i32, i32)>,
    pub has_tiers: bool,
    /// What a miss costs cannot be read off the header.
    pub shows_cost: bool,
    /// The misses that a player can survive cannot be read off their ×.
    pub shows_spare: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct TeamView {
    /// From 1.
    pub number: u32,
    /// The id that stands for it in a tie.
    pub id: PlayerId,
    /// As it was given, or else the affiliation that only its members share, or else its first member's name.
    pub name: String,
    pub face: Face,
    pub points: i32,
    pub state: PlayerState,
    pub sets_won: u32,
    pub leg: Option<LegView>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct LegView {
    /// From 1.
    pub number: u32,
    pub of: u32,
    /// The correct answers that it still takes.
    pub to_go: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct SetView {
    /// From 1.
    pub number: u32,
    /// `None` where they go on until someone has taken enough.
    pub of: Option<u32>,
    pub to_win: Option<u32>,
    pub phase: SetPhase,
    /// The room is not being shown the scores.
    pub is_hidden: bool,
    /// The play-off is about who stays, and not about who leads.
    pub is_about_staying: bool,
    pub taker: Option<Person>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct PanelsView {
    /// The seat that holds each, row by row.
    pub seats: Vec<Option<u32>>,
    pub awaited: Option<(Person, PanelStep)>,
    /// The numbers that may be named now.
    pub allowed: Vec<u32>,
}

impl Round {
    pub(super) fn rule_view(&self) -> Option<RuleView> {
        let (settings, rule) = (&self.settings, &*self.rule);
        let cost_varies = [&rule.crosses, &rule.sits_out, &rule.miss_by].iter().any(|amount| amount.fixed().is_none());
        let stakes = rule.correct.fixed().zip(rule.miss_by.fixed().map(|loss| -loss));
        Some(RuleView {
            format: settings.format?,
            is_house_rule: settings.has_house_rule()
                || self.present_set().is_some_and(|set| set.win_at.or(set.out_at).is_some()),
            win_point: settings.win_point,
            lose_point: settings.lose_point,
            scoring: rule.scoring,
            win: rule.win,
            goal: rule.goal(),
            out: rule.out,
            out_at: rule.out_at,
            counts_answers: rule.counts_answers(),
            stakes: stakes.filter(|&(gain, _)| {
                gain != 0
                    && matches!(rule.scoring, Scoring::Sum | Scoring::Board)
                    && rule.miss == MissDoes::Subtract
                    && rule.miss_changes_points()
            }),
            has_tiers: rule.has_tiers(),
            shows_cost: cost_varies || matches!(rule.scoring, Scoring::NByN | Scoring::Stages),
            shows_spare: rule.out == OutAt::Points || (rule.out == OutAt::Crosses && !rule.crosses.is(1)),
        })
    }

    pub(super) fn team_views(&self, names: &dyn Names) -> Vec<TeamView> {
        // A team's tally has totals, and none of the factors or stages that its members' have.
        let rule = Rule {
            scoring: if self.rule.adds_up() && self.rule.scoring != Scoring::Chosen {
                self.rule.scoring
            } else {
                Scoring::Board
            },
            ..(*self.rule).clone()
        };
        let views = self.teams.iter().map(|team| {
            let mut face = team.tally.face(&rule);
            if rule.scoring == Scoring::Aql {
                face.detail = if team.tally.is_in_play() { String::new() } else { team.tally.score.points.to_string() };
            }
            TeamView {
                number: team.team.unwrap_or(0),
                id: team.player,
                name: self.name_of(team.player, names).name,
                face,
                points: team.tally.score.points,
                state: team.tally.score.state,
                sets_won: team.tally.sets_won,
                leg: self.leg_view(team),
            }
        });
        views.collect()
    }

    fn leg_view(&self, team: &Seat) -> Option<LegView> {
        let leg = self.leg_of(team.side);
        let end = self.rule.leg_ends().nth(leg).filter(|_| self.rule.scoring == Scoring::Relay)?;
        Some(LegView {
            number: count(leg + 1),
            of: count(self.rule.legs.len()),
            to_go: (end - team.tally.score.points).max(0).unsigned_abs(),
        })
    }

    /// A competitor: the player with this id, or the team that goes by it.
    pub(super) fn name_of(&self, id: PlayerId, names: &dyn Names) -> Person {
        let Some(team) = self.teams.iter().find(|team| team.player == id) else { return names.person(id) };
        let first = self.members(team.side).next().map_or(id, |seat| seat.player);
        let affiliation = Some(names.affiliation(first)).filter(|shared| {
            !shared.is_empty()
                && self.seats.iter().all(|seat| (names.affiliation(seat.player) == *shared) == (seat.side == team.side))
        });
        let given = team.team.and_then(|number| self.team_names.get(&number)).cloned();
        Person { id, name: given.or(affiliation).unwrap_or_else(|| names.person(first).name) }
    }

    pub(super) fn set_view(&self, is_over: bool, names: &dyn Names) -> Option<SetView> {
        let (sets, set) = (self.settings.sets.as_ref().filter(|_| !self.settings.is_paper())?, &self.set);
        Some(SetView {
            number: set.number,
            of: sets.to_win.is_none().then(|| count(sets.list.len())),
            to_win: sets.to_win,
            phase: set.phase,
            is_hidden: sets.hidden && set.phase == SetPhase::Playing && self.started_at.is_some() && !is_over,
            is_about_staying: set.has_leaders,
            taker: set.taker.map(|id| self.name_of(id, names)),
        })
    }

    pub(super) fn panels_view(&self, names: &dyn Names) -> Option<PanelsView> {
        (self.rule.scoring == Scoring::Panels).then(|| PanelsView {
            seats: self.panels.owners.iter().map(|owner| Some(count(self.index_of((*owner)?)? + 1))).collect(),
            awaited: self.panels.awaited.map(|(player, step)| (names.person(player), step)),
            allowed: self.panels.allowed(),
        })
    }
}
