//! What a setting starts as when the director switches it on.
//!
//! In a running tournament the change applies at once, so each suggestion has to be usable as it is.

use serde::Deserialize;
use specta::Type;

use super::{
    AddOnKind, Basis, BestStackForward, DayEnd, Deduction, EntryKind, FixedPrize, MysteryFrom, Offer, ReentryPrice,
    Satellite, Settings, SidePrize,
};
use crate::designer::ChipCase;
use crate::poker::Bounty;
use crate::{AntePayer, Award, ChipSet, Chips, Curve, Money, Payouts, Period, Structure};

const AWARD_POINTS: [u32; 3] = [100, 60, 40];
const SATELLITE_SEATS: u32 = 2;
const BUY_INS_FOR_A_SEAT: i64 = 10;
/// In hundredths of a percent of the entries.
const CURVE_PAID_SHARE: u32 = 1_500;

/// Something that the director has switched on without giving its figures.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum SettingChoice {
    /// `playing` is the structure's row that is on the clock, or 0 before the start.
    Rebuy {
        playing: u32,
    },
    AddOn {
        playing: u32,
    },
    ReentryPrice,
    Bounty {
        progressive: bool,
    },
    Awards,
    SatelliteBySeats,
    SatelliteByValue,
    /// `prizes` are those that the present settings give.
    PayoutAmounts {
        prizes: Vec<Money>,
    },
    PayoutCurve {
        pool: Money,
    },
    PayoutTable,
    /// This and the next four each add a row to their list. The desk gives the name, in its language.
    Deduction {
        name: String,
    },
    EntryKind {
        name: String,
    },
    AddOnKind {
        name: String,
        for_staff: bool,
        playing: u32,
    },
    SidePrize {
        name: String,
    },
    /// `paid_places` are those that the present settings pay.
    FixedPrize {
        paid_places: u32,
    },
    ColourUps,
    DayEndsAfterLevel,
    DayEndsAtShare,
    BestStackForward,
    MysteryFromPlayers,
    MysteryFromDay,
    /// It also switches off what a shootout cannot have.
    Shootout,
    /// Gives the levels these games in turn.
    Rotation {
        games: Vec<String>,
    },
    /// One of the designer's proposals.
    Design {
        starting_chips: Chips,
        structure: Structure,
        ante_payer: AntePayer,
        chip_set: ChipSet,
    },
}

impl Settings {
    /// These settings with `choice` switched on. They need not be valid, since they come from a half-filled form.
    pub fn with_suggested(mut self, choice: SettingChoice) -> Self {
        match choice {
            SettingChoice::Rebuy { playing } => self.rebuy = Some(self.suggested_rebuy(playing)),
            SettingChoice::AddOn { playing } => self.add_on = Some(self.suggested_add_on(playing)),
            SettingChoice::ReentryPrice => {
                self.reentry_price = Some(ReentryPrice { price: self.buy_in, chips: self.starting_chips });
            }
            SettingChoice::Bounty { progressive } => {
                let amount = self.bounty.map_or_else(|| self.round_buy_ins(1, 2), |bounty| bounty.amount);
                (self.bounty, self.mystery_bounty) = (Some(Bounty { amount, progressive }), None);
            }
            SettingChoice::Awards => {
                self.awards.get_or_insert_with(|| AWARD_POINTS.map(|points| Award::Points { points }).into());
            }
            SettingChoice::SatelliteBySeats => self.satellite = Some(Satellite::Seats { seats: SATELLITE_SEATS }),
            SettingChoice::SatelliteByValue => {
                self.satellite = Some(Satellite::Value { amount: self.round_buy_ins(BUY_INS_FOR_A_SEAT, 1) });
            }
            SettingChoice::PayoutAmounts { mut prizes } => {
                prizes.retain(|&prize| prize > Money::ZERO);
                let amounts = if prizes.is_empty() { vec![self.round_buy_ins(1, 1)] } else { prizes };
                self.payouts = Payouts::Amounts { amounts, as_typed: None };
            }
            SettingChoice::PayoutTable => self.payouts = Payouts::usual_table(),
            SettingChoice::Deduction { name } => {
                // It applies at once, so it takes nothing until its figure is typed.
                self.deductions.push(Deduction { name, basis: Basis::Percent { share: 0 }, season: None });
            }
            SettingChoice::EntryKind { name } => {
                let (price, fee, chips) = (self.buy_in, self.fee.unwrap_or_default(), self.starting_chips);
                self.entry_kinds.push(EntryKind { name, price, fee, chips });
            }
            SettingChoice::AddOnKind { name, for_staff, playing } => {
                let offer =
                    if for_staff { self.suggested_dealers_add_on(playing) } else { self.suggested_add_on(playing) };
                self.add_on_kinds.push(AddOnKind { name, offer, for_staff });
            }
            SettingChoice::SidePrize { name } => {
                self.side_prizes.push(SidePrize { name, amount: self.round_buy_ins(1, 1) })
            }
            SettingChoice::FixedPrize { paid_places } => {
                let last = self.fixed_prizes.iter().map(|prize| prize.place).fold(paid_places, u32::max);
                self.fixed_prizes.push(FixedPrize { place: last.saturating_add(1), amount: self.round_buy_ins(1, 1) });
            }
            SettingChoice::PayoutCurve { pool } => self.payouts = Payouts::Curve { curve: self.suggested_curve(pool) },
            SettingChoice::DayEndsAfterLevel => {
                let levels = self.structure.levels_through(self.structure.last_period());
                self.day_ends =
                    Some(DayEnd::AfterLevel { level: (levels / 2).max(self.late_registration_level).max(1) });
            }
            SettingChoice::DayEndsAtShare => self.day_ends = Some(DayEnd::AtShare { share: CURVE_PAID_SHARE }),
            SettingChoice::BestStackForward => {
                self.best_stack_forward = Some(BestStackForward { smaller_bag_pays: Money::ZERO });
            }
            SettingChoice::MysteryFromPlayers | SettingChoice::MysteryFromDay => {
                let by_players = MysteryFrom::PlayersLeft { players: 2 * self.table_size.clamp(2, 10) };
                let is_by_day = choice == SettingChoice::MysteryFromDay;
                let mystery_bounty = Some(if is_by_day { MysteryFrom::Day { day: 2 } } else { by_players });
                return Self { mystery_bounty, ..self.with_suggested(SettingChoice::Bounty { progressive: false }) };
            }
            SettingChoice::Shootout => {
                return Self { shootout: true, rebuy: None, max_tables: None, day_ends: None, ..self };
            }
            SettingChoice::Rotation { games } => {
                let mut turns = games.iter().cycle();
                for period in &mut self.structure.0 {
                    if let Period::Level { game, .. } = period {
                        *game = turns.next().cloned();
                    }
                }
            }
            SettingChoice::ColourUps => self.chip_set = Some(ChipCase::Home500.chips()),
            SettingChoice::Design { starting_chips, structure, ante_payer, chip_set } => {
                self.change_starting_stack(starting_chips);
                return Self { structure, ante_payer, chip_set: Some(chip_set), ..self };
            }
        }
        self
    }

