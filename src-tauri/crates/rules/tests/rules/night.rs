//! A tournament with a time and a seed of its own, and short words for running it.

use std::collections::{BTreeMap, BTreeSet};

pub(crate) use gyoji_rules::deal_methods::DealMethod;
pub(crate) use gyoji_rules::mtt::MttCommand::{self as Command, *};
pub(crate) use gyoji_rules::mtt::*;
pub(crate) use gyoji_rules::poker::*;
pub(crate) use gyoji_rules::*;
use rand::SeedableRng;
use rand::rngs::StdRng;

pub(crate) use crate::floor_words::*;

/// Players register in this order.
pub(crate) const A: PlayerId = PlayerId(1);
pub(crate) const B: PlayerId = PlayerId(2);
pub(crate) const C: PlayerId = PlayerId(3);
pub(crate) const D: PlayerId = PlayerId(4);
pub(crate) const E: PlayerId = PlayerId(5);
pub(crate) const F: PlayerId = PlayerId(6);
pub(crate) const G: PlayerId = PlayerId(7);
pub(crate) const STRANGER: PlayerId = PlayerId(1_000_000);

pub(crate) const EVENING: Instant = Instant(1_799_521_200_000);
pub(crate) const MILLISECOND: Span = Span(1);
pub(crate) const ALL: Slice = Slice { offset: 0, limit: u32::MAX };

pub(crate) fn minutes(minutes: u32) -> Span {
    Span::minutes(minutes)
}

pub(crate) fn seconds(seconds: u32) -> Span {
    Span::seconds(seconds)
}

/// The defaults, at a buy-in of 1,000 and with any number of players.
pub(crate) fn usual() -> Settings {
    Settings { buy_in: Money(1_000), min_players: 2, max_players: 25_000, ..Settings::default() }
}

pub(crate) fn with_reentries(max_reentries: u32) -> Settings {
    Settings { max_reentries, ..usual() }
}

/// Levels 1 and 2, a break of 5 minutes and level 3. Registration is open through level 2.
pub(crate) fn with_a_break() -> Settings {
    let structure = Structure(vec![level(10, 1), level(10, 2), Period::rest(5), level(10, 3)]);
    Settings { structure, late_registration_level: 2, ..usual() }
}

pub(crate) fn level(minutes: u32, small_blind: i64) -> Period {
    Period::level(minutes, Blinds::new(Chips(small_blind), Chips(2 * small_blind), Chips(0)))
}

pub(crate) fn amounts(amounts: &[i64]) -> Payouts {
    Payouts::Amounts { amounts: amounts.iter().copied().map(Money).collect(), as_typed: None }
}

pub(crate) fn register(player: PlayerId) -> Command {
    Register { player, paying: None, kind: None }
}

pub(crate) fn correct(correction: Correction) -> Command {
    match correction {
        Correction::GiveTo { player, other } => ReassignElimination { player, other },
        Correction::Reorder { player, slot, other } => ReorderElimination { player, position: slot, other },
        Correction::Insert { player, slot, other } => InsertElimination { player, position: slot, other },
        Correction::Remove { player } => RemoveElimination { player },
    }
}

/// One hand, with no stacks given.
pub(crate) fn eliminate(players: &[PlayerId]) -> Command {
    Eliminate(Hand::of(players.iter().copied()))
}

pub(crate) fn eliminate_with(stacks: &[(PlayerId, i64)]) -> Command {
    Eliminate(hand_with(stacks))
}

pub(crate) fn hand_with(stacks: &[(PlayerId, i64)]) -> Hand {
    let bust = |&(player, stack): &_| Bust { player, stack: Some(Chips(stack)), by: Vec::new() };
    Hand { players: stacks.iter().map(bust).collect(), ..Hand::default() }
}

pub(crate) fn move_by_hand(player: PlayerId, to: Seat) -> Command {
    MoveByHand { player, to_table: to.table, to_seat: to.seat }
}

pub(crate) fn overrule_move(player: PlayerId, mover: PlayerId, to: Seat) -> Command {
    OverruleMove { player, mover: Some(mover), to_table: to.table, to_seat: to.seat }
}

pub(crate) fn count_chips(stacks: &[(PlayerId, i64)]) -> Command {
    let counts = stacks.iter().map(|&(player, stack)| StackCount { player, stack: Some(Chips(stack)) });
    CountChips { counts: counts.collect() }
}

