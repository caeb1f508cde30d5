//! The computer's own fonts, for letters that Gyoji's lack. They are not listed until one is needed.

use std::collections::{HashMap, HashSet};
use std::sync::{LazyLock, Mutex, PoisonError};

use fontdb::{Database, FaceInfo, ID, Stretch};
use rustybuzz::ttf_parser::{Face, Permissions};

use super::font::{self, Font};
use super::style::Weight;

/// Parts of the names of the plain families of Linux, Windows and macOS, which sit best beside Noto Sans.
const PLAIN_FAMILIES: [&str; 7] = ["Noto Sans", " UI", "YaHei", "JhengHei", "Sangam", "Arial", "Sans"];

static SYSTEM: LazyLock<Mutex<SystemFonts>> = LazyLock::new(|| {
    let mut installed = Database::new();
    installed.load_system_fonts();
    Mutex::new(SystemFonts { installed, ..SystemFonts::default() })
});

#[derive(Default)]
struct SystemFonts {
    installed: Database,
    /// Those that have been read. They are tried first, so that the letters of one script come from one font.
    in_use: HashMap<Weight, Vec<&'static Font>>,
    /// Kept because finding out opens every font.
    in_no_font: HashSet<String>,
}

pub(super) fn font_for(grapheme: &str, weight: Weight) -> Option<&'static Font> {
    SYSTEM.lock().unwrap_or_else(PoisonError::into_inner).font_for(grapheme, weight)
}

impl SystemFonts {
    fn font_for(&mut self, grapheme: &str, weight: Weight) -> Option<&'static Font> {
        let in_use = self.in_use.get(&weight).into_iter().flatten().copied().find(|font| font.prints(grapheme));
        if in_use.is_some() || self.in_no_font.contains(grapheme) {
            return in_use;
        }
        let mut candidates: Vec<&FaceInfo> = self.installed.faces().filter(|face| is_for_text(face)).collect();
        candidates.sort_by_cached_key(|face| unsuitability(face, weight));
        let found = candidates.iter().find_map(|face| self.read_if_it_prints(face.id, grapheme));
        match found {
            Some(font) => self.in_use.entry(weight).or_default().push(font),
            None => drop(self.in_no_font.insert(grapheme.to_owned())),
        }
        found
    }

    fn read_if_it_prints(&self, id: ID, grapheme: &str) -> Option<&'static Font> {
        self.installed.with_face_data(id, |bytes, index| {
            let face = Face::parse(bytes, index).ok()?;
            if !(font::prints(&face, grapheme) && can_be_embedded(&face, grapheme)) {
                return None;
            }
            // It stays for as long as the program runs, as the embedded fonts do.
            Some(&*Box::leak(Box::new(Font::parse(bytes.to_vec().leak(), index)?)))
        })?
    }
}

/// macOS's last resort has a box for every character, and so seems to print anything.
fn is_for_text(face: &FaceInfo) -> bool {
    !face.post_script_name.contains("LastResort")
}

/// The font with the lowest is tried first.
fn unsuitability(face: &FaceInfo, weight: Weight) -> impl Ord + use<> {
    let family = face.families.first().map_or("", |(name, _)| name);
    let is_unusual = face.style != fontdb::Style::Normal || face.stretch != Stretch::Normal || face.monospaced;
    let plainness = PLAIN_FAMILIES.iter().position(|part| family.contains(part)).unwrap_or(PLAIN_FAMILIES.len());
    let wanted = if weight == Weight::Bold { fontdb::Weight::BOLD } else { fontdb::Weight::NORMAL };
    (is_unusual, plainness, face.weight.0.abs_diff(wanted.0), family.len(), face.post_script_name.clone())
}

/// Its licence must allow it, and it must draw with outlines. A font of emoji may hold only pictures.
fn can_be_embedded(face: &Face, grapheme: &str) -> bool {
    let is_allowed = face.tables().os2.is_none()
        || face.permissions() != Some(Permissions::Restricted) && face.is_subsetting_allowed();
    let mut glyphs = grapheme.chars().filter_map(|character| face.glyph_index(character));
    is_allowed && glyphs.any(|glyph| face.glyph_bounding_box(glyph).is_some())
}