    /// Rebuys last as long as registration, or through the present level if that is later.
    pub(super) fn suggested_rebuy(&self, playing: u32) -> Offer {
        let closing = self.rebuy.map_or(self.late_registration_level, |rebuy| rebuy.through_level);
        Offer {
            price: self.buy_in,
            fee: Money::ZERO,
            chips: self.starting_chips,
            limit: None,
            after_level: 0,
            through_level: closing.max(self.structure.levels_through(playing)).max(1),
            through_break: true,
            bounty: false,
        }
    }

    /// A few more chips with the entry, for a small part of its price.
    fn suggested_dealers_add_on(&self, playing: u32) -> Offer {
        let (price, chips) = (self.round_buy_ins(1, 10), Chips((self.starting_chips.0 / 10).max(1)));
        Offer { price, chips, limit: Some(1), ..self.suggested_rebuy(playing) }
    }

    /// One add-on, at the first break after the rebuys. With no such break, during their last level.
    fn suggested_add_on(&self, playing: u32) -> Offer {
        let rebuy = self.suggested_rebuy(playing);
        let last = rebuy.through_level;
        let breaks = (0..=self.structure.last_period()).filter(|&row| self.structure.is_break(row));
        let before_break = breaks.map(|row| self.structure.levels_through(row)).find(|&level| level >= last);
        let (after_level, through_level) = before_break.map_or((last - 1, last), |level| (level, level));
        Offer { limit: Some(1), after_level, through_level, ..rebuy }
    }

    /// First prize is 45% of a pool of 24 buy-ins and 18% of 1,000. A fixed share would pay a small field too evenly.
    fn suggested_curve(&self, pool: Money) -> Curve {
        let is_known = self.buy_in > Money::ZERO && pool > Money::ZERO;
        let buy_ins = if is_known { (pool.0 as f64 / self.buy_in.0 as f64).max(1.0) } else { 100.0 };
        let percent = (100.0 / buy_ins.powf(0.25)).round() as u32;
        Curve {
            paid_share: CURVE_PAID_SHARE,
            first_share: 100 * percent,
            min_cash: Money(self.buy_in.0.saturating_mul(2)),
        }
    }

    /// Anything that bought one starting stack now buys the new starting stack.
    fn change_starting_stack(&mut self, stack: Chips) {
        let offers = [&mut self.rebuy, &mut self.add_on].into_iter().flatten().map(|offer| &mut offer.chips);
        for chips in offers.chain(self.reentry_price.as_mut().map(|reentry| &mut reentry.chips)) {
            if *chips == self.starting_chips {
                *chips = stack;
            }
        }
        self.starting_chips = stack;
    }

    /// `part / whole` buy-ins, to the nearest whole unit of the currency, and at least one unit.
    fn round_buy_ins(&self, part: i64, whole: i64) -> Money {
        let Money(unit) = self.currency.major_unit();
        let units = self.buy_in.0.saturating_mul(part).saturating_add(whole * unit / 2) / (whole * unit);
        Money(units.max(1) * unit)
    }
}
