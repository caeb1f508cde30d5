//! A league's own formula: the worked example of `docs/seasons.md`, the arithmetic, and what is refused.

use gyoji_rules::season::*;
use gyoji_rules::{Currency, IsoCurrency, Money, PlayerId, Refusal};
use rand::prelude::*;

const EXAMPLE: &str = "sqrt(players * buy_in^2 / spent) / (place + 1) + knockouts / 2";
const SAMPLE: SampleNight = SampleNight { players: 40, buy_in: 20, rebuys: 0, knockouts: 0 };

fn rule(expression: &str) -> PointsRule {
    PointsRule { formula: PointsFormula::Custom, expression: expression.into(), ..PointsRule::default() }
}

/// For the winner of the sample night, in hundredths.
fn value(expression: &str) -> Result<i64, NoValue> {
    rule(expression).try_on(SAMPLE, 1).unwrap()[0].map(|points| points.0)
}

/// In dollars, with each player's place and what they spent.
fn night(buy_in: i64, players: impl IntoIterator<Item = (u32, i64)>) -> SeasonNight {
    let facts = |spent| PlayerFacts { spent: Money(100 * spent), ..PlayerFacts::default() };
    let players: Vec<_> = (1..).zip(players).map(|(id, (place, spent))| (PlayerId(id), place, facts(spent))).collect();
    let (count, takings) = (players.len() as u32, players.iter().map(|it| it.2.spent).sum());
    let (currency, buy_in) = (Currency::Iso(IsoCurrency::USD), Money(100 * buy_in));
    SeasonNight {
        facts: NightFacts { currency, players: count, entries: count, buy_in, pool: takings, takings },
        weight: Weight::ONE,
        players,
    }
}

#[test]
fn the_third_of_forty_gets_the_worked_example() {
    let third = |spent: i64, knockouts, weight| {
        let mut night = SeasonNight { weight: Weight(weight), ..night(20, (1..=40).map(|place| (place, 20))) };
        night.players[2].2 = PlayerFacts { spent: Money(100 * spent), knockouts, ..PlayerFacts::default() };
        let rows = standings(&rule(EXAMPLE), &[night], &[]).unwrap().rows;
        rows.iter().find(|(it, _)| it.player == PlayerId(3)).unwrap().0.points.0
    };
    assert_eq!([third(20, 0, 100), third(40, 0, 100), third(40, 3, 100), third(40, 3, 200)], [707, 500, 650, 1_300]);
}

#[test]
fn it_is_worked_out_as_in_a_spreadsheet() {
    for (expression, hundredths) in [
        ("7/2", 350),
        ("2 + 3 * 4^2", 5_000),
        ("10 - 2 - 3", 500),
        ("2^-1", 50),
        ("-3 + 1", -200),
        ("=players - place", 3_900),
        ("round(2.5) + round(3.5)", 700),
        ("round(1.005, 2)", 101),
        ("floor(2.9) + ceil(2.1) + abs(-1)", 600),
        ("min(3, 1, 2) + max(4, 5)", 600),
        ("log10(1000) + ln(1) + sqrt(16)", 700),
        ("if(0.1 + 0.2 = 0.3, 1, 2)", 100),
        ("if(place = 1 and players > 50 or buy_in <> 20, 1, 2)", 200),
        ("if(rebuys = 0, 5, 1 / rebuys)", 500),
        ("base = 10; ボーナス = base / 4; base + ボーナス;", 1_250),
        ("ＳＱＲＴ（Players）×０ ＋ 1", 100),
        ("pool + takings + entries + spent + add_ons", 166_000),
    ] {
        assert_eq!(value(expression), Ok(hundredths), "{expression}");
    }
    assert!(FormulaPreset::ALL.iter().all(|preset| value(preset.expression()).is_ok_and(|points| points > 0)));
}

