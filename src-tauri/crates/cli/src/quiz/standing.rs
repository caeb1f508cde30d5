//! One player in one round.

use gyoji_club::Club;
use gyoji_club::rules::quiz::{self, Bar, MissCost, TieBreakValue, Tile};
use serde::Serialize;

use crate::words;

#[derive(Serialize)]
pub(crate) struct Standing {
    player: u32,
    /// As typed.
    name: String,
    correct: u32,
    penalty: u32,
    state: &'static str,
    rank: u32,
    place: Option<u32>,
    seat: u32,
    wrong: u32,
    points: u32,
    head_start: u32,
    earlier_rank: Option<u32>,
    qualifies: bool,
    sits_out: u32,
    score: Option<i32>,
    tie_break: Option<TieBreakValue>,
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
    FallsTo(u32),
    SitsOut(u32),
}

impl Standing {
    pub(crate) fn of(tile: Tile, club: &Club) -> Self {
        Self {
            player: tile.person.id.0,
            name: club.players().member(tile.person.id).details.name,
            correct: tile.correct,
            penalty: tile.penalty,
            state: words::player_state(tile.state),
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
