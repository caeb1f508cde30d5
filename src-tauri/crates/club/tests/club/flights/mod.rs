//! Events with flights.

mod corrections;
mod random;
mod settings;

use crate::venue::*;

pub(crate) fn players(numbers: impl IntoIterator<Item = u32>) -> Vec<PlayerId> {
    numbers.into_iter().map(PlayerId).collect()
}

pub(crate) fn bag(stacks: impl IntoIterator<Item = (u32, i64)>) -> Command {
    let bag = |(player, stack)| mtt::Bag { player: PlayerId(player), stack: Chips(stack) };
    Command::Bag { bags: stacks.into_iter().map(bag).collect() }
}

/// A club of this many, with one event.
pub(crate) fn festival(members: u32, settings: Settings) -> (Venue, GameId) {
    let mut club = Venue::new();
    let everyone: Vec<_> = (1..=members).map(|number| details(&format!("Player {number:03}"), "", "")).collect();
    club.players_mut().add(&everyone).unwrap();
    let event = club.games_mut().create::<Mtt>("Main Event", settings).unwrap();
    (club, event)
}

impl Venue {
    /// The command is refused, and the game's record is as it was.
    #[track_caller]
    pub(crate) fn refusal_in(&mut self, game: GameId, command: Command) -> Failure {
        let revision = self.games().revision(game).unwrap();
        let failure = self.games_mut().play(game, command, NOW).unwrap_err();
        assert_eq!(self.games().revision(game).unwrap(), revision);
        failure
    }

    /// Starts a flight, and busts the last of its players, last first, until `left` are left.
    #[track_caller]
    pub(crate) fn fly(&mut self, event: GameId, field: &[PlayerId], left: usize) -> GameId {
        let name = format!("Flight {}", self.games().with_flights(event).len());
        let flight = self.games_mut().add_flight(event, &name).unwrap();
        for command in [RegisterList { players: field.to_vec() }, Start, CloseRegistration] {
            self.give(flight, command);
        }
        field[left..].iter().rev().for_each(|&player| self.give(flight, eliminate(&[player])));
        flight
    }

    pub(crate) fn event(&self, game: GameId) -> &Mtt {
        self.games().tournament(game, None).unwrap().0
    }

    pub(crate) fn room_of(&self, game: GameId) -> RoomView {
        self.games().poker_pane(game).unwrap().room
    }

    pub(crate) fn standing_in(&self, game: GameId, player: u32) -> Standing {
        self.event(game).standings().into_iter().find(|it| it.player == PlayerId(player)).unwrap()
    }

    #[track_caller]
    pub(crate) fn balanced_sheet(&self, game: GameId) -> mtt::CashSheet {
        let sheet = self.games().cash_sheet(game).unwrap();
        assert_eq!(sheet.total_in, sheet.total_out, "{sheet:#?}");
        sheet
    }

    /// The last to have entered goes first.
    pub(crate) fn play_out(&mut self, game: GameId) {
        let left: Vec<_> = self.event(game).standings().into_iter().filter(|it| it.finish.is_none()).collect();
        left[1..].iter().rev().for_each(|it| self.give(game, eliminate(&[it.player])));
    }
}