#[test]
fn a_tie_averages_the_places_that_it_covers_with_each_players_own_facts() {
    let night = night(10, [(1, 10), (2, 10), (2, 20), (4, 10)]);
    let rows = standings(&rule("120 / place - spent"), &[night], &[]).unwrap().rows;
    assert_eq!(rows.iter().map(|(it, _)| it.points.0).collect::<Vec<_>>(), [11_000, 4_000, 3_000, 2_000]);
}

#[test]
fn a_night_where_it_has_no_value_for_someone_scores_nothing_for_anyone() {
    let nights = [night(20, [(1, 20), (2, 0)]), night(20, [(1, 20), (2, 20)])];
    let table = standings(&rule("100 / spent"), &nights, &[]).unwrap();
    assert_eq!(table.unscored, [Some(NoValue::DividesByZero), None]);
    assert!(table.rows.iter().all(|(it, _)| (it.points, it.games) == (Points(500), 2)));
    assert_eq!(
        ["sqrt(-1)", "ln(0)", "10^400", "10^10"].map(value),
        [NoValue::Undefined, NoValue::Undefined, NoValue::TooLarge, NoValue::TooLarge].map(Err)
    );
}

#[test]
fn a_mistake_is_refused_with_its_place() {
    use Refusal::*;
    for (expression, refusal) in [
        (" ", FormulaEmpty),
        ("players - plcae", FormulaUnknownName { position: 11, text: "plcae".into() }),
        ("sqrt(players / (place + 1)", FormulaBracketNotClosed { position: 5 }),
        ("place + 1)", FormulaBracketNotOpened { position: 10 }),
        ("place +", FormulaEndsEarly { position: 7 }),
        ("2 place", FormulaUnexpected { position: 3, text: "place".into() }),
        ("1 + * 2", FormulaUnexpected { position: 5, text: "*".into() }),
        ("1 + if(place, 2)", FormulaArguments { position: 5, text: "if".into() }),
        ("1; 2", FormulaStepNeedsName { position: 1 }),
        ("x = x + 1; x", FormulaUnknownName { position: 5, text: "x".into() }),
        ("loop { }", FormulaUnexpected { position: 6, text: "{".into() }),
        ("eval(1)", FormulaUnknownName { position: 1, text: "eval".into() }),
        (&format!("{}1{}", "(".repeat(21), ")".repeat(21)), FormulaTooDeep { position: 21, max: 20 }),
        (&"1".repeat(1_001), FormulaTooLong { max: 1_000 }),
    ] {
        assert_eq!(rule(expression).validate(), Err(refusal), "{expression}");
    }
}

/// Windows gives a program's first thread one megabyte.
#[test]
fn the_deepest_formulas_fit_a_small_stack() {
    let nested = format!("{}1{}", "max(1, -".repeat(20), ")".repeat(20));
    let deep = [
        "-".repeat(999) + "1",
        "1^".repeat(499) + "1",
        "1+".repeat(499) + "1",
        "-".repeat(100) + "1",
        "1+".repeat(50) + "1",
        nested,
    ];
    let tried = move || deep.map(|expression| rule(&expression).try_on(SAMPLE, 1).is_ok());
    let accepted = std::thread::Builder::new().stack_size(1 << 20).spawn(tried).unwrap().join().unwrap();
    assert_eq!((accepted[0], &accepted[4..]), (false, &[true, true][..]));
}

#[test]
fn any_text_is_read_or_refused() {
    let words: Vec<&str> =
        "1 2.5 0 . place spent x if min sqrt and or ( ( ) ) , + - * / ^ = < ; \" # 名".split(' ').collect();
    let mut rng = StdRng::seed_from_u64(3);
    let mut text =
        || (0..rng.random_range(1..8)).map(|_| *words.choose(&mut rng).unwrap()).collect::<Vec<_>>().join(" ");
    let read = (0..3_000).filter(|_| rule(&text()).try_on(SAMPLE, 2).is_ok()).count();
    assert!((50..1_000).contains(&read), "{read}");
}
