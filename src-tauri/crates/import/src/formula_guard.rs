//! The apostrophe that keeps a spreadsheet from taking someone's name for a formula, a number or a date.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// Japanese Excel takes the full-width signs too.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

const CONSTANTS: &str = "true false wahr falsch vrai faux verdadero falso vero waar onwaar";

/// In English, German, French, Spanish, Italian, Portuguese, Dutch, the Nordic languages, Polish and Russian.
const FORMULA_ERRORS: &str = "#n/a #name? #null! #num! #ref! #value! #div/0! #spill! #calc! #error! \
    #nv #wert! #bezug! #zahl! #nom? #valeur! #nombre! #n/d #¿nombre? #¡valor! #¡ref! #¡div/0! #nome? #valore! #rif! \
    #valor! #n/b #naam? #waarde! #verw! #saknas! #namn? #värdefel! #referens! #i/t #navn? #puuttuu! #n/d! #nazwa? \
    #arg! #adr! #н/д #имя? #знач! #ссылка! #дел/0!";

/// Exponents, times of day, and the units and eras of Japanese dates.
const NUMBER_WORDS: &str = "e a p am pm 年 月 日 時 分 秒 m t s h r 明治 大正 昭和 平成 令和";

/// In English, German, French, Spanish, Italian and Dutch. Three letters of one are enough for Excel.
const MONTHS: &str = "january february march april may june july august september october november december \
    märz mrz mai oktober dezember janvier février mars avril juin juillet août septembre octobre novembre décembre \
    enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre \
    gennaio febbraio aprile maggio giugno luglio settembre ottobre dicembre januari februari maart mrt mei juni juli";

/// Puts an apostrophe before text that a spreadsheet would take for a formula, a number or a date.
pub fn guard(text: &str) -> Cow<'_, str> {
    guarded_if(needs_guard(text), text)
}

/// Guards only against formulas. It is for a file that a script reads, where `007` is not turned into a number.
pub fn guard_formula(text: &str) -> Cow<'_, str> {
    guarded_if(bare(text).starts_with(FORMULA_SIGNS), text)
}

/// Takes off an apostrophe that [`guard`] would have added. `None` if there is none.
pub(crate) fn unguard(cell: &str) -> Option<&str> {
    cell.strip_prefix('\'').filter(|text| needs_guard(text))
}

/// Whether it is what a spreadsheet shows, and saves as text, for a formula that failed.
pub(crate) fn is_formula_error(text: &str) -> bool {
    text.starts_with('#') && {
        let text = text.to_lowercase();
        FORMULA_ERRORS.split(' ').any(|error| error == text)
    }
}

fn guarded_if(is_needed: bool, text: &str) -> Cow<'_, str> {
    if is_needed { format!("'{text}").into() } else { text.into() }
}

fn needs_guard(text: &str) -> bool {
    bare(text).starts_with(FORMULA_SIGNS) || looks_like_a_value(bare(text))
}

/// Skips leading apostrophes. A name such as `'007` then gets a second one, and keeps its own when it is imported.
fn bare(text: &str) -> &str {
    text.trim_start_matches(|c: char| c == '\'' || c.is_whitespace())
}

fn looks_like_a_value(text: &str) -> bool {
    if is_formula_error(text) || CONSTANTS.split(' ').any(|constant| text.eq_ignore_ascii_case(constant)) {
        return true;
    }
    text.contains(char::is_numeric) && {
        let text: String = text.nfkc().flat_map(char::to_lowercase).collect();
        text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).all(can_be_in_a_value)
    }
}

fn can_be_in_a_value(word: &str) -> bool {
    NUMBER_WORDS.split(' ').any(|known| known == word)
        || (word.chars().count() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(word)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_spreadsheet_would_change_is_guarded_and_comes_back() {
        let names = "=1+1|@home|+81 Club|－x|007|００７|1-2|3/4|12:30|1e5|50%|$5|(5)|Mar 1|1. März|1月2日|True|#N/A|#Wert!|'007";
        for name in names.split('|') {
            assert_eq!(guard(name), format!("'{name}"));
            assert_eq!(unguard(&guard(name)), Some(name));
        }
    }

    #[test]
    fn ordinary_text_is_left_alone() {
        for name in ["'x", "'t Hart", "May", "Guest 7", "1st", "5pt", "3年B組", "Marco 2", "True North", "葵", ""] {
            assert_eq!((&*guard(name), unguard(name)), (name, None));
        }
    }
}
