use std::fs;

use gyoji_words::Language;
use serde_json::json;

#[test]
fn every_folder_is_a_language() {
    let folders = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../../locales")).unwrap();
    let folders = folders.map(Result::unwrap).filter(|entry| entry.path().is_dir());
    let mut names: Vec<_> = folders.map(|folder| folder.file_name().into_string().unwrap()).collect();
    names.sort();
    assert_eq!(Language::all().iter().map(|language| language.tag()).collect::<Vec<_>>(), names);
}

#[test]
fn a_language_is_stored_as_its_tag() {
    let japanese: Language = serde_json::from_value(json!("ja")).unwrap();
    assert_eq!((json!(japanese), json!(Language::english())), (json!("ja"), json!("en")));
    assert!(serde_json::from_value::<Language>(json!("tlh")).is_err());
}
