use crate::run::run;

#[test]
fn counts_from_the_start_from_moves_and_from_a_position() {
    assert_eq!(run(&["perft", "0"]).stdout, "1\n");
    assert_eq!(run(&["perft", "5"]).stdout, "473256\n");
    assert_eq!(run(&["perft", "1", "--moves", "51 15 59 95 55"]).last_line(), "70");
    assert_eq!(run(&["perft", "2", "--rules", "go-again"]).last_line(), "6480");
    let text = "........./........./........./........./..X....../........./........./........./......... O 3";
    assert_eq!(run(&["perft", "1", "--position", text, "--moves", "35"]).last_line(), "8");
}

#[test]
fn divides_by_first_move() {
    let ran = run(&["perft", "2", "--moves", "55", "--divide"]);
    assert!(ran.stdout.starts_with("51 9\n52 9\n"));
    assert_eq!(ran.last_line(), "72");
}

#[test]
fn refuses_what_it_cannot_count() {
    run(&["perft", "30"]).assert_fails(2, "the limit is 1e13");
    run(&["perft", "1000", "--rules", "clear"]).assert_fails(2, "the limit is 1e13");
    run(&["perft", "99999999999"]).assert_fails(2, "DEPTH");
    run(&["perft", "1", "--rules", "dice"]).assert_fails(1, "dice");
}

#[test]
fn names_the_flag_at_fault() {
    run(&["perft", "1", "--rules", "tied=claim"]).assert_fails(2, "move=again");
    run(&["perft", "1", "--game", "chess"]).assert_fails(2, "no game `chess`");
    run(&["perft", "1", "--moves", "55 11"]).assert_fails(1, "--moves: line 1, move 2, `11`");
    run(&["perft", "1", "--position", "x/o"]).assert_fails(1, "--position: a position has 9");
}
