//! One player in one round.

use gyoji_club::Club;
use gyoji_club::rules::quiz::{self, Bar, MissCost, PlayerState, TieBreakValue, Tile};
use serde::Serialize;

#[derive(Serialize)]
pub(crate) struct Standing {
    player: u32,
    /// As typed.
    name: String,
    correct: u32,
    penalty: u32,
    state: PlayerState,
    rank: u32,
    place: Option<u32>,
    seat: u32,
    wrong: u32,
    points: i32,
    head_start: u32,
    earlier_rank: Option<u32>,
    qualifies: bool,
    sits_out: u32,
    score: Option<i32>,
    tie_break: Option<TieBreakValue>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    more_tie_breaks: Vec<Option<TieBreakValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    paper_rank: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    team: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chosen: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sets_won: Option<u32>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    locked: bool,
    tile: TileText,
    risk: Option<Risk>,
}

#[derive(Serialize)]
struct TileText {
    name: String,
    main_line: String,
    score_line: String,
}

#[derive(Serialize)]
struct Risk {
    next_miss: NextMiss,
    misses_left: Option<u32>,
    one_from_winning: bool,
    tier: Option<u8>,
    on_streak: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum NextMiss {
    Penalty(u32),
    FallsTo(i32),
    SitsOut(u32),
    Locks(bool),
}

impl Standing {
    pub(crate) fn of(tile: Tile, club: &Club) -> Self {
        Self {
            player: tile.person.id.0,
            name: club.players().member(tile.person.id).details.name,
            correct: tile.correct,
            penalty: tile.penalty,
            state: tile.state,
            rank: tile.rank,
            place: tile.place,
            seat: tile.seat,
            wrong: tile.misses,
            points: tile.points,
            head_start: tile.head_start,
            earlier_rank: tile.earlier_rank,
            qualifies: tile.qualifies,
            sits_out: if let Some(Bar::SitsOut { questions }) = tile.cannot_answer { questions } else { 0 },
            score: tile.mark.map(|mark| mark.score),
            tie_break: tile.mark.and_then(|mark| mark.tie_break),
            more_tie_breaks: tile
                .mark
                .map(|mark| mark.more_tie_breaks)
                .filter(|more| more.iter().any(Option::is_some))
                .map(Vec::from)
                .unwrap_or_default(),
            paper_rank: tile.paper_rank,
            team: tile.team,
            chosen: tile.chosen,
            sets_won: Some(tile.sets_won).filter(|&sets| sets > 0),
            locked: tile.cannot_answer == Some(Bar::IsLocked),
            tile: TileText { name: tile.person.name, main_line: tile.main_line, score_line: tile.score_line },
            risk: tile.risk.map(Into::into),
        }
    }
}

impl From<quiz::Risk> for Risk {
    fn from(risk: quiz::Risk) -> Self {
        Self {
            next_miss: match risk.next_miss {
                MissCost::Penalty { points } => NextMiss::Penalty(points),
                MissCost::Locks => NextMiss::Locks(true),
                MissCost::Miss => NextMiss::Penalty(1),
                MissCost::FallsTo { points } => NextMiss::FallsTo(points),
                MissCost::SitsOut { questions } => NextMiss::SitsOut(questions),
            },
            misses_left: risk.misses_left,
            one_from_winning: risk.one_from_winning,
            tier: risk.tier,
            on_streak: risk.is_on_streak,
        }
    }
}
