//! What flights, later days, shootouts and mystery bounties add to the reply to `view`. Each is left out unless it is in use.

use gyoji_club::rules::mtt::{EnvelopeRow, Mtt};
use gyoji_club::rules::poker::{FlightRow, Status};
use gyoji_club::rules::{Inspect, Instant};
use gyoji_club::{Club, Failure, FieldChange, GameId};
use serde::Serialize;

use super::ids::{IdsOnly, ids};

#[derive(Serialize)]
pub(super) struct Festival {
    #[serde(skip_serializing_if = "Option::is_none")]
    day: Option<Day>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flight_of: Option<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    flights: Vec<Flight>,
    #[serde(skip_serializing_if = "Option::is_none")]
    field_change: Option<Change>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shootout: Option<Shootout>,
    #[serde(skip_serializing_if = "Option::is_none")]
    envelopes: Option<Envelopes>,
}

#[derive(Serialize)]
struct Day {
    number: u32,
    plays_down_to: Option<u32>,
    last_hands: Option<u8>,
    time_to_bag: bool,
    bagged: bool,
    difference: Option<i64>,
}

#[derive(Serialize)]
struct Flight {
    id: u32,
    name: String,
    status: Status,
    entries: u32,
    remaining: u32,
    difference: Option<i64>,
}

#[derive(Serialize)]
struct Change {
    reopened: Option<String>,
    leave: Vec<u32>,
    join: Vec<u32>,
}

#[derive(Serialize)]
struct Shootout {
    round: u32,
    tables_playing: u32,
}

#[derive(Serialize)]
struct Envelopes {
    pool: i64,
    list: Vec<EnvelopeRow>,
    left: Vec<EnvelopeRow>,
    due: Vec<u32>,
}

impl Festival {
    pub(super) fn of(club: &Club, id: GameId, mtt: &Mtt, now: Instant) -> Result<Self, Failure> {
        let (view, floor) = (club.games().poker_view(id)?, mtt.room_view(&IdsOnly, now).floor);
        let flight = |FlightRow { id, name, status, entries, remaining, difference }| Flight {
            id,
            name,
            status,
            entries,
            remaining,
            difference: difference.map(|chips| chips.0),
        };
        Ok(Self {
            day: floor.day.map(|day| Day {
                number: day.number,
                plays_down_to: day.plays_down_to,
                last_hands: day.last_hands,
                time_to_bag: day.is_time_to_bag,
                bagged: day.bagged.is_some(),
                difference: mtt.bagging_difference().map(|chips| chips.0),
            }),
            flight_of: view.event.map(|(event, _)| event.0),
            flights: view.desk.floor.flights.into_iter().map(flight).collect(),
            field_change: view.field_change.map(|change| match change {
                FieldChange::Reopened { round } => {
                    Change { reopened: Some(round), leave: Vec::new(), join: Vec::new() }
                }
                FieldChange::Changed { leave, join, .. } => {
                    Change { reopened: None, leave: ids(&leave), join: ids(&join) }
                }
            }),
            shootout: floor.shootout.map(|it| Shootout { round: it.round, tables_playing: it.tables_playing }),
            envelopes: mtt.envelopes_view().ok().map(|it| Envelopes {
                pool: it.pool.0,
                list: it.list,
                left: it.left,
                due: mtt.envelopes_due().into_iter().map(|player| player.0).collect(),
            }),
        })
    }
}
