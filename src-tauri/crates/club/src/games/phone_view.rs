//! A game as a phone shows it. It is made from the projector's pane, and so can hold nothing that the room may not know.

use gyoji_rules::poker::{self, DayView, EntryWindow};
use gyoji_rules::quiz::{self, Face, PlayerState, SetView, TeamView};
use gyoji_rules::{AntePayer, Chips, ClockView, Countdown, Currency, Money, Person, Span, Titles};
use gyoji_store::{GameId, ProjectorFigure};
use serde::Serialize;
use specta::Type;

use super::quiz::QuizPane;
use super::views::{Pane, PokerPane};

/// Hundreds of phones are sent this at every change, so it is far smaller than a pane.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum PhoneView {
    Poker(Box<PokerPhoneView>),
    Quiz(QuizPhoneView),
}

/// A figure that the director has taken off the projector is `None`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct PokerPhoneView {
    pub id: GameId,
    pub name: String,
    /// Add this to the club's time to read the game's.
    pub ahead: Span,
    pub status: poker::Status,
    pub has_names: bool,
    pub is_sit_and_go: bool,
    pub currency: Currency,
    pub ante_payer: AntePayer,
    pub clock: ClockView,
    pub titles: Titles,
    /// Play has stopped for the night, or the event waits for its flights.
    pub is_overnight: bool,
    pub awaits_flights: bool,
    pub is_flight: bool,
    pub is_time_to_bag: bool,
    pub last_hands: Option<u8>,
    /// The largest mystery bounty that is left.
    pub top_envelope: Option<Money>,
    pub registration: Option<EntryWindow>,
    /// Those left, and the entries.
    pub players: Option<(u32, u32)>,
    /// In chips, and in big blinds.
    pub average: Option<(Chips, i64)>,
    pub prize_pool: Option<Money>,
    pub shows_prizes: bool,
    /// A Sit & Go's, in hundredths, once its reel has stopped.
    pub multiplier: Option<u32>,
    pub message: Option<String>,
    pub hand_for_hand: Option<u32>,
    pub table_names: Vec<(u32, String)>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct QuizPhoneView {
    pub id: GameId,
    pub name: String,
    /// Add this to the club's time to read the game's.
    pub ahead: Span,
    pub status: quiz::Status,
    /// 0 for a paper.
    pub question: u32,
    pub set: Option<SetView>,
    pub time_left: Option<Countdown>,
    pub teams: Vec<TeamView>,
    /// Best first, and then those whose scores the room may not know.
    pub contenders: Vec<Contender>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Contender {
    pub person: Person,
    pub affiliation: String,
    pub face: Face,
    /// On a paper.
    pub score: Option<i32>,
    pub sets_won: u32,
    pub state: PlayerState,
    pub qualifies: bool,
}

impl Pane {
    pub fn phone_view(&self, hidden: &[ProjectorFigure]) -> PhoneView {
        match self {
            Self::Poker(pane) => PhoneView::Poker(Box::new(poker_phone_view(pane, hidden))),
            Self::Quiz(pane) => PhoneView::Quiz(quiz_phone_view(pane)),
        }
    }
}

impl PhoneView {
    pub fn id_and_name(&self) -> (GameId, &str) {
        match self {
            Self::Poker(game) => (game.id, &game.name),
            Self::Quiz(round) => (round.id, &round.name),
        }
    }
}

fn poker_phone_view(PokerPane { id, name, ahead, room, .. }: &PokerPane, hidden: &[ProjectorFigure]) -> PokerPhoneView {
    let shows = |figure| !hidden.contains(&figure);
    let day = room.floor.day.as_ref();
    PokerPhoneView {
        id: *id,
        name: name.clone(),
        ahead: *ahead,
        status: room.status,
        has_names: !room.floor.is_clock_only,
        is_sit_and_go: room.sit_and_go.is_some(),
        currency: room.currency,
        ante_payer: room.ante_payer,
        clock: room.clock,
        titles: room.titles.clone(),
        is_overnight: room.scene == poker::Scene::Bags,
        awaits_flights: day.is_some_and(DayView::awaits_flights),
        is_flight: day.is_some_and(|day| day.is_flight),
        is_time_to_bag: day.is_some_and(|day| day.is_time_to_bag),
        last_hands: day.and_then(|day| day.last_hands),
        top_envelope: room.floor.mystery.as_ref().and_then(|it| it.top.first()).map(|&(amount, _)| amount),
        registration: shows(ProjectorFigure::Registration).then_some(room.registration),
        players: shows(ProjectorFigure::Players).then_some((room.remaining, room.entries)),
        average: shows(ProjectorFigure::Average).then_some((room.average_stack, room.average_big_blinds)),
        prize_pool: Some(room.prize_pool).filter(|&pool| shows(ProjectorFigure::Pool) && pool > Money::ZERO),
        shows_prizes: shows(ProjectorFigure::Prizes),
        multiplier: room.sit_and_go.as_ref().and_then(|view| view.drawn).map(|face| face.multiplier),
        message: room.floor.message.clone(),
        hand_for_hand: room.floor.hand_for_hand,
        table_names: room.floor.table_names.clone(),
    }
}

fn quiz_phone_view(QuizPane { id, name, ahead, board, .. }: &QuizPane) -> QuizPhoneView {
    let mut tiles: Vec<_> = board.tiles.iter().collect();
    tiles.sort_by_key(|tile| (tile.is_hidden, tile.rank));
    let contenders = tiles.into_iter().map(|tile| Contender {
        person: tile.person.clone(),
        affiliation: tile.affiliation.clone(),
        face: tile.face.clone(),
        score: tile.mark.map(|mark| mark.score),
        sets_won: tile.sets_won,
        state: tile.state,
        qualifies: tile.qualifies,
    });
    QuizPhoneView {
        id: *id,
        name: name.clone(),
        ahead: *ahead,
        status: board.status,
        question: if board.rule.is_some() { board.question } else { 0 },
        set: board.set.clone(),
        teams: board.teams.clone(),
        time_left: board.time_left,
        contenders: contenders.collect(),
    }
}
