//! The Tournament Director's `.tdt` save. `docs/moving-in.md` says what is taken from it.

mod played;
mod settings;
mod syntax;

use gyoji_rules::Money;
use serde_json::Value;

use super::amounts::Amounts;
use super::{FoundNight, FoundNights, LeftOut, NightOptions};
use crate::cells::text_of;
use crate::error::NightError;
use crate::limits::megabytes;

/// A real one is under 0.3 MB.
const MAX_BYTES: u64 = 5_000_000;

/// The tournament in a save. A key that is not set is usually absent, and then reads as null.
struct Save<'a> {
    root: &'a Value,
    amounts: Amounts,
    options: &'a NightOptions<'a>,
}

pub(super) fn read(bytes: &[u8], options: &NightOptions) -> Result<FoundNights, NightError> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(NightError::SaveTooLarge { limit_megabytes: megabytes(MAX_BYTES) });
    }
    let file = syntax::parse(&text_of(bytes))?;
    let root = Some(&file["T"]).filter(|root| root[syntax::CLASS] == "Tournament").ok_or(NightError::NotASave)?;
    let save = || Save { root, amounts: Amounts::new(options.currency), options };

    // Apart, so that a price which nobody paid cannot stop the night for its decimals.
    let (mut template, is_whole) = save().settings();
    let (save, mut left_out) = (save(), Vec::new());
    left_out.extend((!is_whole).then_some(LeftOut::Settings));
    left_out
        .extend((!text(&root["Financials"]["PointsForPlaying"]["Text"]).is_empty()).then_some(LeftOut::PointsFormula));
    let (people, night) = match save.played(&template, &mut left_out) {
        Ok((people, night)) => (people, Ok(night)),
        Err(error) => (Vec::new(), Err(error)),
    };
    let mut buy_ins = night.iter().flat_map(|night| &night.players).flat_map(|player| &player.buy_ins);
    template.count_knockouts = buy_ins.any(|it| it.bust.as_ref().is_some_and(|bust| !bust.by.is_empty()));
    let mut names = vec![text(&root["LeagueName"]), text(&root["SeasonName"])];
    names.retain(|name| !name.is_empty());
    names.dedup();
    let night = FoundNight {
        // A tournament that was loaded from an earlier one's save keeps its UUID.
        key: format!("tdt:{}:{}", text(&root["UUID"]), start(root).unwrap_or(0.0)),
        name: text(&root["Title"]).to_owned(),
        season: (!names.is_empty()).then(|| names.join(" ")),
        people,
        night: night.map(Into::into),
        left_out,
    };
    Ok(FoundNights { nights: vec![night], template: Some(template), ..FoundNights::default() })
}

/// When the clock was started, or else when the first player bought in.
fn start(root: &Value) -> Option<f64> {
    let players = root["Players"]["Players"].as_object().into_iter().flat_map(|players| players.values());
    let entries = players.filter_map(|player| player["Buyins"][0]["Time"].as_f64());
    root["StartTime"].as_f64().filter(|&time| time > 0.0).or_else(|| entries.reduce(f64::min))
}

impl Save<'_> {
    /// A rake is a list, with a part for each of its purposes.
    fn amount(&self, object: &Value, key: &str) -> Result<Money, NightError> {
        let major_units = match &object[key] {
            Value::Null => Some(0.0),
            Value::Array(parts) => parts.iter().map(Value::as_f64).sum(),
            other => other.as_f64(),
        };
        major_units.and_then(|it| self.amounts.of(it)).filter(|&it| it >= Money::ZERO).ok_or_else(|| unusable(key))
    }

    fn side_prize_name(&self, prize: &Value) -> String {
        Some(text(&prize["Description"])).filter(|name| !name.is_empty()).unwrap_or(self.options.side_prize_name).into()
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default().trim_matches(|it: char| it.is_whitespace() || it.is_control())
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Zero if it is absent or negative.
fn whole(value: &Value) -> u32 {
    value.as_f64().unwrap_or(0.0).round() as u32
}

fn unusable(key: &str) -> NightError {
    NightError::SaveValueUnusable { text: key.to_owned() }
}