#[test]
fn the_worked_example_gives_sixty_players_their_chips_their_pool_and_their_level() {
    let level = |big| Period::level(30, Blinds::new(Chips(big / 2), Chips(big), Chips(0)));
    let settings = Settings {
        buy_in: Money(300),
        starting_chips: Chips(50_000),
        table_size: 9,
        structure: Structure((1..=30).map(|number| level(200 * number)).collect()),
        deductions: vec![Deduction { name: "Staff".into(), basis: Basis::Percent { share: 300 }, season: None }],
        day_ends: Some(DayEnd::AtShare { share: 1_500 }),
        best_stack_forward: Some(BestStackForward { smaller_bag_pays: Money(600) }),
        ..usual()
    };
    let (mut club, event) = festival(400, settings);
    // Player 1 plays the first two.
    let fields = [players(1..=120), players([1].into_iter().chain(121..250)), players(250..400)];
    let stops = [(14, 12, 18, 410_000), (15, 25, 20, 180_000), (14, 21, 23, 300_000)];
    for (field, (level, left, through, first_stack)) in fields.iter().zip(stops) {
        let flight = club.fly(event, field, through + 1);
        assert_eq!(club.room_of(flight).floor.day.unwrap().plays_down_to, Some(through as u32));
        club.give(flight, GoToLevel { level });
        club.jump(minutes(30 - left));
        club.give(flight, eliminate(&[field[through]]));
        assert!(club.games().poker_view(flight).unwrap().desk.needs.contains(&Need::TimeToBag));
        // The clock has stopped by itself, however long the counting takes.
        club.jump(minutes(40));

        let (rest, others) = (50_000 * field.len() as i64 - first_stack, through as i64 - 1);
        let shares = (0..others).map(|nth| rest / others + i64::from(nth < rest % others));
        club.give(flight, bag(field.iter().map(|it| it.0).zip([first_stack].into_iter().chain(shares))));
        assert_eq!(club.event(flight).bagging_difference(), Some(Chips(0)));
        assert_eq!(club.balanced_sheet(flight).in_the_drawer, Money(300) * field.len() as u32);
        assert_eq!((club.event(flight).payouts(), club.event(flight).tables_in_use()), (vec![], vec![]));
    }
    let waiting = club.room_of(event);
    assert_eq!((waiting.scene, waiting.remaining, waiting.entries), (Scene::Bags, 60, 400));
    assert_eq!((waiting.prize_pool, waiting.clock.level), (Money(115_800), Some(14)));
    let phones = club.games().whereabouts(event).unwrap();
    let (through, out): (Vec<_>, Vec<_>) = phones.values().partition(|it| it.bag.is_some());
    assert_eq!((through.len(), phones[&PlayerId(1)].bag), (60, Some(Chips(410_000))));
    assert!(through.iter().all(|it| it.place.is_none()));
    assert!(out.len() > 300 && out.iter().all(|it| it.place.is_some()));

    club.restart_after(minutes(600));
    club.give(event, Start);
    let room = club.room_of(event);
    assert_eq!((room.remaining, room.chips_in_play, room.average_stack), (60, Chips(19_820_000), Chips(330_333)));
    assert_eq!((room.prize_pool, room.payouts.iter().copied().sum()), (Money(115_800), Money(115_800)));
    assert_eq!((room.clock.level, room.clock.left.left(club.now())), (Some(14), minutes(21)));
    assert_eq!(club.standing_in(event, 1).stack, Some(Chips(410_000)));

    club.play_out(event);
    let sheet = club.balanced_sheet(event);
    assert_eq!((sheet.cash_taken, sheet.overlay, sheet.smaller_bags), (Money(120_000), Money::ZERO, Money(600)));
    assert_eq!(club.standing_in(event, 1).finish.unwrap().prize, room.payouts[0] + Money(600));
    assert_eq!(club.games().placings_of(PlayerId(1)).unwrap().len(), 1);
    assert_eq!(club.games().placings_in(event).unwrap().len(), 399);
}

#[test]
fn those_who_went_out_rank_by_the_share_of_their_flight_that_was_left_in_their_best_run() {
    let (mut club, event) = festival(12, usual());
    let small = club.fly(event, &players(1..=4), 2);
    club.give(small, bag([(1, 4_000), (2, 2_000)]));
    // Player 4, who was last of four, is 3rd of eight here.
    let large = club.fly(event, &players([5, 6, 4, 7, 8, 9, 10, 11]), 2);
    club.give(large, bag([(5, 6_000), (6, 6_000)]));
    club.give(event, Start);

    let places = [4, 7, 8, 3, 9, 10, 11].map(|player| club.standing_in(event, player).finish.unwrap().place);
    assert_eq!(places, [5, 6, 7, 8, 8, 10, 11]);
    assert_eq!((club.standing_in(event, 4).entries, club.room_of(event).entries), (2, 12));
}

