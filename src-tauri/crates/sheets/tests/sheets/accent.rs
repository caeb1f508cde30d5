//! Whatever accent a club chooses, text in that colour or on it is readable.

use gyoji_sheets::Accent;

const THEME: &str = include_str!("../../../../../ui/src/kit/theme.css");
const BRAND: &str = include_str!("../../../../../ui/src/projector/brand/brand.module.css");

fn contrast(one: &str, other: &str) -> f64 {
    let [one, other] = [one, other].map(|colour| {
        let linear = |at: usize| match f64::from(u8::from_str_radix(&colour[at..at + 2], 16).unwrap()) / 255.0 {
            share @ ..=0.04045 => share / 12.92,
            share => ((share + 0.055) / 1.055).powf(2.4),
        };
        0.2126 * linear(1) + 0.7152 * linear(3) + 0.0722 * linear(5) + 0.05
    });
    one.max(other) / one.min(other)
}

/// The property's colour in the dark theme, and in the light.
fn themed<'a>(css: &'a str, property: &str) -> [&'a str; 2] {
    let colours = css
        .match_indices(&format!("{property}: #"))
        .map(|(at, found)| &css[at + found.len() - 1..][..7])
        .collect::<Vec<_>>();
    colours.try_into().unwrap()
}

#[test]
fn every_colour_has_a_contrast_of_seven_to_one_in_both_themes_with_a_picture_or_without() {
    let plain = [themed(THEME, "--ground"), themed(THEME, "--surface")];
    let pictured = [themed(BRAND, "background-color"), plain[1]];
    for colour in 0..0x1000 {
        let accent = Accent::parse(&format!("{colour:03x}")).unwrap();
        for (shades, grounds) in [(accent.shades(false), plain), (accent.shades(true), pictured)] {
            assert!(contrast(&shades.area, "#ffffff") >= 7.0, "{accent}: {shades:?}");
            assert!(contrast(&shades.area, plain[0][0]) >= 1.9, "{accent}: a new level would pass unseen");
            for [dark, light] in grounds {
                assert!(
                    contrast(&shades.on_dark, dark).min(contrast(&shades.on_light, light)) >= 7.0,
                    "{accent}: {shades:?}"
                );
            }
        }
    }
}

#[test]
fn a_colour_is_changed_only_where_it_has_to_be_and_keeps_its_hue() {
    let shades = Accent::parse("#000080").unwrap().shades(false);
    assert_eq!(shades.on_light, "#000080");
    assert!(shades.on_dark.ends_with("ff") && shades.on_dark[1..3] == shades.on_dark[3..5], "{shades:?}");
}

#[test]
fn only_three_or_six_hexadecimal_digits_are_a_colour() {
    assert_eq!(
        ["#1F6FB2", "1f6fb2", "#0a8"].map(|it| Accent::parse(it).unwrap().to_string()),
        ["#1f6fb2", "#1f6fb2", "#00aa88"]
    );
    assert_eq!(["", "#", "blue", "#12345", "#+1+2+3", "青色", "#1234567"].map(Accent::parse), [None; 7]);
}
