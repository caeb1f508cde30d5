//! The `design` command, which opens no data. Doc comments on its arguments are the text of `--help`.

use gyoji_club::Failure;
use gyoji_club::rules::designer::{self, DesignGoals};
use gyoji_club::rules::{ChipCount, ChipSet, Chips, mtt};
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::error::{Fault, Result};
use crate::settings::Scriptable;
use crate::{json, output};

#[derive(clap::Args)]
pub(crate) struct Design {
    /// How many are expected
    #[arg(long, value_name = "N")]
    players: u32,
    /// From the first hand to the last, with the breaks
    #[arg(long, value_name = "N")]
    minutes: u32,
    /// The case, such as 25x400,100x400,500x200
    #[arg(long, required = true, value_delimiter = ',', value_parser = colour, value_name = "VALUExCOUNT,...")]
    chips: Vec<ChipCount>,
    /// The re-entries and rebuys that are expected
    #[arg(long, value_name = "N", default_value_t = 0)]
    extra_entries: u32,
    #[arg(long)]
    big_blind_ante: bool,
    /// Minutes of play between breaks
    #[arg(long, value_name = "N", default_value_t = 80)]
    break_every: u32,
    /// 0 is no breaks
    #[arg(long, value_name = "N", default_value_t = 10)]
    break_minutes: u32,
    /// Other settings to put in each proposal's, such as '{"buy_in":1000}'
    #[arg(long, value_name = "JSON", default_value = "{}", hide_default_value = true)]
    settings: String,
}

#[derive(Serialize)]
struct Proposal {
    settings: Map<String, Value>,
    stack: Vec<ChipCount>,
    extra_stack: Vec<ChipCount>,
    likely_length_ms: i64,
    chart: Vec<ChartPoint>,
}

#[derive(Serialize)]
struct ChartPoint {
    level: u32,
    after_ms: i64,
    remaining: u32,
    average_big_blinds: u32,
}

pub(crate) fn show(design: &Design) -> Result<()> {
    let &Design { players, minutes, extra_entries, big_blind_ante, break_every, break_minutes, .. } = design;
    mtt::Settings::default().changed_by_flag(&design.settings)?;
    let others = json::parse_object(&design.settings).map_err(|detail| Fault::MalformedSettings { detail })?;
    let chips = ChipSet(design.chips.clone());
    let brief = DesignGoals { players, extra_entries, minutes, chips, big_blind_ante, break_every, break_minutes };
    let proposals = brief.design().map_err(Failure::from)?;
    output::reply(&proposals.iter().map(|proposal| Proposal::of(proposal, &others)).collect::<Vec<_>>())
}

impl Proposal {
    fn of(proposal: &designer::Proposal, others: &Map<String, Value>) -> Self {
        let designed = [
            ("starting_chips", json!(proposal.starting_chips.0)),
            ("structure", json!(proposal.structure)),
            ("ante_payer", json!(proposal.ante_payer)),
            ("chip_set", json!(proposal.chip_set)),
        ];
        let point = |point: &designer::ChartPoint| ChartPoint {
            level: point.level,
            after_ms: point.after.0,
            remaining: point.players_left,
            average_big_blinds: point.average_big_blinds,
        };
        Self {
            settings: others.clone().into_iter().chain(designed.map(|(name, it)| (name.to_owned(), it))).collect(),
            stack: proposal.stack.clone(),
            extra_stack: proposal.extra_stack.clone(),
            likely_length_ms: proposal.likely_length.0,
            chart: proposal.chart.iter().map(point).collect(),
        }
    }
}

fn colour(text: &str) -> std::result::Result<ChipCount, &'static str> {
    let read = |(value, count): (&str, &str)| Some(ChipCount::plain(Chips(value.parse().ok()?), count.parse().ok()?));
    text.trim().split_once('x').and_then(read).ok_or("expected a value and a count, such as 25x400")
}
