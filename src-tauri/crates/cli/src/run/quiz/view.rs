//! The reply to a quiz's `view`.

use gyoji_club::rules::quiz::{Board, Ending, Flaw, OutAt, PanelStep, PlayerState, QuizStatus, Rule, SetPhase};
use gyoji_club::rules::{Countdown, Instant};
use gyoji_club::{Club, Failure, GameId, RoundStandings};
use serde::Serialize;

use crate::quiz::{FieldChange, FormatName, Question, Standing, ids};

#[derive(Serialize)]
pub(in crate::run) struct View {
    status: QuizStatus,
    ending: Option<Ending>,
    format: FormatName,
    win_point: u32,
    lose_point: Option<u32>,
    qualifiers: Option<u32>,
    question: u32,
    question_limit: Option<u32>,
    question_open: bool,
    awaits_last_question: bool,
    clock: Option<Clock>,
    players: Vec<Standing>,
    tie: Option<Tie>,
    question_set: Option<u32>,
    current_question: Option<Question>,
    field_change: Option<FieldChange>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<Rule>,
    #[serde(skip_serializing_if = "Option::is_none")]
    set: Option<Set>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    flaws: Vec<Flaw>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    teams: Vec<Team>,
    #[serde(skip_serializing_if = "Option::is_none")]
    panels: Option<Panels>,
    #[serde(skip_serializing_if = "Option::is_none")]
    to_reveal: Option<u32>,
}

#[derive(Serialize)]
struct Set {
    number: u32,
    phase: SetPhase,
    hidden: bool,
    taken_by: Option<u32>,
}

#[derive(Serialize)]
struct Team {
    team: u32,
    name: String,
    players: Vec<u32>,
    points: i32,
    state: PlayerState,
    leg: Option<u32>,
}

#[derive(Serialize)]
struct Panels {
    owners: Vec<Option<u32>>,
    player: Option<u32>,
    step: Option<PanelStep>,
    allowed: Vec<u32>,
}

fn teams(board: &Board) -> Vec<Team> {
    let teams = board.teams.iter().map(|team| Team {
        team: team.number,
        name: team.name.clone(),
        players: board
            .tiles
            .iter()
            .filter(|tile| tile.team == Some(team.number))
            .map(|tile| tile.person.id.0)
            .collect(),
        points: team.points,
        state: team.state,
        leg: team.leg.map(|leg| leg.number),
    });
    teams.collect()
}

fn panels(board: &Board) -> Option<Panels> {
    let panels = board.panels.as_ref()?;
    let owner =
        |seat: &Option<u32>| board.tiles.iter().find(|tile| Some(tile.seat) == *seat).map(|tile| tile.person.id.0);
    let (player, step) = panels.awaited.as_ref().map(|(person, step)| (person.id.0, *step)).unzip();
    Some(Panels { owners: panels.seats.iter().map(owner).collect(), player, step, allowed: panels.allowed.clone() })
}

#[derive(Serialize)]
struct Clock {
    remaining_ms: i64,
    running: bool,
}

#[derive(Serialize)]
struct Tie {
    players: Vec<u32>,
    places: u32,
}

impl View {
    pub(in crate::run) fn of(club: &Club, id: GameId, at: Option<Instant>) -> Result<Self, Failure> {
        let (_, now) = club.games().state(id, at)?;
        let RoundStandings { board, status, question, tie, tiles } = club.games().quiz_standings(id, Some(now))?;
        let desk = club.games().quiz_view(id)?;
        let settings = desk.desk.settings;
        let preview = settings.preview();
        let lose_point = match &board.rule {
            Some(rule) if rule.out == OutAt::Never => None,
            Some(rule) if preview.lose_means.is_none() => Some(rule.out_at.unsigned_abs()),
            rule => rule.as_ref().map(|_| settings.lose_point),
        };
        Ok(Self {
            teams: teams(&board),
            panels: panels(&board),
            set: board.set.map(|set| Set {
                number: set.number,
                phase: set.phase,
                hidden: set.is_hidden,
                taken_by: set.taker.map(|it| it.id.0),
            }),
            to_reveal: board.reveal.map(|reveal| reveal.to_come).filter(|&count| count > 0),
            status,
            ending: board.ending,
            format: FormatName(settings.format),
            win_point: settings.rule.as_ref().map_or(settings.win_point, |own| own.win_at.unsigned_abs()),
            flaws: if settings.rule.is_some() { preview.flaws } else { Vec::new() },
            rule: settings.rule,
            lose_point,
            qualifiers: board.qualifiers,
            question,
            question_limit: board.question_limit,
            question_open: board.question_is_open,
            awaits_last_question: board.awaits_last_question,
            clock: board.time_left.map(|left| Clock {
                remaining_ms: left.left(now).0,
                running: matches!(left, Countdown::Running { .. }),
            }),
            players: tiles.into_iter().map(|tile| Standing::of(tile, club)).collect(),
            tie: tie.map(|tie| Tie { players: ids(&tie.players), places: tie.places }),
            question_set: desk.reading.as_ref().map(|reading| reading.set.id.0),
            current_question: desk.reading.and_then(|reading| Some(Question::at(reading.row, reading.question?))),
            field_change: desk.field_change.map(Into::into),
        })
    }
}
