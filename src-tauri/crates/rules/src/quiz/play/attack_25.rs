//! Attack 25's board. Panels are numbered from 1, row by row.

use serde::Serialize;
use specta::Type;

use super::Logged;
use crate::PlayerId;
use crate::quiz::Bar;
use crate::quiz::round::Round;

const SIDE: i32 = 5;
const PANELS: usize = (SIDE * SIDE) as usize;
const CENTRE: usize = PANELS / 2;
/// With this many empty or fewer, the next taker also clears a rival's panel, once.
const CHANCE_FROM: usize = 5;
const DIRECTIONS: [(i32, i32); 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum PanelStep {
    Take,
    Clear,
}

#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(in crate::quiz) struct Panels {
    pub(in crate::quiz) owners: [Option<PlayerId>; PANELS],
    /// Who is to name a panel, and what for.
    pub(in crate::quiz) awaited: Option<(PlayerId, PanelStep)>,
    chance_is_used: bool,
}

impl Panels {
    pub(super) fn offer(&mut self, player: PlayerId) {
        self.awaited = (!self.is_full()).then_some((player, PanelStep::Take));
    }

    pub(super) fn is_full(&self) -> bool {
        self.awaited.is_none() && self.owners.iter().all(Option::is_some)
    }

    /// The numbers that may be named now.
    pub(in crate::quiz) fn allowed(&self) -> Vec<u32> {
        let indexes = match self.awaited {
            None => Vec::new(),
            Some((player, PanelStep::Clear)) => self.held_by_rivals(player),
            Some((player, PanelStep::Take)) => {
                let empty = |test: &dyn Fn(usize) -> bool| {
                    Vec::from_iter((0..PANELS).filter(|&it| self.owners[it].is_none() && test(it)))
                };
                let enclosing = empty(&|panel| !self.enclosed(player, panel).is_empty());
                let touching = empty(&|panel| {
                    DIRECTIONS
                        .iter()
                        .any(|&way| line(panel, way).next().is_some_and(|next| self.owners[next].is_some()))
                });
                [enclosing, touching].into_iter().find(|panels| !panels.is_empty()).unwrap_or(vec![CENTRE])
            }
        };
        indexes.into_iter().map(|index| index as u32 + 1).collect()
    }

    pub(in crate::quiz) fn pick(&mut self, player: PlayerId, step: PanelStep, panel: usize) {
        self.awaited = None;
        if step == PanelStep::Clear {
            return self.owners[panel] = None;
        }
        let has_chance =
            !self.chance_is_used && self.owners.iter().filter(|owner| owner.is_none()).count() <= CHANCE_FROM;
        self.enclosed(player, panel).into_iter().chain([panel]).for_each(|turned| self.owners[turned] = Some(player));
        self.chance_is_used |= has_chance;
        if has_chance && !self.held_by_rivals(player).is_empty() {
            self.awaited = Some((player, PanelStep::Clear));
        }
    }

    /// The rivals' panels that lie in unbroken runs between this one and one of the player's own.
    fn enclosed(&self, player: PlayerId, panel: usize) -> Vec<usize> {
        let runs = DIRECTIONS.into_iter().filter_map(|way| {
            let length = line(panel, way).position(|next| self.owners[next].is_none_or(|owner| owner == player))?;
            self.owners[line(panel, way).nth(length)?].map(|_| line(panel, way).take(length))
        });
        runs.flatten().collect()
    }

    fn held_by_rivals(&self, player: PlayerId) -> Vec<usize> {
        (0..PANELS).filter(|&panel| self.owners[panel].is_some_and(|owner| owner != player)).collect()
    }

    pub(in crate::quiz) fn held_by(&self, player: PlayerId) -> i64 {
        self.owners.iter().filter(|&&owner| owner == Some(player)).count() as i64
    }
}

/// The panels after this one in a direction, to the edge.
fn line(panel: usize, (down, right): (i32, i32)) -> impl Iterator<Item = usize> {
    let (row, column) = (panel as i32 / SIDE, panel as i32 % SIDE);
    let places = (1..SIDE).map(move |step| (row + step * down, column + step * right));
    places
        .take_while(|(row, column)| (0..SIDE).contains(row) && (0..SIDE).contains(column))
        .map(|(row, column)| (row * SIDE + column) as usize)
}

impl Round {
    pub(super) fn pick_panel(&mut self, panel: u32, logged: &Logged) -> Result<(), Bar> {
        let (player, step) = self.panels.awaited.ok_or(Bar::NoPanelAwaited)?;
        if !self.panels.allowed().contains(&panel) {
            return Err(Bar::PanelNotAllowed);
        }
        let (old, before) = (self.panels.clone(), self.progress());
        self.panels.pick(player, step, panel as usize - 1);
        for seat in &mut self.seats {
            seat.tally.add(&self.rule, self.panels.held_by(seat.player) - old.held_by(seat.player));
        }
        self.settle(&before, logged);
        if self.panels.is_full() {
            self.review_ending();
        }
        Ok(())
    }
}
