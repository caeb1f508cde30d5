//! Taking out of a board whatever the room may not know yet. Projectors and phones are sent nothing else.

use serde::Serialize;
use specta::Type;

use super::{AnswerView, Board, Face, Tile, whole_board};
use crate::quiz::{Quiz, Status};
use crate::{Instant, Names, PlayerId, count};

/// How far the organiser has got with calling players out.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
#[serde(rename = "QuizReveal")]
pub struct Reveal {
    pub to_come: u32,
    /// Those of the last step.
    pub latest: Vec<PlayerId>,
}

pub(in crate::quiz) fn board(quiz: &Quiz, names: &dyn Names, now: Instant) -> Board {
    whole_board(quiz, names, now).for_the_room(quiz)
}

impl Quiz {
    /// `None` once the room has been shown all, and where nothing is held back.
    pub(super) fn reveal_view(&self, now: Instant) -> Option<Reveal> {
        let round = &self.round;
        let to_come = count(round.still_to_call(now).len());
        let holds_back = if round.holds_line_up_back() {
            to_come > 0 || round.is_cancelled
        } else {
            round.settings.is_paper() && !round.is_rest_revealed
        };
        holds_back.then(|| Reveal { to_come, latest: round.revealed.last().cloned().unwrap_or_default() })
    }
}

impl Board {
    pub(super) fn holds_anything_back(&self) -> bool {
        self.reveal.is_some() || self.set.as_ref().is_some_and(|set| set.is_hidden)
    }

    pub(super) fn for_the_room(mut self, quiz: &Quiz) -> Self {
        let round = &quiz.round;
        match &self.reveal {
            Some(_) if round.holds_line_up_back() => {
                self.tiles.retain(|tile| round.has_revealed(tile.person.id));
                self.teams.retain(|team| self.tiles.iter().any(|tile| tile.team == Some(team.number)));
            }
            Some(_) => self.hide_marks(quiz),
            None if self.holds_anything_back() => self.hide_scores(),
            None => {}
        }
        self
    }

    fn hide_marks(&mut self, quiz: &Quiz) {
        let is_shown = |tile: &Tile| tile.qualifies && quiz.round.has_revealed(tile.person.id);
        // Marks are often pasted best first, so even the order of the seats would tell.
        self.tiles.sort_by(|one, other| one.person.name.cmp(&other.person.name));
        for (seat, tile) in (1..).zip(&mut self.tiles) {
            tile.seat = seat;
            if !is_shown(tile) {
                tile.hide();
                tile.qualifies = false;
            }
        }
        if let Some(reveal) = &mut self.reveal {
            reveal.latest.retain(|&id| self.tiles.iter().any(|tile| tile.person.id == id && tile.qualifies));
        }
        (self.tie, self.has_champion) = (None, false);
        if self.status == Status::Tied {
            self.status = Status::Running;
        }
    }

    /// Those who have left the round keep the scores that the room saw when they did.
    fn hide_scores(&mut self) {
        let hidden = Face { main: "?".into(), detail: String::new() };
        for tile in &mut self.tiles {
            if tile.finished_at.is_none() {
                tile.hide();
                tile.face = hidden.clone();
            } else {
                tile.rank = tile.seat;
            }
        }
        for team in &mut self.teams {
            (team.face, team.points, team.leg) = (hidden.clone(), 0, None);
        }
        self.panels.iter_mut().for_each(|panels| panels.seats.fill(None));
        self.latest.take_if(|entry| matches!(entry.answer, Some(AnswerView::Adjusted { .. })));
    }
}

impl Tile {
    fn hide(&mut self) {
        (self.is_hidden, self.rank, self.place, self.mark, self.risk) = (true, self.seat, None, None, None);
        (self.points, self.correct, self.misses, self.penalty) = (0, 0, 0, 0);
        (self.main_line, self.score_line, self.face) = Default::default();
    }
}
