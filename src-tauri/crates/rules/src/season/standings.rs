//! Adding a season's games up.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;
use specta::Type;

use super::{Points, PointsRule};
use crate::{PlayerId, count};

/// What one game gave one player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct SeasonScore {
    /// The game's number in the season, from 1.
    pub number: u32,
    pub place: u32,
    pub tied: bool,
    pub points: Points,
    /// It is not among the player's best, and is left out of the total.
    pub dropped: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct SeasonStanding {
    pub player: PlayerId,
    /// Players with equal points have the same rank.
    pub rank: u32,
    /// Ranks gained by the latest game. `None` for someone who had played none before it.
    pub movement: Option<i32>,
    pub points: Points,
    /// This counts dropped games too, as does `wins`.
    pub games: u32,
    pub wins: u32,
}

/// Best first, each with the player's scores in order. `games` are each player's place, in the order of play.
pub fn standings(rule: &PointsRule, games: &[Vec<(PlayerId, u32)>]) -> Vec<(SeasonStanding, Vec<SeasonScore>)> {
    let mut cards: BTreeMap<PlayerId, Vec<SeasonScore>> = BTreeMap::new();
    for (number, places) in (1..).zip(games) {
        for (player, score) in scores(rule, number, places) {
            cards.entry(player).or_default().push(score);
        }
    }
    let earlier = totals(rule, &mut cards, count(games.len()).saturating_sub(1));
    let latest = totals(rule, &mut cards, count(games.len()));
    let (earlier_ranks, ranks) = (ranks(&earlier), ranks(&latest));

    let rows = cards.into_iter().map(|(player, scores)| {
        let rank = ranks[&player];
        let standing = SeasonStanding {
            player,
            rank,
            movement: earlier_ranks.get(&player).map(|earlier| earlier.cast_signed() - rank.cast_signed()),
            points: latest[&player],
            games: count(scores.len()),
            wins: count(scores.iter().filter(|score| score.place == 1).count()),
        };
        (standing, scores)
    });
    let mut rows: Vec<_> = rows.collect();
    rows.sort_by_key(|(standing, _)| standing.rank);
    rows
}

fn scores(rule: &PointsRule, number: u32, places: &[(PlayerId, u32)]) -> Vec<(PlayerId, SeasonScore)> {
    let mut places = places.to_vec();
    places.sort_by_key(|&(_, place)| place);
    let mut scores = Vec::new();
    for tie in places.chunk_by(|one, other| one.1 == other.1) {
        let ahead = count(scores.len());
        let points = rule.shared(ahead + 1..=ahead + count(tie.len()), count(places.len()));
        let score = SeasonScore { number, place: ahead + 1, tied: tie.len() > 1, points, dropped: false };
        scores.extend(tie.iter().map(|&(player, _)| (player, score)));
    }
    scores
}

/// The standings after game `through`. It marks the scores that were dropped by then.
fn totals(
    rule: &PointsRule,
    cards: &mut BTreeMap<PlayerId, Vec<SeasonScore>>,
    through: u32,
) -> BTreeMap<PlayerId, Points> {
    let totals = cards.iter_mut().filter_map(|(&player, scores)| {
        let mut played: Vec<_> = scores.iter_mut().filter(|score| score.number <= through).collect();
        // The sort is stable, so of two equal scores the later is dropped.
        played.sort_by_key(|score| Reverse(score.points));
        for (better, score) in (0..).zip(&mut played) {
            score.dropped = rule.best.is_some_and(|best| better >= best);
        }
        let counted = played.iter().filter(|score| !score.dropped).map(|score| score.points);
        (!played.is_empty()).then_some((player, counted.sum::<Points>()))
    });
    totals.collect()
}

fn ranks(totals: &BTreeMap<PlayerId, Points>) -> BTreeMap<PlayerId, u32> {
    let mut best_first: Vec<Points> = totals.values().copied().collect();
    best_first.sort_unstable_by_key(|&points| Reverse(points));
    let rank = |points: Points| count(best_first.partition_point(|&other| other > points)) + 1;
    totals.iter().map(|(&player, &points)| (player, rank(points))).collect()
}
