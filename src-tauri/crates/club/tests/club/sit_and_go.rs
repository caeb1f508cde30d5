//! Sit & Gos in a club.

use gyoji_club::rules::sng::SngCommand::{Cancel, ChangeSettings, GiveTurn, Pause, RegisterList, Spin, Start};
use gyoji_club::rules::sng::{self, SngHappening, SngTemplate};

use crate::venue::*;

/// Only this multiplier can come up.
pub(crate) fn always(multiplier: u32, buy_in: i64) -> sng::Settings {
    let mut settings = sng::Settings { buy_in: Money(buy_in), ..Default::default() };
    settings.multipliers.0.iter_mut().for_each(|row| row.weight = (row.multiplier == multiplier).into());
    settings
}

pub(crate) fn eliminate(players: &[PlayerId]) -> SngCommand {
    SngCommand::Eliminate(Hand::of(players.iter().copied()))
}

impl Venue {
    pub(crate) fn four(&mut self) -> [PlayerId; 4] {
        ["Aoi", "Ben", "Carmen", "Dmitri"].map(|name| self.add(name, "", ""))
    }

    pub(crate) fn lobby(&mut self, players: &[PlayerId], settings: sng::Settings) -> GameId {
        let game = self.games_mut().create::<Sng>("Spin", settings).unwrap();
        self.give(game, RegisterList { players: players.into() });
        game
    }

    /// They finish in the order given, and a minute passes.
    pub(crate) fn played(&mut self, players: [PlayerId; 4], settings: sng::Settings) -> GameId {
        let game = self.lobby(&players, settings);
        self.give(game, Start);
        players[1..].iter().rev().for_each(|&player| self.give(game, eliminate(&[player])));
        self.sleep(minutes(1));
        game
    }

    pub(crate) fn sng_view(&mut self, game: GameId) -> SngView {
        self.games().poker_pane(game).unwrap().room.sit_and_go.unwrap()
    }
}

#[test]
fn killed_during_the_spin_it_reopens_on_the_same_multiplier() {
    let mut club = Venue::seeded(None);
    let four = club.four();
    for _ in 0..8 {
        let game = club.lobby(&four, sng::Settings::default());
        club.give(game, Spin);
        club.restart_after(Span::seconds(1));
        assert_eq!(club.sng_view(game).reel.unwrap().landing, None);
        club.watch(Span::seconds(5));
        let landing = Some(club.sng_view(game).reel.unwrap().landing.unwrap());
        club.restart_after(minutes(1));
        assert_eq!(club.sng_view(game).drawn, landing);

        club.games_mut().undo(game, None).unwrap();
        club.restart();
        club.give(game, Start);
        assert_eq!(club.sng_view(game).drawn, landing);
        club.give(game, Cancel);
    }
}

#[test]
fn a_tick_sounds_the_reel_the_first_level_and_a_timeout_once_each() {
    let mut club = Venue::new();
    let four = club.four();
    let game = club.lobby(&four, always(2_000, 100));
    club.beat();
    club.give(game, Spin);
    assert_eq!(club.watch(Span::seconds(30)), [Cue::Spin, Cue::Jackpot, Cue::Level]);
    club.give(game, GiveTurn { seat: Some(1) });
    assert_eq!(club.watch(Span::seconds(30)), [Cue::Timeout]);
}

#[test]
fn key_presses_survive_a_restart_and_stay_out_of_the_record_and_undo() {
    let mut club = Venue::new();
    let four = club.four();
    let game = club.lobby(&four, always(400, 100));
    club.give(game, Start);
    let out = club.sng_view(game).players.remove(3).player;
    club.give(game, eliminate(&[out.id]));
    club.give(game, GiveTurn { seat: Some(1) });
    club.restart();
    assert_eq!(club.sng_view(game).turn.unwrap().seat, 1);
    assert_eq!(
        club.view(game).undo.unwrap().happenings,
        [ByGame::Sng(SngHappening::Common(Happening::Out { player: out, place: 4 }))]
    );
    assert_eq!(club.games().record(game, ALL).unwrap().total, 3);
}

#[test]
fn a_refusal_leaves_the_file_as_it_was() {
    let mut club = Venue::new();
    let four = club.four();
    let (full, short) = (club.lobby(&four, always(400, 100)), club.lobby(&four[..3], always(400, 100)));
    let before = club.disk();
    assert_eq!(club.games_mut().register_stranger(full, "Elena", NOW), Err(SngRefusal::TableFull.into()));
    assert_eq!(club.games_mut().play(short, Spin, NOW), Err(SngRefusal::NeedsFour { players: 3 }.into()));
    let too_cheap = SngRefusal::BuyInUnderMinimum { min_amount: Money(100) };
    assert_eq!(club.games_mut().create::<Sng>("Spin", always(400, 99)), Err(too_cheap.into()));
    assert_eq!(club.templates_mut().save::<Sng>("Ours", always(0, 100)), Err(SngRefusal::WeightsAllZero.into()));
    assert_eq!(club.disk(), before);
}

#[test]
fn the_same_four_again_get_a_new_lobby_with_the_next_name_and_no_draw() {
    let mut club = Venue::new();
    let four = club.four();
    let first = club.played(four, always(500, 300));
    let second = club.games_mut().run_again(first, true).unwrap();
    let third = club.games_mut().run_again(second, true).unwrap();
    assert_eq!([second, third].map(|game| club.view(game).name), ["Spin 2", "Spin 3"]);
    let fourth = club.games_mut().run_again(first, true).unwrap();
    assert_eq!((club.view(fourth).name, club.games().unused_name("Other 1")), ("Spin 4".into(), "Other 1".into()));
    let view = club.sng_view(second);
    assert_eq!((view.players.iter().map(|it| it.player.id).collect(), view.drawn), (four.to_vec(), None));
    assert_eq!(club.games().state(second, None).unwrap().0.sng().unwrap().settings(), &always(500, 300));
    assert_eq!(club.games().ledger(second, ALL).unwrap().money_in, Money(1_200));
}

