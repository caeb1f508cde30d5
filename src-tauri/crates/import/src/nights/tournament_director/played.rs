//! What happened in a save's night. Its purchases are trusted over its settings, and its contact details are not read.

use std::collections::{BTreeMap, HashMap};

use gyoji_rules::mtt::{PastBust, PastNight, PastPlayer, PastPurchase, PastSidePrize, Price, Settings};
use gyoji_rules::season::Points;
use gyoji_rules::{Chips, Instant, Money};
use serde_json::Value;

use super::{Save, list, start, text, unusable, whole};
use crate::error::NightError;
use crate::nights::{FoundPerson, LeftOut};

/// The start of the year 3000, in milliseconds.
const LATEST_TIME: f64 = 32_503_680_000_000.0;

/// Each player's index, by their UUID.
type Indexes<'a> = HashMap<&'a str, usize>;

impl Save<'_> {
    pub(super) fn played(
        &self,
        planned: &Settings,
        left_out: &mut Vec<LeftOut>,
    ) -> Result<(Vec<FoundPerson>, PastNight), NightError> {
        // Someone with no buy-in is only listed.
        let listed = self.root["Players"]["Players"].as_object().into_iter().flatten();
        let mut entrants: Vec<(&String, &Value)> = listed.filter(|(_, it)| !list(&it["Buyins"]).is_empty()).collect();
        entrants.sort_by_key(|(_, player)| player["Buyins"][0]["Time"].as_f64().map(|time| time as i64));
        let is_in = |player: &Value| list(&player["Buyins"]).last().is_some_and(|last| last["BustOut"].is_null());
        if entrants.len() < 2 || entrants.iter().filter(|(_, player)| is_in(player)).count() > 1 {
            return Err(NightError::SaveUnfinished);
        }

        let indexes: Indexes = entrants.iter().enumerate().map(|(index, (uuid, _))| (uuid.as_str(), index)).collect();
        let purchases = |player: &Value, key: &str| {
            list(&player[key]).iter().map(|it| self.purchase(it, &indexes)).collect::<Result<_, _>>()
        };
        let players = entrants.iter().map(|(_, player)| {
            Ok(PastPlayer {
                buy_ins: purchases(player, "Buyins")?,
                add_ons: purchases(player, "AddOns")?,
                prize: Money::ZERO,
            })
        });
        let mut night = PastNight {
            settings: Settings { guarantee: None, ..planned.clone() },
            started_at: time(&start(self.root).into())?,
            players: players.collect::<Result<_, _>>()?,
            side_prizes: Vec::new(),
        };
        self.pay_prizes(&mut night, &indexes, left_out)?;

        let has = |key: &str| entrants.iter().any(|(_, player)| player[key].as_f64().is_some_and(|it| it != 0.0));
        let notes = [
            (LeftOut::KnockoutAdjustments, has("HitsAdjustment")),
            (LeftOut::CashAdjustments, has("CashAdjustment")),
            (LeftOut::Debts, entrants.iter().any(|(_, player)| player["PaidInFull"] == false)),
            (LeftOut::FractionsOfAmounts, self.amounts.has_rounded()?),
        ];
        left_out.extend(notes.into_iter().filter_map(|(note, applies)| applies.then_some(note)));
        Ok((entrants.iter().map(|(uuid, player)| person(uuid, player)).collect(), night))
    }

    /// Its amount includes the rake, and the bounty comes on top.
    fn purchase(&self, purchase: &Value, indexes: &Indexes) -> Result<PastPurchase, NightError> {
        let (fee, bust) = (self.amount(purchase, "Rake")?, &purchase["BustOut"]);
        let price = Price {
            pool: self.amount(purchase, "Amount")? - fee,
            fee,
            bounty: self.amount(purchase, "PersonalBounty")?,
        };
        let bust = (!bust.is_null())
            .then(|| Ok(PastBust { at: time(&bust["Time"])?, by: players_in(&bust["HitmanUUID"], indexes) }));
        Ok(PastPurchase {
            at: time(&purchase["Time"])?,
            price,
            chips: Chips(whole(&purchase["Chips"]).into()),
            bust: bust.transpose()?,
        })
    }

    fn pay_prizes(
        &self,
        night: &mut PastNight,
        indexes: &Indexes,
        left_out: &mut Vec<LeftOut>,
    ) -> Result<(), NightError> {
        // Those who tie share several prizes, which are added up before they are split.
        let (mut by_winners, mut has_no_winner) = (BTreeMap::<Vec<usize>, Money>::new(), false);
        for prize in list(&self.root["Prizes"]["Prizes"]) {
            let (amount, winners) =
                (self.amount(prize, "CalculatedAmount")?, players_in(&prize["AwardedToPlayers"], indexes));
            match whole(&prize["Type"]) {
                _ if winners.is_empty() => has_no_winner |= amount > Money::ZERO,
                0 => *by_winners.entry(winners).or_default() += amount,
                _ => night.side_prizes.push(PastSidePrize { name: self.side_prize_name(prize), amount, winners }),
            }
        }
        for (winners, Money(amount)) in by_winners {
            let among = winners.len() as i64;
            for (nth, winner) in (0..).zip(winners) {
                night.players[winner].prize += Money(amount / among + i64::from(nth < amount % among));
            }
        }
        left_out.extend(has_no_winner.then_some(LeftOut::PrizeWithoutWinner));
        Ok(())
    }
}

fn person(uuid: &str, player: &Value) -> FoundPerson {
    let [nickname, first, last] = ["Nickname", "Firstname", "Lastname"].map(|key| text(&player["Name"][key]));
    let full_name = format!("{first} {last}").trim().to_owned();
    FoundPerson {
        key: Some(format!("tdt:{uuid}")),
        name: if nickname.is_empty() { full_name.clone() } else { nickname.to_owned() },
        full_name,
        adjustment: Points((player["PointsAdjustment"].as_f64().unwrap_or(0.0) * 100.0).round() as i64),
        ..FoundPerson::default()
    }
}

/// In order of entry, without anyone who did not play.
fn players_in(uuids: &Value, indexes: &Indexes) -> Vec<usize> {
    let uuids = if uuids.is_string() { std::slice::from_ref(uuids) } else { list(uuids) };
    let mut players: Vec<usize> = uuids.iter().filter_map(|uuid| indexes.get(uuid.as_str()?).copied()).collect();
    players.sort_unstable();
    players.dedup();
    players
}

fn time(value: &Value) -> Result<Instant, NightError> {
    let millis = value.as_f64().filter(|millis| (0.0..LATEST_TIME).contains(millis));
    millis.map(|millis| Instant(millis as i64)).ok_or_else(|| unusable("Time"))
}
