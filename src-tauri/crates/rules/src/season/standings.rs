//! Adding a season's games up.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use serde::Serialize;
use specta::Type;

use super::rule::Scorer;
use super::{NoValue, PlayerFacts, Points, PointsRule, SeasonNight};
use crate::{PlayerId, Refusal, count};

/// What one game gave one player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct SeasonScore {
    /// The game's number in the season, from 1.
    pub number: u32,
    pub place: u32,
    pub tied: bool,
    pub facts: PlayerFacts,
    /// Before the game's weight.
    pub unweighted: Points,
    pub points: Points,
    /// It is not among the player's best, and is left out of the total.
    pub dropped: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct SeasonStanding {
    pub player: PlayerId,
    /// Players with equal points have the same rank.
    pub rank: u32,
    /// Ranks gained by the latest game. `None` for someone who was not in the standings before it.
    pub movement: Option<i32>,
    /// With their adjustments.
    pub points: Points,
    pub adjusted_by: Points,
    /// This counts dropped games too, as do `wins` and `knockouts`.
    pub games: u32,
    pub wins: u32,
    pub knockouts: u32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Table {
    /// Best first, each with the player's scores in order.
    pub rows: Vec<(SeasonStanding, Vec<SeasonScore>)>,
    /// For each game, why it scores nothing for anyone, if it does not.
    pub unscored: Vec<Option<NoValue>>,
}

/// Points that were given or taken by hand.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Adjusted {
    pub player: PlayerId,
    pub points: Points,
    /// Like an opening balance, it put them in the standings before the latest game.
    pub precedes_latest_game: bool,
}

#[derive(Default)]
struct Card {
    scores: Vec<SeasonScore>,
    adjusted_by: Points,
    was_adjusted_earlier: bool,
}

/// `nights` are in the order of play.
pub fn standings(rule: &PointsRule, nights: &[SeasonNight], adjustments: &[Adjusted]) -> Result<Table, Refusal> {
    let scorer = rule.scorer()?;
    let (mut cards, mut unscored) = (BTreeMap::<PlayerId, Card>::new(), Vec::new());
    for (number, night) in (1..).zip(nights) {
        let (scores, why_none) = scores(&scorer, number, night);
        scores.into_iter().for_each(|(player, score)| cards.entry(player).or_default().scores.push(score));
        unscored.push(why_none);
    }
    for &Adjusted { player, points, precedes_latest_game } in adjustments {
        let card = cards.entry(player).or_default();
        card.adjusted_by.0 += points.0;
        card.was_adjusted_earlier |= precedes_latest_game;
    }
    let earlier = totals(rule, &mut cards, count(nights.len()).saturating_sub(1));
    let latest = totals(rule, &mut cards, count(nights.len()));
    let (earlier_ranks, ranks) = (ranks(&earlier), ranks(&latest));
    let rows = cards.into_iter().map(|(player, Card { scores, adjusted_by, .. })| {
        let rank = ranks[&player];
        let standing = SeasonStanding {
            player,
            rank,
            movement: earlier_ranks.get(&player).map(|earlier| earlier.cast_signed() - rank.cast_signed()),
            points: latest[&player],
            adjusted_by,
            games: count(scores.len()),
            wins: count(scores.iter().filter(|score| score.place == 1).count()),
            knockouts: scores.iter().map(|score| score.facts.knockouts).sum(),
        };
        (standing, scores)
    });
    let mut rows: Vec<_> = rows.collect();
    rows.sort_by_key(|(standing, _)| standing.rank);
    Ok(Table { rows, unscored })
}

/// If the formula has no value for one player, nobody scores.
fn scores(scorer: &Scorer, number: u32, night: &SeasonNight) -> (Vec<(PlayerId, SeasonScore)>, Option<NoValue>) {
    let mut players = night.players.clone();
    players.sort_by_key(|&(_, place, _)| place);
    let (mut scores, mut why_none) = (Vec::new(), None);
    for tie in players.chunk_by(|one, other| one.1 == other.1) {
        let (place, size) = (count(scores.len()) + 1, count(tie.len()));
        // Worked out once for those who are alike, or a large tie would take the square of its size.
        let mut known = HashMap::new();
        for &(player, _, facts) in tie {
            let alike = known.entry(scorer.reads_players().then_some(facts));
            let points = *alike.or_insert_with(|| scorer.shared(place..=place + size - 1, night.facts, facts));
            why_none = why_none.or(points.err());
            let unweighted = points.unwrap_or_default();
            let points = night.weight.of(unweighted);
            scores.push((
                player,
                SeasonScore { number, place, tied: size > 1, facts, unweighted, points, dropped: false },
            ));
        }
    }
    if why_none.is_some() {
        scores.iter_mut().for_each(|(_, score)| (score.unweighted, score.points) = (Points(0), Points(0)));
    }
    (scores, why_none)
}

/// The standings after game `through`. It marks the scores that were dropped by then.
fn totals(rule: &PointsRule, cards: &mut BTreeMap<PlayerId, Card>, through: u32) -> BTreeMap<PlayerId, Points> {
    let totals = cards.iter_mut().filter_map(|(&player, card)| {
        let is_yet_to_play = card.scores.first().is_some_and(|first| first.number > through);
        let mut played: Vec<_> = card.scores.iter_mut().filter(|score| score.number <= through).collect();
        // The sort is stable, so of two equal scores the later is dropped.
        played.sort_by_key(|score| Reverse(score.points));
        for (better, score) in (0..).zip(&mut played) {
            score.dropped = rule.best.is_some_and(|best| better >= best);
        }
        let counted = played.iter().filter(|score| !score.dropped).map(|score| score.points);
        let is_listed = !is_yet_to_play || card.was_adjusted_earlier;
        is_listed.then_some((player, counted.chain([card.adjusted_by]).sum::<Points>()))
    });
    totals.collect()
}

fn ranks(totals: &BTreeMap<PlayerId, Points>) -> BTreeMap<PlayerId, u32> {
    let mut best_first: Vec<Points> = totals.values().copied().collect();
    best_first.sort_unstable_by_key(|&points| Reverse(points));
    let rank = |points: Points| count(best_first.partition_point(|&other| other > points)) + 1;
    totals.iter().map(|(&player, &points)| (player, rank(points))).collect()
}