pub(crate) struct Numbers;

impl Names for Numbers {
    fn person(&self, id: PlayerId) -> Person {
        Person { id, name: format!("Player {}", id.0) }
    }
}

pub(crate) fn person(id: PlayerId) -> Person {
    Numbers.person(id)
}

pub(crate) struct Night {
    pub(crate) record: Record<Mtt>,
    pub(crate) now: Instant,
    pub(crate) tables_elsewhere: BTreeSet<u32>,
    rng: StdRng,
    last_player: u32,
}

pub(crate) fn registered(people: u32, settings: Settings) -> Night {
    let mut night = Night::seeded(0, settings);
    night.enter(people);
    night
}

pub(crate) fn running(people: u32, settings: Settings) -> Night {
    running_from(0, people, settings)
}

pub(crate) fn running_from(seed: u64, people: u32, settings: Settings) -> Night {
    let mut night = Night::seeded(seed, settings);
    night.enter(people);
    night.play(Start);
    night
}

/// A won, B was 2nd, and so on.
pub(crate) fn finished(people: u32, settings: Settings) -> Night {
    let mut night = running(people, settings);
    night.bust_down_to(1);
    night
}

/// Giving commands.
impl Night {
    pub(crate) fn seeded(seed: u64, settings: Settings) -> Self {
        assert_eq!(settings.validate(), Ok(()));
        let (record, rng) = (Record::new(settings), StdRng::seed_from_u64(seed));
        Self { record, now: EVENING, tables_elsewhere: BTreeSet::new(), rng, last_player: 0 }
    }

    pub(crate) fn decide(&mut self, command: &Command) -> Result<Vec<Event>, MttRefusal> {
        let Self { record, now, tables_elsewhere, rng, .. } = self;
        record.state().decide(command, Context { now: *now, rng, seeded: false, tables_elsewhere })
    }

    #[track_caller]
    pub(crate) fn play(&mut self, command: Command) {
        let events = self.decide(&command).unwrap();
        self.record.commit(self.now, Entry::Did { events });
    }

    #[track_caller]
    pub(crate) fn refusal(&mut self, command: Command) -> MttRefusal {
        self.decide(&command).unwrap_err()
    }

    pub(crate) fn undo(&mut self) {
        self.record.commit(self.now, self.record.undo().unwrap());
    }

    pub(crate) fn redo(&mut self) {
        self.record.commit(self.now, self.record.redo().unwrap());
    }

    pub(crate) fn wait(&mut self, span: Span) {
        self.now = self.now + span;
    }

    /// Registers this many new people as one list, and returns the last of them.
    #[track_caller]
    pub(crate) fn enter(&mut self, people: u32) -> PlayerId {
        let players = (1..=people).map(|nth| PlayerId(self.last_player + nth)).collect();
        self.last_player += people;
        self.play(RegisterList { players });
        PlayerId(self.last_player)
    }

    #[track_caller]
    pub(crate) fn bust(&mut self, player: PlayerId) {
        self.play(eliminate(&[player]));
    }

    /// Busts players at a table who have not been told to move, one a hand.
    pub(crate) fn bust_at(&mut self, table: u32, players: usize) {
        for _ in 0..players {
            self.bust(self.staying_at(table));
        }
    }

    /// The last to register goes first, and every move is confirmed.
    pub(crate) fn bust_down_to(&mut self, remaining: u32) {
        while self.mtt().remaining() > remaining {
            self.bust(*self.seats().keys().next_back().unwrap());
            if !self.moves().is_empty() {
                self.play(ConfirmMoves);
            }
        }
    }

    pub(crate) fn edit(&self, edit: impl FnOnce(&mut Settings)) -> Command {
        let mut settings = Box::new(self.mtt().settings().clone());
        edit(&mut settings);
        ChangeSettings { settings, earlier_payments: None }
    }

    #[track_caller]
    pub(crate) fn change(&mut self, edit: impl FnOnce(&mut Settings)) {
        self.play(self.edit(edit));
    }

    pub(crate) fn reprice(&mut self, buy_in: i64, earlier_payments: EarlierPayments) {
        let settings = Box::new(Settings { buy_in: Money(buy_in), ..self.mtt().settings().clone() });
        self.play(ChangeSettings { settings, earlier_payments: Some(earlier_payments) });
    }
}

