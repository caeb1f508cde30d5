//! The worked examples of `docs/seasons.md`, and what holds for any season.

use gyoji_rules::season::{self, *};
use gyoji_rules::{Currency, Money, PlayerId, Refusal};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

fn by(formula: PointsFormula) -> PointsRule {
    PointsRule { formula, ..PointsRule::default() }
}

/// Players in order of finish.
fn game(order: &[u32]) -> Vec<(PlayerId, u32)> {
    order.iter().map(|&player| PlayerId(player)).zip(1..).collect()
}

fn night(places: &[(PlayerId, u32)]) -> SeasonNight {
    let (players, none) = (places.len() as u32, Money::ZERO);
    SeasonNight {
        facts: NightFacts {
            currency: Currency::Points,
            players,
            entries: players,
            buy_in: none,
            pool: none,
            takings: none,
        },
        weight: Weight::ONE,
        players: places.iter().map(|&(player, place)| (player, place, PlayerFacts::default())).collect(),
    }
}

fn standings(rule: &PointsRule, games: &[Vec<(PlayerId, u32)>]) -> Vec<(SeasonStanding, Vec<SeasonScore>)> {
    season::standings(rule, &games.iter().map(|game| night(game)).collect::<Vec<_>>(), &[]).unwrap().rows
}

fn by_place(rule: &PointsRule, players: u32) -> Vec<Points> {
    let sample = SampleNight { players, buy_in: 0, rebuys: 0, knockouts: 0 };
    rule.try_on(sample, players).unwrap().into_iter().map(Result::unwrap).collect()
}

/// Player, rank, movement and hundredths.
fn table(rule: &PointsRule, games: &[Vec<(PlayerId, u32)>]) -> Vec<(u32, u32, Option<i32>, i64)> {
    standings(rule, games).iter().map(|(it, _)| (it.player.0, it.rank, it.movement, it.points.0)).collect()
}

#[test]
fn each_formula_gives_its_worked_example() {
    let of_twelve = |formula| {
        let points = by_place(&by(formula), 12);
        [1, 2, 5, 12].map(|place| points[place - 1].0)
    };
    assert_eq!(of_twelve(PointsFormula::Table), [2_500, 1_800, 1_000, 0]);
    assert_eq!(of_twelve(PointsFormula::Linear), [1_200, 1_100, 800, 100]);
    assert_eq!(of_twelve(PointsFormula::Percent), [10_000, 9_167, 6_667, 833]);
    assert_eq!(of_twelve(PointsFormula::SquareRoot), [3_464, 2_449, 1_549, 1_000]);
    assert_eq!(of_twelve(PointsFormula::Logarithm), [4_585, 3_585, 2_263, 1_000]);
}

#[test]
fn roots_and_logarithms_are_the_nearest_hundredth() {
    for players in (1..=150).chain([25_000]) {
        let (roots, logarithms) = (by(PointsFormula::SquareRoot), by(PointsFormula::Logarithm));
        for (place, (root, logarithm)) in
            (1..).zip(by_place(&roots, players).into_iter().zip(by_place(&logarithms, players)))
        {
            let ratio = f64::from(players) / f64::from(place);
            assert!((root.0 as f64 - 1_000.0 * ratio.sqrt()).abs() < 0.500_001, "{place} of {players}");
            assert!((logarithm.0 as f64 - 1_000.0 * (1.0 + ratio.log2())).abs() < 0.500_001, "{place} of {players}");
        }
    }
}

#[test]
fn a_tie_shares_the_average_and_taking_part_is_added() {
    let rule = PointsRule { taking_part: Points::whole(2), ..PointsRule::default() };
    let places = [(1, 1), (2, 2), (3, 2), (4, 4)].map(|(player, place)| (PlayerId(player), place));
    let expected = [(1, 1, None, 2_700), (2, 2, None, 1_850), (3, 2, None, 1_850), (4, 4, None, 1_400)];
    assert_eq!(table(&rule, &[places.into()]), expected);

    let three_winners = [1, 2, 3].map(|player| (PlayerId(player), 1));
    let (standing, scores) = &standings(&PointsRule::default(), &[three_winners.into()])[2];
    assert_eq!((standing.points, standing.wins, scores[0].tied), (Points(1_933), 1, true));
}

