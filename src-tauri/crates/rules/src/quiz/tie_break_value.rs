//! A paper's tie-break, which may have decimals. It is exact, so 3.1 and 3.3 are equally near to 3.2.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use specta::Type;

/// A number of this many digits survives the way through JSON and JavaScript unchanged.
const MAX_DIGITS: usize = 15;
const ONE: i128 = 10_i128.pow(MAX_DIGITS as u32);

/// In JSON it is a plain number. One that is too large is refused by the rules, which can name the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Type)]
pub struct TieBreakValue(#[specta(type = i64)] i128);

impl TieBreakValue {
    /// Estimates such as a national debt run large.
    pub(super) const MAX: i64 = ONE as i64 - 1;

    /// Digits with an optional sign and decimal point. `None` also if it has decimals and more than 15 digits.
    pub fn parse(text: &str) -> Option<Self> {
        let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
        let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
        let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
        if !is_digits(whole) || !is_digits(fraction) || whole.len() + fraction.len() == 0 {
            return None;
        }
        let (whole, fraction) = (whole.trim_start_matches('0'), fraction.trim_end_matches('0'));
        if !fraction.is_empty() && whole.len() + fraction.len() > MAX_DIGITS {
            return None;
        }
        let size: i128 = format!("{whole}{fraction:0<MAX_DIGITS$}").parse().ok()?;
        Some(Self(if text.starts_with('-') { -size } else { size }))
    }

    /// Without its decimals, and held within 64 bits.
    pub fn whole_part(self) -> i64 {
        (self.0 / ONE).clamp(i64::MIN.into(), i64::MAX.into()) as i64
    }

    /// The digits after the point. Empty for a whole number.
    pub fn decimals(self) -> String {
        format!("{:0MAX_DIGITS$}", (self.0 % ONE).abs()).trim_end_matches('0').to_owned()
    }

    /// The nearest float, which reads back as the same digits.
    pub fn to_f64(self) -> f64 {
        self.to_string().parse().unwrap_or_default()
    }

    /// For comparing. The unit is too small to be of any other use.
    pub(super) fn units(self) -> i128 {
        self.0
    }
}

impl From<i64> for TieBreakValue {
    fn from(whole: i64) -> Self {
        Self(i128::from(whole) * ONE)
    }
}

impl fmt::Display for TieBreakValue {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (sign, decimals) = (if self.0 < 0 { "-" } else { "" }, self.decimals());
        let point = if decimals.is_empty() { "" } else { "." };
        write!(formatter, "{sign}{}{point}{decimals}", (self.0 / ONE).abs())
    }
}

/// 4 rather than 4.0.
impl Serialize for TieBreakValue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 % ONE {
            0 => serializer.serialize_i64(self.whole_part()),
            _ => serializer.serialize_f64(self.to_f64()),
        }
    }
}

impl<'de> Deserialize<'de> for TieBreakValue {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let complaint = || de::Error::custom(format!("expected a number of at most {MAX_DIGITS} digits"));
        Self::parse(&f64::deserialize(deserializer)?.to_string()).ok_or_else(complaint)
    }
}
