//! Standings follow from the results in the file.

use gyoji_club::rules::quiz::{self, Answer, Format};
use gyoji_club::rules::season::{Points, PointsRule};

use crate::sit_and_go::always;
use crate::venue::*;

const EVERYTHING: GameKinds = GameKinds { mtt: true, sng: true, quiz: true };

/// It gives 25, 18, 15 and 12.
fn spring(takes: GameKinds) -> SeasonSettings {
    SeasonSettings { name: "Spring".into(), rule: PointsRule::default(), takes }
}

impl Venue {
    /// A tournament in which they finish in the order given, and a minute passes.
    fn league_night(&mut self, order: &[PlayerId]) -> GameId {
        let game = self.empty_game();
        self.give(game, RegisterList { players: order.into() });
        self.give(game, Start);
        order[1..].iter().rev().for_each(|&player| self.give(game, eliminate(&[player])));
        self.sleep(minutes(1));
        game
    }

    fn season_table(&mut self, season: SeasonId) -> String {
        let rows = self.seasons().page(season, ALL).unwrap().rows.into_iter();
        rows.map(|row| format!("{} {}", row.person.name, row.standing.points.0 / 100)).collect::<Vec<_>>().join(", ")
    }

    fn taken(&self, season: SeasonId) -> Vec<GameId> {
        self.seasons().games(season, false, ALL).unwrap().rows.iter().rev().map(|game| game.id).collect()
    }
}

#[test]
fn correcting_undoing_or_deleting_a_result_corrects_the_standings() {
    let mut club = Venue::new();
    let [a, b, c, _] = club.four();
    let season = club.seasons_mut().create(spring(EVERYTHING)).unwrap();
    let (first, second) = (club.league_night(&[a, b, c]), club.league_night(&[b, c]));
    assert_eq!(club.season_table(season), "Ben 43, Carmen 33, Aoi 25");
    club.restart();
    assert_eq!(club.season_table(season), "Ben 43, Carmen 33, Aoi 25");

    club.give(first, ReassignElimination { player: c, other: a });
    assert_eq!(club.season_table(season), "Ben 43, Carmen 43, Aoi 15");
    club.games_mut().undo(second, None).unwrap();
    assert_eq!(club.season_table(season), "Carmen 25, Ben 18, Aoi 15");
    club.restart();
    assert_eq!(club.season_table(season), "Carmen 25, Ben 18, Aoi 15");
    club.games_mut().redo(second, None).unwrap();
    assert_eq!(club.season_table(season), "Ben 43, Carmen 43, Aoi 15");
    club.games_mut().delete(first).unwrap();
    assert_eq!(club.season_table(season), "Ben 25, Carmen 18");
}

#[test]
fn standings_follow_a_merge_a_separation_and_an_erasure() {
    let mut club = Venue::new();
    let [a, b, c, _] = club.four();
    let season = club.seasons_mut().create(spring(EVERYTHING)).unwrap();
    club.league_night(&[a, b]);
    club.league_night(&[c, b]);
    club.restart();
    assert_eq!(club.season_table(season), "Ben 36, Aoi 25, Carmen 25");
    club.players_mut().merge(c, a).unwrap();
    assert_eq!(club.season_table(season), "Aoi 50, Ben 36");
    assert_eq!([a, c].map(|player| club.seasons().scores(season, player, ALL).unwrap().total), [2, 2]);
    club.players_mut().separate(c).unwrap();
    club.players_mut().set_archived(a, true).unwrap();
    assert_eq!(club.season_table(season), "Ben 36, Aoi 25, Carmen 25");
    club.players_mut().erase(b).unwrap();
    assert_eq!(club.season_table(season), "#2 36, Aoi 25, Carmen 25");
}