#[test]
fn only_the_best_count_and_movement_is_since_the_game_before() {
    let games = [game(&[1, 2, 3]), game(&[3, 1, 2]), game(&[3, 4, 1, 2])];
    let rule = PointsRule { best: Some(2), ..PointsRule::default() };
    let expected = [(3, 1, Some(1), 5_000), (1, 2, Some(-1), 4_300), (2, 3, Some(0), 3_300), (4, 4, None, 1_800)];
    assert_eq!(table(&rule, &games), expected);
    let dropped: Vec<_> = standings(&rule, &games)[0].1.iter().map(|score| score.dropped).collect();
    assert_eq!(dropped, [true, false, false]);
}

#[test]
fn of_equal_scores_the_later_is_dropped() {
    let rule = PointsRule { best: Some(1), ..PointsRule::default() };
    let (standing, scores) = &standings(&rule, &[game(&[1, 2]), game(&[1, 2])])[0];
    assert_eq!((scores[0].dropped, scores[1].dropped, standing.games, standing.wins), (false, true, 2, 2));
}

#[test]
fn in_any_season_totals_are_the_scores_kept_and_movement_leads_back_to_the_earlier_rank() {
    let mut rng = StdRng::seed_from_u64(6);
    let mut club: Vec<u32> = (1..=12).collect();
    let mut games = Vec::new();
    let rule = PointsRule { best: Some(4), ..by(PointsFormula::Linear) };
    assert_eq!(standings(&rule, &games), []);
    for round in 0..40 {
        let earlier = standings(&rule, &games);
        club.shuffle(&mut rng);
        games.push(game(&club[..2 + round % 9]));
        for (SeasonStanding { player, rank, movement, points, .. }, scores) in standings(&rule, &games) {
            let mut best: Vec<_> = scores.iter().map(|score| score.points).collect();
            best.sort();
            assert_eq!(points, best.into_iter().rev().take(4).sum());
            assert_eq!(points, scores.iter().filter(|score| !score.dropped).map(|score| score.points).sum());
            let was = earlier.iter().find(|(it, _)| it.player == player).map(|(it, _)| it.rank);
            assert_eq!(movement.map(|gained| rank.saturating_add_signed(gained)), was);
        }
    }
}

#[test]
fn a_rule_past_a_limit_is_refused() {
    let usual = PointsRule::default;
    let too_many = Err(Refusal::TooManyPoints { max: 1_000_000 });
    assert_eq!(
        PointsRule { table: vec![Points(100_000_000); 1_000], best: Some(10_000), ..usual() }.validate(),
        Ok(())
    );
    assert_eq!(PointsRule { table: vec![Points(100_000_001)], ..usual() }.validate(), too_many);
    assert_eq!(PointsRule { taking_part: Points(i64::MAX), ..usual() }.validate(), too_many);
    let too_long = PointsRule { table: vec![Points(1); 1_001], ..usual() };
    assert_eq!(too_long.validate(), Err(Refusal::PointsTableTooLong { max: 1_000 }));
    assert_eq!(PointsRule { best: Some(0), ..usual() }.validate(), Err(Refusal::BestOutOfRange { max: 10_000 }));
}

#[test]
fn a_weight_comes_before_the_best_are_chosen_and_an_adjustment_is_never_dropped() {
    let rule = PointsRule { best: Some(1), ..PointsRule::default() };
    let nights = [night(&game(&[1, 2])), SeasonNight { weight: Weight(200), ..night(&game(&[2, 1])) }];
    let adjustments = [adjusted(1, -250, false), adjusted(3, 4_000, false), adjusted(1, 100, true)];
    let rows = season::standings(&rule, &nights, &adjustments).unwrap().rows;
    let totals: Vec<_> = rows.iter().map(|(it, _)| (it.player.0, it.points.0, it.games)).collect();
    assert_eq!(totals, [(2, 5_000, 2), (3, 4_000, 0), (1, 3_450, 2)]);
    assert_eq!(rows[2].1.iter().map(|score| score.dropped).collect::<Vec<_>>(), [true, false]);
}

fn adjusted(player: u32, points: i64, precedes_latest_game: bool) -> Adjusted {
    Adjusted { player: PlayerId(player), points: Points(points), precedes_latest_game }
}

#[test]
fn an_opening_balance_gives_a_rank_to_move_from_and_a_later_adjustment_does_not() {
    let adjustments = [adjusted(2, 100, true), adjusted(3, -100, false)];
    let rows = season::standings(&PointsRule::default(), &[night(&game(&[1, 2, 3]))], &adjustments).unwrap().rows;
    assert_eq!(rows.iter().map(|(it, _)| it.movement).collect::<Vec<_>>(), [None, Some(-1), None]);
}
