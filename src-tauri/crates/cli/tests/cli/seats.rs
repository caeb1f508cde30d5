//! Draws and moves.

use serde_json::{Value, json};

use crate::harness::{Club, Run, rows};

fn players_at(run: &mut Run, table: u32) -> Vec<u32> {
    let tables = run.each_players("table");
    (1..).zip(rows(&tables)).filter(|(_, own)| **own == table).map(|(player, _)| player).collect()
}

fn seat_of(run: &mut Run, player: u32) -> [Value; 2] {
    let row = run.player(player);
    [row["table"].clone(), row["seat"].clone()]
}

#[test]
fn a_seed_draws_the_same_however_the_script_is_split() {
    let seats = |seed, lines_in_first_run| {
        let club = Club::with_tournament(20, json!({"buy_in": 0}));
        let mut run = club.run_with(&["--seed", seed, "run", "1"]);
        run.register(1..=lines_in_first_run);
        run.finish();
        let mut run = club.run_with(&["--seed", seed, "run", "1"]);
        run.register(lines_in_first_run + 1..=20);
        run.accept(json!({"op": "start"}));
        run.view()["players"].take()
    };
    assert_eq!(seats("7", 0), seats("7", 12));
    assert_ne!(seats("7", 0), seats("8", 0));
}

#[test]
fn seats_are_drawn_before_the_start_and_swapped_by_hand() {
    let club = Club::with_tournament(12, json!({"buy_in": 0}));
    let mut run = club.run();
    run.register(1..=12);
    assert_eq!(seat_of(&mut run, 1), [Value::Null, Value::Null]);
    run.accept(json!({"op": "draw_seats"}));
    assert_eq!(run.view()["status"], "starting");

    let (first, second) = (seat_of(&mut run, 1), seat_of(&mut run, 2));
    run.accept(json!({"op": "move", "player": 1, "to_table": second[0], "to_seat": second[1]}));
    assert_eq!((seat_of(&mut run, 1), seat_of(&mut run, 2)), (second, first));
}

#[test]
fn a_pending_move_is_overruled_and_then_confirmed() {
    let club = Club::with_tournament(12, json!({"buy_in": 0}));
    let mut run = club.run();
    run.start_with(12);
    let out = players_at(&mut run, 1);
    let freed = [out[0], out[1]].map(|player| run.player(player)["seat"].take());
    run.eliminate([out[0], out[1]]);

    let suggested = run.view()["moves"][0].take();
    let seat = freed.iter().find(|&seat| *seat != suggested["to_seat"]).unwrap();
    let player = &suggested["player"];
    run.accept(json!({"op": "overrule_move", "player": player, "to_table": 1, "to_seat": seat}));
    let mover = players_at(&mut run, 2).into_iter().find(|&other| *player != other).unwrap();
    run.accept(json!({"op": "overrule_move", "player": player, "mover": mover, "to_table": 1, "to_seat": seat}));
    assert_eq!(run.view()["moves"], json!([{"player": mover, "to_table": 1, "to_seat": seat}]));
    assert_eq!(run.player(mover)["table"], 2);

    run.accept(json!({"op": "confirm_move", "player": mover}));
    assert_eq!(seat_of(&mut run, mover), [json!(1), seat.clone()]);
    run.refuse(json!({"op": "confirm_move", "player": mover}), "no_pending_move");
    run.accept(json!({"op": "confirm_moves"}));
}

#[test]
fn a_table_break_is_put_off_and_then_made() {
    let club = Club::with_tournament(13, json!({"buy_in": 0}));
    let mut run = club.run();
    run.start_with(13);
    let fullest = (1..=3).map(|table| players_at(&mut run, table)).max_by_key(Vec::len).unwrap();
    run.eliminate([fullest[0]]);
    run.accept(json!({"op": "put_off_break"}));
    assert_eq!(run.view()["moves"], json!([]));
    run.accept(json!({"op": "break_now"}));
    assert_eq!(rows(&run.view()["moves"]).len(), 4);
}
