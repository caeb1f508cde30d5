//! Plain numbers such as 2.5, which the core counts in tenths or hundredths.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

pub(crate) type Tenths = Decimal<10>;
pub(crate) type Hundredths = Decimal<100>;

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f64")]
pub(crate) struct Decimal<const UNIT: u32>(pub(crate) u32);

impl<const UNIT: u32> Decimal<UNIT> {
    fn value(self) -> f64 {
        f64::from(self.0) / f64::from(UNIT)
    }
}

impl<const UNIT: u32> TryFrom<f64> for Decimal<UNIT> {
    type Error = String;

    fn try_from(number: f64) -> Result<Self, Self::Error> {
        // The cast saturates, so a number that is negative, huge or too fine does not survive the way back.
        let nearest = Self((number * f64::from(UNIT)).round() as u32);
        let complaint = || format!("expected a number from 0 to {} in steps of {}", Self(u32::MAX), Self(1));
        (nearest.value() == number).then_some(nearest).ok_or_else(complaint)
    }
}

impl<const UNIT: u32> fmt::Display for Decimal<UNIT> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.value().fmt(formatter)
    }
}

/// 4 rather than 4.0.
impl<const UNIT: u32> Serialize for Decimal<UNIT> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 % UNIT {
            0 => serializer.serialize_u32(self.0 / UNIT),
            _ => serializer.serialize_f64(self.value()),
        }
    }
}
