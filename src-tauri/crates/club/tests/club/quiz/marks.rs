//! Pasted marks: their tie-breaks, and whom their rows mean.

use super::hall::*;

const ESTIMATES: &str = "氏名\t得点\t近似値\nA\t30\t9000\nB\t30\t3776.2\nC\t30\t3,775.9";

fn paper(club: &mut Venue) -> GameId {
    club.games_mut().create::<Quiz>("Paper", Settings::paper()).unwrap()
}

/// Best first, as `name|affiliation|score`.
fn ranking(club: &mut Venue, paper: GameId) -> Vec<String> {
    let tiles = club.games().quiz_standings(paper, None).unwrap().tiles;
    let row = |tile: &Tile| {
        [club.players().member(tile.person.id).details.name, tile.affiliation.clone(), tile.main_line.clone()]
    };
    tiles.iter().map(|tile| row(tile).join("|")).collect()
}

fn paste(club: &mut Venue, paper: GameId, rows: &str) -> Result<u32, Failure> {
    club.games_mut().paste_marks(paper, &format!("氏名\t所属\t得点\n{rows}"), None, NewIds::AsPasted, None)
}

#[test]
fn estimates_wait_for_the_true_value_and_are_entered_with_it_in_one_step() {
    let mut club = Venue::new();
    let paper = paper(&mut club);
    assert_eq!(
        club.games_mut().paste_marks(paper, ESTIMATES, None, NewIds::AsPasted, None),
        Err(Problem::TrueValueNeeded.into())
    );
    assert_eq!(club.member_names(), [""; 0]);

    club.games_mut()
        .paste_marks(paper, ESTIMATES, Some(PaperTieBreak::Nearest { to: 3776.into() }), NewIds::AsPasted, None)
        .unwrap();
    club.restart();
    assert_eq!(ranking(&mut club, paper), ["C||30pt", "B||30pt", "A||30pt"]);
    club.games_mut().paste_marks(paper, &ESTIMATES.replace("9000", "3776"), None, NewIds::AsPasted, None).unwrap();
    assert_eq!(ranking(&mut club, paper)[0], "A||30pt");
    (0..2).for_each(|_| _ = club.games_mut().undo(paper, None).unwrap());
    assert_eq!(club.scorer(paper).desk.settings.paper_tie_break, PaperTieBreak::Higher);
}

#[test]
fn the_desk_asks_about_the_first_tie_breaks_of_a_paper_and_about_any_estimates() {
    let mut club = Venue::new();
    let paper = paper(&mut club);
    let asks = |club: &mut Venue| {
        ["A\t30", "A\t30\t5", ESTIMATES].map(|it| club.games().preview_marks(paper, it).unwrap().asks_tie_break)
    };
    assert_eq!(asks(&mut club), [false, true, true]);
    club.games_mut().paste_marks(paper, "A\t30\t5", Some(PaperTieBreak::Higher), NewIds::AsPasted, None).unwrap();
    assert_eq!(asks(&mut club), [false, false, true]);
    club.games_mut().paste_marks(paper, "A\t30\t5", Some(PaperTieBreak::Lower), NewIds::AsPasted, None).unwrap();
    assert_eq!(asks(&mut club), [false; 3]);
}

#[test]
fn newcomers_keep_their_affiliations_and_namesakes_stay_two_people() {
    let mut club = Venue::new();
    let paper = paper(&mut club);
    paste(&mut club, paper, "鈴木 翔\t東雲高校\t40\n鈴木 翔\t若葉クイズ会\t30\n齋藤\t\t20").unwrap();
    paste(&mut club, paper, "鈴木 翔\t若葉クイズ会\t50").unwrap();
    club.restart();
    assert_eq!(ranking(&mut club, paper), ["鈴木 翔|若葉クイズ会|50pt", "鈴木 翔|東雲高校|40pt", "齋藤||20pt"]);
}

#[test]
fn a_row_fills_in_what_a_member_lacks_and_overwrites_nothing() {
    let mut club = Venue::new();
    let (paper, blank, known) = (paper(&mut club), club.add("A", "", ""), club.add("B", "びー", "Lund"));
    club.add("C", "", "North");
    club.games_mut()
        .paste_marks(
            paper,
            "Name\tふりがな\tClub\tScore\nA\tえー\tOslo\t3\nB\tべー\t\t2\nC\t\tSouth\t1",
            None,
            NewIds::AsPasted,
            None,
        )
        .unwrap();
    club.restart();
    let stored = [blank, known].map(|player| club.players().member(player).details);
    assert_eq!(stored, [crate::venue::details("A", "えー", "Oslo"), crate::venue::details("B", "びー", "Lund")]);
    assert_eq!((ranking(&mut club, paper).pop().unwrap(), club.players().members().count()), ("C|South|1pt".into(), 4));
}

#[test]
fn a_row_that_could_be_either_of_two_people_is_refused() {
    let mut club = Venue::new();
    let paper = paper(&mut club);
    club.add("Blank", "", "");
    paste(&mut club, paper, "A\tNorth\t3\nB\tNorth\t2\nB\tSouth\t1").unwrap();
    for (rows, problem) in [
        ("A\tSouth\t9", Problem::AffiliationDiffers { text: "A".into(), affiliation: "North".into() }),
        ("B\t\t9", Problem::NameAmbiguous { text: "B".into() }),
        ("Z\tNorth\t9\nz\tnorth\t8", Problem::NameListedTwice { text: "z".into() }),
        ("Blank\tNorth\t9\nBlank\tSouth\t8", Problem::NameListedTwice { text: "Blank".into() }),
    ] {
        assert_eq!(paste(&mut club, paper, rows), Err(problem.into()));
    }
    assert_eq!(club.players().members().count(), 4);
}