#[test]
fn every_kind_of_game_counts_once_it_is_completed() {
    let mut club = Venue::new();
    let four @ [a, b, ..] = club.four();
    let season = club.seasons_mut().create(spring(EVERYTHING)).unwrap();
    club.played(four, always(400, 1_000));
    let cancelled = club.running(2);
    club.give(cancelled, Cancel);
    club.games_mut().start_clock("Clock", usual(), 9).unwrap();
    let settings = quiz::Settings { win_point: 1, qualifiers: Some(1), ..quiz::Settings::of(Format::RightWrong) };
    let round = club.games_mut().create::<Quiz>("Heat", settings).unwrap();
    club.games_mut().register_list(round, "Aoi\nBen", NOW).unwrap();
    club.games_mut().play(round, quiz::QuizCommand::Start, NOW).unwrap();
    assert_eq!(club.season_table(season), "Aoi 25, Ben 18, Carmen 15, Dmitri 12");
    let states: Vec<_> = club.seasons().games(season, false, ALL).unwrap().rows.iter().map(|it| it.state).collect();
    use SeasonGameState as State;
    assert_eq!(states, [State::Unfinished, State::Nameless, State::Cancelled, State::Completed]);

    club.games_mut().play(round, QuizCommand::from(Answer::Correct { player: b }), NOW).unwrap();
    assert_eq!(club.season_table(season), "Aoi 43, Ben 43, Carmen 15, Dmitri 12");
    let scores = club.seasons().scores(season, a, ALL).unwrap().rows;
    let scores: Vec<_> = scores.iter().map(|it| (it.game.name.as_str(), it.score.place, it.game.players)).collect();
    assert_eq!(scores, [("Heat", 2, 2), ("Spin", 1, 4)]);
}

#[test]
fn a_season_takes_only_new_games_of_its_kinds_and_never_a_demo() {
    let mut club = Venue::new();
    let earlier = club.empty_game();
    let season = club.seasons_mut().create(spring(GameKinds { mtt: true, ..GameKinds::default() })).unwrap();
    let (tonight, spin) = (club.empty_game(), club.games_mut().create::<Sng>("Spin", always(400, 1_000)).unwrap());
    let demo = club.games_mut().create_demo("Demo", Language::english()).unwrap();
    assert_eq!(club.taken(season), [tonight]);
    assert_eq!(club.seasons().games(season, true, ALL).unwrap().total, 3);

    assert_eq!(club.seasons_mut().set_taken(season, &[earlier, demo], true), Err(Problem::DemoInSeason.into()));
    assert_eq!(club.seasons().of_game(earlier), Ok(vec![]));
    club.seasons_mut().set_taken(season, &[earlier, spin, spin], true).unwrap();
    club.seasons_mut().set_taken(season, &[tonight], false).unwrap();
    club.seasons_mut().edit(season, spring(GameKinds::default())).unwrap();
    club.empty_game();
    assert_eq!(club.taken(season), [earlier, spin]);

    club.seasons_mut().delete(season).unwrap();
    assert_eq!(club.seasons().page(season, ALL), Err(Problem::UnknownSeason { id: season }.into()));
    assert!(club.games().view(earlier).is_ok() && club.rows("season_games").is_empty());
}

#[test]
fn games_are_in_the_order_of_play_and_a_page_holds_only_the_latest() {
    let mut club = Venue::new();
    let [a, b, ..] = club.four();
    let season = club.seasons_mut().create(spring(EVERYTHING)).unwrap();
    let played_last = club.empty_game();
    for _ in 0..11 {
        club.league_night(&[a, b]);
    }
    for command in [RegisterList { players: vec![a, b] }, Start, eliminate(&[a])] {
        club.give(played_last, command);
    }
    let page = club.seasons().page(season, Slice { offset: 1, limit: 1 }).unwrap();
    assert_eq!((page.total, page.games, page.recent[0].number, page.recent[9].id), (2, 12, 3, played_last));
    assert_eq!(page.rows[0].recent[9].map(|score| score.points), Some(Points::whole(25)));
}

#[test]
fn standings_are_not_worked_out_again_until_something_changes() {
    let mut club = Venue::new();
    let [a, b, ..] = club.four();
    let season = club.seasons_mut().create(spring(EVERYTHING)).unwrap();
    club.league_night(&[a, b]);
    club.running(3);
    let before = club.seasons().standings(season).unwrap();
    club.watch(minutes(2));
    assert!(std::sync::Arc::ptr_eq(&before, &club.seasons().standings(season).unwrap()));

    let rule = PointsRule { taking_part: Points::whole(5), ..PointsRule::default() };
    club.seasons_mut().edit(season, SeasonSettings { rule, ..spring(EVERYTHING) }).unwrap();
    assert_eq!(club.season_table(season), "Aoi 30, Ben 23");
}

#[test]
fn a_game_is_not_created_if_it_cannot_join_its_season() {
    let mut club = Venue::new();
    club.seasons_mut().create(spring(EVERYTHING)).unwrap();
    fail_every_write(&club, "season_games");
    assert!(is_storage_failure(club.games_mut().create::<Mtt>("Friday", usual())));
    assert!(club.rows("games").is_empty());
}
