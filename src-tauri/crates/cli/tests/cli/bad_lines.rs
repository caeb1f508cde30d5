//! Lines that are not commands. Each gets its own error and changes nothing, and the run goes on.

use serde_json::{Value, json};

use crate::harness::{Club, assert_contains};

const MAX_LINE_BYTES: usize = 2 * 1024 * 1024;

/// Each line with a part of its message.
fn assert_refused(code: &str, cases: &[(impl AsRef<[u8]>, &str)]) {
    let club = Club::with_tournament(1, json!({"buy_in": 0}));
    let mut run = club.run();
    for (line, expected) in cases {
        run.write(&[line.as_ref(), b"\n"].concat());
        let error = run.reply()["error"].take();
        assert_eq!(error["code"], code, "{error}");
        assert_contains(error["message"].as_str().unwrap(), expected);
        assert!(error.to_string().len() < 5_000, "the reply repeats a long line");
    }
    assert_eq!(run.accept(json!({"op": "register", "player": 1})), 1);
    assert_eq!(run.finish(), Some(1));
}

fn padded_view(bytes_with_ending: usize) -> String {
    let line = r#"{"op":"view"}"#;
    " ".repeat(bytes_with_ending - line.len() - 1) + line
}

#[test]
fn a_line_is_one_json_object() {
    let cases: [(&[u8], _); _] = [
        (b"", "blank"),
        (b" \t\r", "blank"),
        (b"{\"op\":\"\xff\"}", "utf-8"),
        (b"\0", "expected value"),
        (b"null", "expected an object"),
        (br#"["start"]"#, "expected an object"),
        (br#"{"op":"view""#, "EOF"),
        (br#"{"op":"view"}{"op":"view"}"#, "trailing characters"),
    ];
    assert_refused("malformed_line", &cases);
}

#[test]
fn a_wrong_field_is_named() {
    let cases = [
        ("{}", "missing field `op`"),
        (r#"{"op":7}"#, "op: invalid type"),
        (r#"{"op":"view","op":"cancel"}"#, "duplicate field `op`"),
        (r#"{"op":"view","at":"2027-01-09 19:00"}"#, "at: expected a time"),
        (r#"{"op":"register"}"#, "missing field `player`"),
        (r#"{"op":"register","player":"1"}"#, "player: invalid type"),
        (r#"{"op":"register","player":1.5}"#, "player: invalid type"),
        (r#"{"op":"register","player":-1}"#, "player: invalid value"),
        (r#"{"op":"register","player":4294967297}"#, "player: invalid value"),
        (r#"{"op":"register","player":1,"seat":2}"#, "unknown field `seat`"),
        (r#"{"op":"cancel","player":1}"#, "unknown field `player`"),
        (r#"{"op":"view","player":1}"#, "unknown field `player`"),
        (r#"{"op":"eliminate","players":[{"player":1,"chips":5}]}"#, "unknown field `chips`"),
        (r#"{"op":"eliminate","players":[[1,5]]}"#, "players[0]: invalid type"),
        (r#"{"op":"eliminate","players":[{"player":1}],"button":"left"}"#, "button: invalid type"),
        (r#"{"op":"count_chips","players":[{"player":1}]}"#, "missing field `stack`"),
        (r#"{"op":"change_settings","settings":{"table_size":-1}}"#, "settings.table_size: invalid value"),
    ];
    assert_refused("malformed_line", &cases);
}

#[test]
fn an_unknown_op_is_named() {
    let long = json!({"op": "語".repeat(100_000)}).to_string();
    assert_refused("unknown_op", &[(r#"{"op":"buzz","player":1}"#, "“buzz”"), (&long, "語…")]);
}

#[test]
fn deep_nesting_does_not_overflow_the_stack() {
    let nested = ["[", "]"].map(|bracket| bracket.repeat(100_000)).concat();
    let in_a_field = format!(r#"{{"op":"eliminate","players":{nested}}}"#);
    assert_refused("malformed_line", &[(nested, "expected an object"), (in_a_field, "recursion limit")]);
}

#[test]
fn a_line_over_the_limit_is_skipped_whole() {
    assert_refused(
        "line_too_long",
        &[(padded_view(MAX_LINE_BYTES + 1), "2097152"), (padded_view(5_000_000), "2097152")],
    );
}

#[test]
fn the_limit_allows_a_count_of_the_largest_field() {
    let club = Club::with_tournament(1, json!({"buy_in": 0}));
    let mut run = club.run();
    let counts: Value =
        (1..=25_000).map(|n| json!({"player": u32::MAX - n, "stack": 100_000_000_000_000_u64})).collect();
    run.refuse(json!({"op": "count_chips", "players": counts}), "not_registered");
    run.write((padded_view(MAX_LINE_BYTES) + "\n").as_bytes());
    assert_eq!(run.reply()["view"]["status"], "registering");
}

#[test]
fn a_file_from_notepad_is_read() {
    let club = Club::with_tournament(2, json!({"buy_in": 0}));
    let mut run = club.run();
    run.write("\u{feff}{\"op\":\"register\",\"player\":1}\r\n{\"op\":\"register\",\"player\":2}".as_bytes());
    run.end_input();
    assert_eq!([run.reply(), run.reply()], [json!({"revision": 1}), json!({"revision": 2})]);
    assert_eq!(run.finish(), Some(0));
}
