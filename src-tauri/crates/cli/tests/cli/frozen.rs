//! A whole data folder, as a release left it. Every later one must open it with the same views.
//!
//! It holds a finished and a running game of each kind, a season, a merged player and the club's look. Never write it
//! again: add another folder beside it.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::harness::{Club, rows};

/// A later release may add fields, and nothing else.
fn assert_holds(now: &Value, then: &Value, path: &str) {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            for (name, then) in then {
                let path = format!("{path}.{name}");
                assert_holds(now.get(name).unwrap_or_else(|| panic!("{path} is gone")), then, &path);
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| assert_holds(now, then, &format!("{path}[]")));
        }
        _ => assert_eq!(now, then, "{path}"),
    }
}

#[test]
fn the_frozen_folder_opens_with_the_same_views() {
    let (club, frozen) = (Club::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen"));
    fs::create_dir(club.path("data")).unwrap();
    for file in fs::read_dir(frozen.join("data")).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), club.path("data").join(file.file_name())).unwrap();
    }
    let views: Value = serde_json::from_slice(&fs::read(frozen.join("views.json")).unwrap()).unwrap();
    assert_eq!(rows(&views[0]["reply"]).len(), 6);
    for view in rows(&views) {
        let command = view["command"].as_str().unwrap();
        let mut run = club.run_with(&command.split(' ').collect::<Vec<_>>());
        let reply = if view["line"].is_null() { run.reply() } else { run.send(view["line"].clone()) };
        assert_holds(&reply, &view["reply"], command);
        assert_eq!(run.finish(), Some(0));
    }
}
