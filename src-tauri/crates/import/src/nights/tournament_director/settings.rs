//! A save's settings, as far as Gyoji has them.

use gyoji_rules::mtt::{
    AddOnKind, AddedMoney, Basis, Deduction, EntryKind, FixedPrize, Offer, Settings, SidePrize, short_name,
};
use gyoji_rules::poker::Bounty;
use gyoji_rules::{AntePayer, Blinds, ChipCount, ChipSet, Chips, GameSettings, Money, Payouts, Period, Structure};
use serde_json::{Value, json};

use super::syntax::CLASS;
use super::{Save, list, text, whole};

/// Stands for "any number" and "no last round".
const UNLIMITED: u32 = 100;
const MOST_SEATS: u32 = 10;

/// Changes one group of settings. `None` if the save has something that cannot be read.
type Step<'a> = fn(&Save<'a>, &mut Settings) -> Option<()>;

impl<'a> Save<'a> {
    /// With whether all of them could be taken. A group that Gyoji would refuse keeps its usual values.
    pub(super) fn settings(&self) -> (Settings, bool) {
        let steps: [Step<'a>; 9] = [
            Self::levels,
            Self::tables,
            Self::chips,
            Self::entries,
            Self::rebuys,
            Self::add_ons,
            Self::pool,
            Self::rounding,
            Self::prizes,
        ];
        let (mut settings, mut is_whole) = (self.options.usual_settings(), true);
        for step in steps {
            let mut changed = settings.clone();
            if step(self, &mut changed).is_some() && changed.validate().is_ok() {
                settings = changed;
            } else {
                is_whole = false;
            }
        }
        (settings, is_whole)
    }

    fn levels(&self, settings: &mut Settings) -> Option<()> {
        let periods = list(&self.root["Levels"]["Levels"]).iter().map(|row| {
            let [small_blind, big_blind, ante] =
                ["SmallBlind", "BigBlind", "Ante"].map(|key| Chips(whole(&row[key]).into()));
            let minutes = whole(&row["Minutes"]).max(1);
            if row[CLASS] == "GameBreak" {
                Period::rest(minutes)
            } else {
                Period::level(minutes, Blinds::new(small_blind, big_blind, ante))
            }
        });
        let mut periods: Vec<Period> = periods.skip_while(|period| period.blinds().is_none()).collect();
        while periods.pop_if(|last| last.blinds().is_none()).is_some() {}
        if !periods.is_empty() {
            let is_big_blinds = periods.iter().filter_map(|period| period.blinds()).any(|it| it.ante >= it.big_blind);
            settings.ante_payer = if is_big_blinds { AntePayer::BigBlind } else { AntePayer::Everyone };
            settings.structure = Structure(periods);
        }
        Some(())
    }

    fn tables(&self, settings: &mut Settings) -> Option<()> {
        let seats = list(&self.root["Tables"]["Tables"]).iter().map(|table| whole(&table["NumberOfSeats"]));
        settings.table_size = seats.max().map_or(settings.table_size, |seats| seats.min(MOST_SEATS));
        Some(())
    }

    fn chips(&self, settings: &mut Settings) -> Option<()> {
        let used = list(&self.root["Chips"]["Chips"]).iter().filter(|chip| chip["Use"] != false);
        let count = |chip: &Value| whole(&chip["PerPlayer"]).max(1).saturating_mul(settings.max_players);
        let chips: Vec<_> = used.map(|it| ChipCount::plain(Chips(whole(&it["Value"]).into()), count(it))).collect();
        settings.chip_set = (!chips.is_empty()).then_some(ChipSet(chips));
        Some(())
    }

    fn entries(&self, settings: &mut Settings) -> Option<()> {
        let money = &self.root["Financials"];
        // Version 3.0 has one price, and no profiles.
        let flat = json!({"Fee": money["EntryFee"], "Rake": money["PPRake"], "Chips": money["StartingChips"]});
        let (usual, others) = profiles(&money["Buyins"]).unwrap_or((&flat, Vec::new()));
        let entry = self.kind(usual, settings)?;
        (settings.buy_in, settings.fee) = (entry.price, Some(entry.fee).filter(|&fee| fee > Money::ZERO));
        settings.starting_chips = entry.chips;
        settings.bounty = self.bounty(usual).map(|amount| Bounty { amount, progressive: false });
        settings.entry_kinds = others.into_iter().map(|it| self.kind(it, settings)).collect::<Option<_>>()?;
        if let last @ 1.. = whole(&money["Buyins"]["LastRound"]) {
            settings.late_registration_level = last.min(UNLIMITED);
        }
        Some(())
    }

    fn rebuys(&self, settings: &mut Settings) -> Option<()> {
        let sale = &self.root["Financials"]["Rebuys"];
        let Some((usual, _)) = profiles(sale).filter(|_| sale["Allow"] == true) else { return Some(()) };
        settings.rebuy = Some(Offer { bounty: self.bounty(usual).is_some(), ..self.offer(sale, usual, settings)? });
        Some(())
    }

