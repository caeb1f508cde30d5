//! A club's accent colour, and the shades of it that are readable on each background.

use std::fmt;
use std::ops::RangeInclusive;

use serde::Serialize;
use specta::Type;

// Ranges of WCAG's relative luminance. Those for the projector give 7:1 against the backgrounds in
// `ui/src/kit/theme.css` and `ui/src/projector/brand/brand.module.css`, with a margin for rounding.
/// For an area behind white text. It is never so dark that a new level would go unnoticed.
const AREA: RangeInclusive<f32> = 0.06..=0.096;
const ON_DARK: RangeInclusive<f32> = 0.39..=1.0;
const ON_LIGHT: RangeInclusive<f32> = 0.0..=0.078;
const ON_DARK_PICTURE: RangeInclusive<f32> = 0.58..=1.0;
const ON_LIGHT_PICTURE: RangeInclusive<f32> = 0.0..=0.045;
/// 4.5:1 on white.
const ON_PAPER: RangeInclusive<f32> = 0.0..=0.175;

/// Red, green and blue, written like `#d03a1a`. That vermilion is the default.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Accent([u8; 3]);

/// The accent's shades for the projector, as CSS colours.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Shades {
    /// For an area behind white text.
    pub area: String,
    /// For text in the dark theme.
    pub on_dark: String,
    /// For text in the light theme.
    pub on_light: String,
}

impl Accent {
    /// Six hexadecimal digits or three, with or without the `#`.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#').unwrap_or(text).chars().map(|digit| Some(digit.to_digit(16)? as u8));
        match digits.collect::<Option<Vec<_>>>()?[..] {
            [red, green, blue] => Some(Self([red, green, blue].map(|digit| digit * 0x11))),
            [a, b, c, d, e, f] => Some(Self([a * 16 + b, c * 16 + d, e * 16 + f])),
            _ => None,
        }
    }

    pub fn shades(self, over_a_picture: bool) -> Shades {
        let (on_dark, on_light) =
            if over_a_picture { (ON_DARK_PICTURE, ON_LIGHT_PICTURE) } else { (ON_DARK, ON_LIGHT) };
        let [area, on_dark, on_light] = [AREA, on_dark, on_light].map(|range| self.within(range).to_string());
        Shades { area, on_dark, on_light }
    }

    pub(crate) fn on_paper(self) -> [u8; 3] {
        self.within(ON_PAPER).0
    }

    /// Scales the colour's light until its luminance is in `range`, which keeps the hue. Brightening also mixes in some
    /// white, or the colour would glare.
    fn within(self, range: RangeInclusive<f32>) -> Self {
        let light = self.0.map(to_linear);
        let own = luminance(light);
        if range.contains(&own) {
            return self;
        }
        let wanted = own.clamp(*range.start(), *range.end());
        let ratio = if own > 0.0 { wanted / own } else { 1.0 };
        let gain = ratio.min(ratio.powf(0.75)).min(1.0 / light.into_iter().fold(0.0, f32::max));
        let white = (wanted - own * gain) / (1.0 - own * gain);
        Self(light.map(|channel| from_linear(channel * gain * (1.0 - white) + white)))
    }
}

impl Default for Accent {
    fn default() -> Self {
        Self([0xD0, 0x3A, 0x1A])
    }
}

impl fmt::Display for Accent {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(formatter, "#{red:02x}{green:02x}{blue:02x}")
    }
}

fn luminance([red, green, blue]: [f32; 3]) -> f32 {
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

fn to_linear(channel: u8) -> f32 {
    let share = f32::from(channel) / 255.0;
    if share <= 0.04045 { share / 12.92 } else { ((share + 0.055) / 1.055).powf(2.4) }
}

fn from_linear(light: f32) -> u8 {
    let share = if light <= 0.003_130_8 { light * 12.92 } else { 1.055 * light.powf(1.0 / 2.4) - 0.055 };
    (share * 255.0).round() as u8
}