/// Looking.
impl Night {
    pub(crate) fn mtt(&self) -> &Mtt {
        self.record.state()
    }

    pub(crate) fn status(&self) -> Status {
        self.mtt().status()
    }

    pub(crate) fn room(&self) -> RoomView {
        self.mtt().room_view(&Numbers, self.now)
    }

    pub(crate) fn desk(&self) -> DeskView<MttRefusal> {
        self.mtt().desk_view(&Numbers, self.now)
    }

    pub(crate) fn needs(&self) -> Vec<Need> {
        self.desk().needs
    }

    /// What the latest step did.
    pub(crate) fn story(&self) -> Vec<MttHappening> {
        self.mtt().story(self.record.events(self.record.subject(self.record.revision())), &Numbers, self.now)
    }

    pub(crate) fn headlines(&self) -> Vec<Headline> {
        self.room().announcements.into_iter().map(|announcement| announcement.headline).collect()
    }

    pub(crate) fn clock(&self) -> ClockView {
        self.mtt().clock_view(self.now)
    }

    /// The level, which a break lacks, and the time left.
    pub(crate) fn time(&self) -> (Option<u32>, Span) {
        (self.clock().level, self.clock().left.left(self.now))
    }

    pub(crate) fn takes_strangers(&self) -> bool {
        self.desk().cannot_register.is_none()
    }

    pub(crate) fn standing(&self, player: PlayerId) -> Standing {
        self.mtt().standings().into_iter().find(|standing| standing.player == player).unwrap()
    }

    #[track_caller]
    pub(crate) fn places<const N: usize>(&self, players: [PlayerId; N]) -> [u32; N] {
        players.map(|player| self.standing(player).finish.unwrap().place)
    }

    #[track_caller]
    pub(crate) fn prizes<const N: usize>(&self, players: [PlayerId; N]) -> [i64; N] {
        players.map(|player| self.standing(player).finish.unwrap().prize.0)
    }

    pub(crate) fn payouts(&self) -> Vec<i64> {
        self.mtt().payouts().iter().map(|prize| prize.0).collect()
    }

    pub(crate) fn ledger_of(&self, player: PlayerId) -> Vec<(LedgerKind, i64)> {
        let lines = self.mtt().ledger().iter().filter(|line| line.player == Some(player));
        lines.map(|line| (line.kind, line.amount.0)).collect()
    }

    /// All that came in, less all that went out.
    pub(crate) fn till(&self) -> i64 {
        self.mtt().ledger().iter().map(|line| line.amount.0).sum()
    }

    pub(crate) fn seats(&self) -> BTreeMap<PlayerId, Seat> {
        self.mtt().standings().into_iter().filter_map(|standing| Some((standing.player, standing.seat?))).collect()
    }

    pub(crate) fn seat(&self, player: PlayerId) -> Seat {
        self.seats()[&player]
    }

    /// How many sit at each table, in order of number.
    pub(crate) fn sizes(&self) -> Vec<usize> {
        table_sizes(self.seats().into_values()).into_values().collect()
    }

    pub(crate) fn moves(&self) -> Vec<Move> {
        self.mtt().pending_moves().to_vec()
    }

    #[track_caller]
    pub(crate) fn only_move(&self) -> Move {
        assert_eq!(self.moves().len(), 1);
        self.moves()[0]
    }

    /// Someone at a table who has not been told to move.
    pub(crate) fn staying_at(&self, table: u32) -> PlayerId {
        let stays = |it: &Standing| it.moving_to.is_none() && it.seat.is_some_and(|seat| seat.table == table);
        self.mtt().standings().into_iter().find(stays).unwrap().player
    }

    /// A seat that nobody sits in or is walking to.
    pub(crate) fn free_seat(&self, table: u32) -> Seat {
        let seats = self.mtt().tables(&Numbers, ALL).rows.into_iter().find(|it| it.number == table).unwrap().seats;
        seats.into_iter().find(|view| view.occupant.is_none() && view.awaited.is_none()).unwrap().seat
    }
}

pub(crate) fn table_sizes(seats: impl IntoIterator<Item = Seat>) -> BTreeMap<u32, usize> {
    let mut sizes = BTreeMap::new();
    for seat in seats {
        *sizes.entry(seat.table).or_default() += 1;
    }
    sizes
}