#[test]
fn bad_bags_and_an_early_start_are_refused_with_the_reason() {
    let (mut club, event) = festival(8, usual());
    let flight = club.fly(event, &players(1..=4), 2);
    let (one, two, three) = (PlayerId(1), PlayerId(2), PlayerId(3));
    let text = "Flight 1".to_owned();
    assert_eq!(club.refusal_in(event, Start), MttRefusal::FlightInPlay { text: text.clone() }.into());
    assert_eq!(club.refusal_in(event, register(PlayerId(8))), MttRefusal::EnterAFlight.into());
    assert_eq!(club.refusal_in(flight, bag([(1, 1), (2, 1), (3, 1)])), Refusal::AlreadyOut { player: three }.into());
    assert_eq!(club.refusal_in(flight, bag([(1, 6_000)])), MttRefusal::StackMissing { player: two }.into());
    assert!(matches!(
        club.refusal_in(flight, bag([(1, 6_000), (2, 0)])),
        Failure::Refused(Refusal::StackOutOfRange { .. })
    ));

    let next = club.games_mut().add_flight(event, "Flight 2").unwrap();
    assert_eq!(
        club.refusal_in(next, register(one)),
        MttRefusal::StillInFlight { player: one, text: text.clone() }.into()
    );
    club.give(flight, bag([(1, 4_000), (2, 1_900)]));
    assert_eq!(club.event(flight).bagging_difference(), Some(Chips(-100)));
    assert_eq!(club.refusal_in(next, register(one)), MttRefusal::AlreadyBagged { player: one, text }.into());
    assert_eq!(club.refusal_in(flight, eliminate(&[two])), MttRefusal::Bagged.into());
    club.give(next, register(three));
}

#[test]
fn newcomers_and_those_who_went_out_get_a_starting_stack_while_registration_is_open() {
    let (mut club, event) = festival(8, usual());
    let flight = club.fly(event, &players(1..=4), 2);
    club.give(flight, bag([(1, 4_000), (2, 2_000)]));
    club.give(event, DrawSeats);
    club.give(event, RegisterList { players: players([4, 8]) });
    club.give(event, Start);
    let room = club.room_of(event);
    assert_eq!((room.remaining, room.entries, room.chips_in_play), (4, 6, Chips(9_000)));
    assert_eq!(club.standing_in(event, 3).finish.unwrap().place, 5);

    club.give(event, GoToLevel { level: 5 });
    assert_eq!(club.refusal_in(event, register(PlayerId(3))), MttRefusal::RegistrationClosed.into());
    assert_eq!(club.balanced_sheet(event).cash_taken, Money(6_000));
}

#[test]
fn a_guarantee_is_held_against_all_the_flights_together() {
    let (mut club, event) = festival(8, Settings { guarantee: Some(Money(7_000)), ..usual() });
    let first = club.fly(event, &players(1..=4), 2);
    assert_eq!((club.room_of(first).prize_pool, club.balanced_sheet(event).overlay), (Money(7_000), Money(3_000)));
    assert_eq!(club.balanced_sheet(first).overlay, Money::ZERO);
    club.fly(event, &players(5..=8), 2);
    assert_eq!((club.room_of(first).prize_pool, club.balanced_sheet(event).overlay), (Money(8_000), Money::ZERO));
}

#[test]
fn an_event_takes_its_flights_with_it_when_it_is_deleted() {
    let (mut club, event) = festival(4, usual());
    let flight = club.fly(event, &players(1..=4), 2);
    assert_eq!(club.refusal_in(event, Cancel), MttRefusal::CancelFlightFirst { text: "Flight 1".into() }.into());
    club.games_mut().delete(event).unwrap();
    assert!(club.games().view(flight).is_err());
    club.restart();
    assert_eq!((club.games().live().len(), club.games().past(ALL).total), (0, 0));
}

#[test]
fn a_flight_has_no_final_table_and_tells_the_room_no_places() {
    let (mut club, event) = festival(8, Settings { table_size: 6, ..usual() });
    let flight = club.fly(event, &players(1..=8), 6);
    let room = club.room_of(flight);
    assert!(matches!(room.moves.len(), 2 | 3), "only the smaller table moves: {:?}", room.moves);
    assert!(room.moves.iter().all(|it| it.reason == MoveReason::TableBreak));
    assert_eq!(room.placings, []);
    let told = room.announcements.iter().filter_map(|it| match &it.headline {
        Headline::OutOfFlight { player } => Some(player.id),
        _ => None,
    });
    assert_eq!(told.collect::<Vec<_>>(), players([8, 7]));

    club.give(flight, ConfirmMoves);
    assert_eq!((club.event(flight).tables_in_use().len(), club.room_of(flight).scene), (1, Scene::Clock));
    let needs = |club: &Venue| club.games().poker_view(event).unwrap().desk.needs;
    assert_eq!(needs(&club), []);
    club.give(flight, bag((1..=6).map(|player| (player, 10_000))));
    assert_eq!(needs(&club), [Need::FlightsAreBagged]);
}