    fn add_ons(&self, settings: &mut Settings) -> Option<()> {
        let sale = &self.root["Financials"]["AddOns"];
        let Some((usual, others)) = profiles(sale).filter(|_| sale["Allow"] == true) else { return Some(()) };
        settings.add_on = Some(self.offer(sale, usual, settings)?);
        let kind = |it| {
            Some(AddOnKind {
                name: self.kind(it, settings)?.name,
                offer: self.offer(sale, it, settings)?,
                for_staff: false,
            })
        };
        settings.add_on_kinds = others.into_iter().map(kind).collect::<Option<_>>()?;
        Some(())
    }

    fn pool(&self, settings: &mut Settings) -> Option<()> {
        let money = &self.root["Financials"];
        let some =
            |object, key| self.amount(object, key).ok().map(|amount| Some(amount).filter(|&it| it > Money::ZERO));
        let rake =
            if money["FixedRake"].is_object() { some(&money["FixedRake"], "Real") } else { some(money, "FixedRake") };
        let name = self.options.rake_name;
        settings.deductions.extend(rake?.map(|amount| Deduction {
            name: name.into(),
            basis: Basis::Sum { amount },
            season: None,
        }));
        settings.added_money = some(money, "HouseContribution")?.map(|amount| AddedMoney { amount, season: None });
        settings.guarantee = some(money, "GuaranteedPot")?;
        Some(())
    }

    fn rounding(&self, settings: &mut Settings) -> Option<()> {
        let prizes = &self.root["Prizes"];
        let unit = self.amount(prizes, "RoundToNearest").ok()?;
        settings.rounding_unit = Some(unit).filter(|&unit| unit > Money::ZERO && whole(&prizes["RoundPrizes"]) != 0);
        Some(())
    }

    fn prizes(&self, settings: &mut Settings) -> Option<()> {
        let mut prizes: Vec<&Value> = list(&self.root["Prizes"]["Prizes"]).iter().collect();
        prizes.retain(|prize| prize["Amount"].as_f64().is_some_and(|amount| amount > 0.0));
        prizes.sort_by_key(|prize| whole(&prize["Recipient"]));
        let (mut percents, mut fixed) = (Vec::new(), Vec::new());
        for prize in prizes {
            match (whole(&prize["Type"]), whole(&prize["AmountType"])) {
                (0, 0) => percents.push(prize["Amount"].as_f64()?),
                (0, _) => fixed
                    .push(FixedPrize { place: whole(&prize["Recipient"]), amount: self.amount(prize, "Amount").ok()? }),
                (_, kind) => {
                    let amount = self.amount(prize, if kind == 0 { "CalculatedAmount" } else { "Amount" }).ok()?;
                    let name = short_name(&self.side_prize_name(prize));
                    settings.side_prizes.extend((amount > Money::ZERO).then_some(SidePrize { name, amount }));
                }
            }
        }
        if !percents.is_empty() {
            // They need not add up to 100 there, since a prize can take what is left over.
            let total: f64 = percents.iter().sum();
            let mut shares: Vec<u32> =
                percents.iter().map(|percent| (percent / total * 10_000.0 + 1e-6) as u32).collect();
            shares[0] += 10_000_u32.saturating_sub(shares.iter().sum());
            (settings.payouts, settings.fixed_prizes) = (Payouts::Shares { shares }, fixed);
        } else if !fixed.is_empty() {
            settings.payouts =
                Payouts::Amounts { amounts: fixed.iter().map(|prize| prize.amount).collect(), as_typed: None };
        }
        Some(())
    }

    /// A profile's fee includes its rake.
    fn kind(&self, profile: &Value, settings: &Settings) -> Option<EntryKind> {
        let (total, fee) = (self.amount(profile, "Fee").ok()?, self.amount(profile, "Rake").ok()?);
        let chips =
            Some(Chips(whole(&profile["Chips"]).into())).filter(|chips| chips.0 > 0).unwrap_or(settings.starting_chips);
        let name = Some(short_name(text(&profile["Name"]))).filter(|name| !name.is_empty());
        Some(EntryKind {
            name: name.unwrap_or_else(|| chips.0.to_string()),
            price: (total - fee).max(Money::ZERO),
            fee: fee.min(total),
            chips,
        })
    }

    fn bounty(&self, profile: &Value) -> Option<Money> {
        let amount = self.amount(profile, "BountyChipCost").ok()?;
        (self.root["Financials"]["UseBounties"] == true && amount > Money::ZERO).then_some(amount)
    }

    fn offer(&self, sale: &Value, profile: &Value, settings: &Settings) -> Option<Offer> {
        let EntryKind { price, fee, chips, .. } = self.kind(profile, settings)?;
        let limit = Some(whole(&sale["MaxPerPlayer"])).filter(|limit| (1..UNLIMITED).contains(limit));
        let through_level =
            Some(whole(&sale["LastRound"])).filter(|&last| last > 0).unwrap_or(UNLIMITED).min(UNLIMITED);
        Some(Offer { price, fee, chips, limit, after_level: 0, through_level, through_break: true, bounty: false })
    }
}

/// The usual price of something on sale, and the others that are enabled.
fn profiles(sale: &Value) -> Option<(&Value, Vec<&Value>)> {
    let (all, usual) = (list(&sale["Profiles"]), whole(&sale["DefIndex"]) as usize);
    let others = all.iter().enumerate().filter(|&(index, profile)| index != usual && profile["Enabled"] != false);
    Some((all.get(usual)?, others.map(|(_, profile)| profile).collect()))
}
