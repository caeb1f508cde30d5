//! The parts of the club import one way. The compiler allows circles between modules, so this reads the source.

use std::fs;
use std::path::{Path, PathBuf};

/// Each may import only those before it. `lib.rs` gives the same list.
const PARTS: [&str; 10] = [
    "roster",
    "branding",
    "games",
    "templates",
    "players",
    "contests",
    "seasons",
    "past_nights",
    "printing",
    "backups",
];
/// The rest of the crate, which may import no part.
const BELOW_THE_PARTS: [&str; 8] = ["failure", "files", "pictures", "progress", "shared", "sounds", "text", "time"];

fn files_in(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_in(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

#[test]
fn a_part_imports_only_those_before_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for entry in fs::read_dir(source).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        let later = match PARTS.iter().position(|&part| part == module) {
            Some(index) => &PARTS[index + 1..],
            None if BELOW_THE_PARTS.contains(&module) => &PARTS[..],
            None => {
                assert_eq!(module, "lib", "a new module needs a place in the order");
                continue;
            }
        };
        for file in files_in(&path) {
            let text = fs::read_to_string(&file).unwrap();
            let imported = later.iter().find(|part| text.contains(&format!("crate::{part}::")));
            assert_eq!(imported, None, "{}", file.display());
        }
    }
}
