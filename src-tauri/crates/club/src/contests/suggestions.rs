//! What is suggested for a contest's next round, wherever the director has not chosen.

use std::collections::HashSet;

use gyoji_rules::PlayerId;
use gyoji_rules::quiz::{Status, Take};
use gyoji_store::GameId;
use serde::{Deserialize, Serialize};
use specta::Type;

use super::{Contest, ContestRound};

/// One row of buzzers, and few enough for each player to have a key.
const USUAL_GROUP: u32 = 12;
/// One player in this many goes through from a group.
const PLAYERS_FOR_A_QUALIFIER: u32 = 3;

/// What the director has chosen so far.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize, Type)]
pub struct NextRoundChoices {
    pub sources: Vec<GameId>,
    pub take: Option<Take>,
    pub groups: Option<u32>,
    pub bands: Vec<HeadStartBand>,
    pub players_a_team: Option<u32>,
}

/// A head start for the ranks after the band before, down to `through`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Type)]
pub struct HeadStartBand {
    pub through: u32,
    pub points: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct SuggestedRound {
    pub name: RoundName,
    pub take: Take,
    pub groups: u32,
    /// From each group. `None` if a group would have one player or none.
    pub qualifiers: Option<u32>,
    /// By rank.
    pub head_starts: Vec<u32>,
}

/// The desk puts it into the director's language.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum RoundName {
    Numbered { number: u32 },
    SecondChance,
    Final,
}

impl Contest {
    pub fn suggest_next_round(&self, choices: &NextRoundChoices) -> SuggestedRound {
        let sources = || self.rounds_among(&choices.sources);
        let has_qualifiers = sources().any(|round| !round.qualifiers.is_empty());
        let take = choices.take.unwrap_or(if has_qualifiers { Take::Qualifiers } else { Take::Everyone });
        let players = sources().flat_map(|round| round.players_for(take)).collect::<HashSet<_>>().len() as u32;
        let team = choices.players_a_team.unwrap_or(1).max(1);
        let competitors = players.div_ceil(team);
        let groups = choices.groups.unwrap_or(competitors.div_ceil((USUAL_GROUP / team).max(2)).max(1));

        let is_final =
            groups == 1 && take == Take::Qualifiers && self.has_buzzers_among(&choices.sources) && !self.has_final();
        let name = match take {
            _ if is_final => RoundName::Final,
            Take::Others => RoundName::SecondChance,
            _ => RoundName::Numbered { number: stage_after(&choices.sources, &self.rounds) },
        };
        let smallest_group = competitors / groups.max(1);
        let qualifiers = if is_final { 1 } else { (smallest_group / PLAYERS_FOR_A_QUALIFIER).max(1) };
        let head_start = |rank| choices.bands.iter().find(|band| rank <= band.through).map_or(0, |band| band.points);
        SuggestedRound {
            name,
            take,
            groups,
            qualifiers: (smallest_group > 1).then_some(qualifiers),
            head_starts: (1..=players).map(head_start).collect(),
        }
    }

    /// A final is a single group of the qualifiers from buzzer rounds, who play for one place.
    fn has_final(&self) -> bool {
        let not_cancelled = self.rounds.iter().filter(|round| round.listing.status != Status::Cancelled);
        let of_qualifiers = not_cancelled.filter(|round| round.take == Some(Take::Qualifiers));
        of_qualifiers.clone().any(|round| {
            let groups = of_qualifiers.clone().filter(|other| other.sources == round.sources).count();
            groups == 1 && round.listing.qualifiers == Some(1) && self.has_buzzers_among(&round.sources)
        })
    }

    fn has_buzzers_among(&self, ids: &[GameId]) -> bool {
        self.rounds_among(ids).any(|round| round.listing.format.is_some())
    }

    fn rounds_among(&self, ids: &[GameId]) -> impl Iterator<Item = &ContestRound> {
        self.rounds.iter().filter(|round| ids.contains(&round.id))
    }
}

impl ContestRound {
    fn players_for(&self, take: Take) -> impl Iterator<Item = PlayerId> {
        self.listing.players.iter().copied().filter(move |&player| {
            let qualifies = self.qualifiers.iter().any(|person| person.id == player);
            take == Take::Everyone || qualifies == (take == Take::Qualifiers)
        })
    }
}

/// A round's stage is one after the latest stage that it draws on, and 1 if it draws on none.
pub(super) fn stage_after(sources: &[GameId], rounds: &[ContestRound]) -> u32 {
    rounds.iter().filter(|round| sources.contains(&round.id)).map(|round| round.stage).max().unwrap_or(0) + 1
}