#[test]
fn a_tournament_is_run_again_with_or_without_its_players() {
    let mut club = Venue::new();
    let played = club.finished(4);
    let [with, without] = [true, false].map(|same_players| club.games_mut().run_again(played, same_players).unwrap());
    assert_eq!([with, without].map(|game| club.mtt(game).entries()), [4, 0]);
    assert_eq!(club.mtt(with).settings(), club.mtt(played).settings());
}

#[test]
fn history_totals_the_house_by_currency_and_filters_to_10x_and_above() {
    let mut club = Venue::new();
    let four = club.four();
    let [small, eight, ten] = [250, 800, 1_000].map(|multiplier| club.played(four, always(multiplier, 100)));
    let yen = serde_json::from_str("\"JPY\"").unwrap();
    let twenty = club.played(four, sng::Settings { currency: yen, ..always(2_000, 100) });
    club.finished(2);
    for last_command in [Cancel, Pause] {
        let unfinished = club.lobby(&four, always(2_000, 100));
        club.give(unfinished, Start);
        club.give(unfinished, last_command);
    }
    club.restart();
    for (big_only, games, points) in [(false, vec![twenty, ten, eight, small], -850), (true, vec![twenty, ten], -600)] {
        let history = club.games().sit_and_go_history(big_only, ALL);
        assert_eq!(history.games.rows.iter().map(|game| game.id).collect::<Vec<_>>(), games);
        let totals: Vec<_> = history.house.iter().map(|total| (total.currency, total.gain.0)).collect();
        assert_eq!(totals, [(yen, -1_600), (Currency::Points, points)]);
    }
    assert_eq!(club.games().ledger(ten, ALL).unwrap().lines.rows[0].person, None);
}

#[test]
fn a_game_that_ran_ahead_of_the_computers_time_is_listed_with_its_multiplier() {
    let mut club = Venue::new();
    let four = club.four();
    let game = club.lobby(&four, always(1_000, 100));
    club.games_mut().play(game, Spin, CommandOptions { at: Some(EVENING + minutes(60)), ..NOW }).unwrap();
    club.sleep(minutes(20));
    four[1..].iter().for_each(|&player| club.give(game, eliminate(&[player])));
    let pools = club
        .games()
        .sit_and_go_history(true, ALL)
        .games
        .rows
        .into_iter()
        .map(|game| game.listing.unwrap().poker().unwrap().prize_pool);
    assert_eq!(pools.collect::<Vec<_>>(), [Money(1_000)]);
}

#[test]
fn templates_are_kept_apart_from_a_tournaments_of_the_same_name() {
    let mut club = Venue::new();
    club.templates_mut().save::<Mtt>("Ours", usual()).unwrap();
    club.templates_mut().save::<Sng>("Ours", always(400, 100)).unwrap();
    club.templates_mut().save::<Sng>("Ours", always(500, 200)).unwrap();
    club.restart();
    let built_in = SngTemplate::ALL.map(|it| Template::BuiltIn { template: it, settings: it.settings() });
    let saved = Template::Saved { name: "Ours".into(), settings: always(500, 200) };
    assert_eq!(club.templates().of::<Sng>().unwrap(), [&built_in[..], &[saved]].concat());
    club.templates_mut().delete(GameKind::Sng, "Ours").unwrap();
    assert_eq!(club.templates().of::<Sng>().unwrap(), built_in);
    assert!(matches!(club.templates().for_next_tournament().unwrap().last(), Some(Template::Saved { .. })));
}

#[test]
fn playing_elsewhere_is_asked_both_ways_between_a_sit_and_go_and_a_tournament() {
    let elsewhere =
        |player, name: &str| Err(Problem::PlayingElsewhere { player, tournament: name.into(), count: 1 }.into());
    let mut club = Venue::new();
    let (tournament, [a, b, c, _]) = (club.running(3), club.four());
    let busy = club.entered(tournament)[0];
    let game = club.lobby(&[a, b, c, busy], always(400, 100));
    assert_eq!(club.games_mut().play(game, Spin, NOW), elsewhere(busy, "Friday"));
    club.games_mut().play(game, Start, CommandOptions { despite_other_games: true, ..NOW }).unwrap();

    assert_eq!(club.games_mut().play(tournament, register(a), NOW), elsewhere(a, "Spin"));
    club.give(game, eliminate(&[a]));
    assert!(club.games_mut().play(tournament, register(a), NOW).is_ok());
}

#[test]
fn the_schedule_has_the_antes_at_the_chip_scale_too() {
    let mut club = Venue::new();
    let game = club.games_mut().create::<Sng>("Spin", sng::Settings { chip_scale: 25, ..always(250, 100) }).unwrap();
    let first = Period::level(3, Blinds::new(Chips(25), Chips(50), Chips(50)));
    assert_eq!(club.games().schedule(game).unwrap()[0].period, first);
}

#[test]
fn the_winner_and_the_buy_in_can_be_corrected_after_the_finish() {
    let mut club = Venue::new();
    let four = club.four();
    let game = club.played(four, always(400, 100));
    assert_eq!(club.games().candidate(game, four[0]).unwrap().actions, [PlayerAction::CorrectWinner]);
    club.give(game, ChangeSettings { settings: always(400, 200).into() });
    let placings = club.games().placings_of(four[0]).unwrap();
    assert_eq!((placings[0].paid, placings[0].won), (Money(200), Money(560)));
}
