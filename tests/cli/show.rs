use std::io::Write;

use serde_json::json;

use crate::run::{command, run, run_with};

#[test]
fn reports_position_legal_moves_and_result() {
    let report = run_with(&["show", "-", "--json"], "53").json();
    let text = "........./........./........./........./..X....../........./........./........./......... O 3";
    assert_eq!(report["position"], text);
    assert_eq!(report["legal"], json!(["31", "32", "33", "34", "35", "36", "37", "38", "39"]));
    assert_eq!(report["result"], "*");
}

#[test]
fn draws_a_file_and_keeps_escape_codes_out_of_the_terminal() {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    write!(file, "[x \"Ada\x1b[2J\"] [Termination \"resignation\"] 55 {{\x1b}} 53 0-1").unwrap();
    let path = file.path().to_str().unwrap();
    let ran = run(&["show", path]);
    assert!(ran.stdout.contains(" . . . | . X . | . . ."), "{}", ran.stdout);
    assert!(ran.stdout.contains("O wins by resignation.") && ran.stdout.contains("Ada"));
    assert!(!(ran.stdout + &run(&["show", path, "--record"]).stdout).contains('\x1b'));
}

#[test]
fn the_rules_flag_overrides_the_tag() {
    let report =
        run_with(&["show", "-", "--json", "--rules", "original"], "[Rules \"both\"]").json();
    assert_eq!(report["rules"], "original");
}

#[test]
fn names_the_cause_of_bad_input() {
    run_with(&["show", "-"], "55 53\n45")
        .assert_fails(1, "line 2, move 3, `45`: X was sent to board 3");
    run_with(&["show", "-"], vec![b' '; 2 << 20]).assert_fails(1, "1 MiB");
    run(&["show", "no-such-file"]).assert_fails(1, "cannot read no-such-file");
    run(&["show", "-", "--notation", "morse"]).assert_fails(2, "no notation `morse`");
}

#[test]
fn converts_other_notations_and_asks_about_two_readings() {
    let ran = run_with(&["show", "-", "--record"], "1. e4 e1 2. f3 i9");
    assert_eq!(ran.last_line(), "1. 58 88 2. 83 33 *");
    assert!(ran.stderr.contains("`chess`"));

    let text = "3x5/9/9/9/9/9/9/9/9 o";
    run_with(&["show", "-"], text).assert_fails(1, "choose with --notation");
    let report = run_with(&["show", "-", "--json", "--notation", "rows"], text).json();
    assert!(report["position"].as_str().unwrap().starts_with("........./X......../"));
}

#[test]
fn opens_a_link_of_any_game_and_warns_of_lost_letters() {
    let report = run_with(&["show", "-", "--json"], "http://host/?game=qubic&moves=111-222").json();
    assert_eq!(json!([report["game"], report["moves"]]), json!(["qubic", ["111", "222"]]));
    let ran = run_with(&["show", "-"], b"[X \"Zo\xc3\xab\"] 55 {caf\xe9}");
    assert!(ran.stdout.contains("Zoë") && ran.stderr.contains("not UTF-8"), "{}", ran.stderr);
}

#[test]
fn the_position_flag_reads_what_show_reads() {
    let count = |text, more: &[&str]| run(&[&["perft", "1", "--position", text], more].concat());
    assert_eq!(count("9/9/9/9/9/9/9/9/9 x 1 0000", &[]).last_line(), "81");
    assert_eq!(count("9/9/9/9/9/9/9/9/9 x 1 0000", &["--moves", "55"]).last_line(), "8");
    assert_eq!(count("http://host/?rules=free-moves&moves=55", &[]).last_line(), "80");
    let react = "9/9/9/9/4x4/9/9/9/9 o 4";
    count(react, &[]).assert_fails(1, "choose with --notation");
    assert_eq!(count(react, &["--notation", "uttt-react"]).last_line(), "8");
    assert_eq!(count(react, &["--notation", "boards"]).last_line(), "9");
    count("XO X -", &[]).assert_fails(1, "--position: a position has 9 boards");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = command(&["show", "-"]).spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"55").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    assert_eq!(output.stderr, b"");
}
