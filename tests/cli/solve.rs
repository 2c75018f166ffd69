use crate::run::run;

const ENDING: &str = "39 92 21 18 81 12 27 79 97 72 22 28 87 76 63 35 55 53 34 46 64 42 25 59 99 \
    91 19 95 58 82 23 37 78 85 54 41 13 32 38 86 68 83 36 67 75 57 71 14 45 56 62 48 89 93 33 16";

#[test]
fn gives_the_result_and_the_move_that_keeps_it() {
    assert_eq!(run(&["solve", "--moves", ENDING]).stdout, "win 66\n");
    let next = run(&["solve", "--moves", &format!("{ENDING} 66"), "--json", "--threads", "2"]);
    assert_eq!(next.json()["result"], "loss");
}

#[test]
fn knows_the_forced_win_of_the_original_rules() {
    assert_eq!(run(&["solve", "--rules", "original"]).last_line(), "win 55");
}

#[test]
fn says_unknown_when_time_runs_out() {
    for rules in ["standard", "majority"] {
        let ran = run(&["solve", "--rules", rules, "--ms", "20"]);
        assert!(ran.last_line().starts_with("unknown "), "{}", ran.stdout);
    }
}

#[test]
fn refuses_what_has_no_exact_result() {
    run(&["solve", "--rules", "dice"]).assert_fails(1, "move=dice");
    run(&["solve", "--rules", "clear"]).assert_fails(1, "tied=clear");
    run(&["solve", "--hash", "99999"]).assert_fails(2, "--hash");
}

#[test]
fn answers_for_qubic_from_the_stored_proof_and_says_so() {
    let ran = run(&["solve", "--game", "qubic"]);
    assert_eq!(ran.last_line(), "win 111");
    assert!(ran.stderr.contains("stored proof"), "{}", ran.stderr);
    assert!(run(&["solve", "--game", "qubic", "--moves", "232"]).last_line().starts_with("loss "));
}
