//! `ninefold match` against shell scripts that misbehave.
#![cfg(unix)]

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::run::{Ran, command, run};

/// A script in a folder of its own. It finds the folder in `$here` and our program in `$ninefold`.
struct Script {
    folder: TempDir,
    command: String,
}

impl Script {
    fn new(body: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let (here, ninefold) = (folder.path().display(), env!("CARGO_BIN_EXE_ninefold"));
        let text = format!("here='{here}'; ninefold='{ninefold}'\n{body}");
        fs::write(folder.path().join("bot.sh"), text).unwrap();
        Self { command: format!("sh '{here}/bot.sh'"), folder }
    }

    /// A UGI engine that does `on_go` in place of its first move, and behaves once restarted.
    fn failing_once(on_go: &str) -> Self {
        Self::new(&format!(
            r#"[ -e "$here/failed" ] && exec "$ninefold" engine --set Algorithm=random
            while read -r word rest; do case $word in
                ugi) echo ugiok;; isready) echo readyok;; go) : > "$here/failed"; {on_go};;
            esac; done"#
        ))
    }

    fn path(&self, name: &str) -> String {
        self.folder.path().join(name).to_str().unwrap().to_owned()
    }

    fn arguments<'a>(&'a self, flags: &'a str) -> Vec<&'a str> {
        let fixed = [
            "match",
            "self --set Algorithm=random",
            &self.command,
            "-a",
            "nodes=20",
            "-b",
            "name=mock",
            "--json",
        ];
        fixed.into_iter().chain(flags.split_whitespace()).collect()
    }

    fn play(&self, flags: &str) -> Ran {
        run(&self.arguments(flags))
    }
}

#[track_caller]
fn assert_forfeits_once(on_go: &str, flags: &str, kind: &str, detail: &str) {
    let ran = Script::failing_once(on_go).play(&format!("--games 2 --nodes 20 {flags}"));
    let report = ran.json();
    assert_eq!(report["games"], 2);
    assert_eq!(report["engines"][0]["faults"], json!({}));
    assert_eq!(report["engines"][1]["faults"], json!({ kind: 1 }), "{report}");
    assert!(report["wins"].as_u64().unwrap() >= 1);
    assert!(ran.stderr.starts_with("game 1: mock loses by"), "{}", ran.stderr);
    assert!(ran.stderr.contains(detail), "{}", ran.stderr);
}

#[test]
fn a_crash_loses_one_game() {
    let words = "exit status: 3), after saying: out of  [1mluck";
    assert_forfeits_once(r"printf 'out of \033[1mluck\n' >&2; exit 3", "", "crash", words);
    assert_forfeits_once("exec sleep 60 >&-", "", "crash", "closed its input or output");
}

#[test]
fn an_illegal_move_loses_one_game() {
    let opening = "--plies 0 --moves 55";
    assert_forfeits_once("echo bestmove 45", opening, "illegal_move", "was sent to board 5");
    assert_forfeits_once(r"printf 'bestmove \377\n'", "", "illegal_move", "is not a move");
    assert_forfeits_once("echo bestmove", "", "illegal_move", "is not a move");
}

#[test]
fn a_flood_loses_one_game() {
    assert_forfeits_once("yes info", "", "flood", "kept writing");
    assert_forfeits_once("cat /dev/zero", "", "flood", "a line of more than");
}

#[test]
fn a_hang_loses_one_game() {
    assert_forfeits_once("sleep 60", "--patience 3000", "hang", "no `bestmove` within 3000 ms");
}

#[test]
fn time_losses_are_counted_saved_and_resumed() {
    let script = Script::new(
        "while read -r word rest; do case $word in ugi) echo ugiok;; isready) echo readyok;; esac; done",
    );
    for limit in ["--ms 10", "--clock 0.01+5"] {
        let out = script.path(&limit[2..4]);
        let flags = format!("--games 2 {limit} --margin 5 --out {out}");
        for flags in [&flags, &format!("{flags} --resume")] {
            let report = script.play(flags).json();
            assert_eq!(report["engines"][1]["faults"], json!({ "time": 2 }));
            assert_eq!(report["forfeits"][1]["detail"], "no `bestmove` within 15 ms");
        }
        let shown = run(&["show", &format!("{out}/game-00002.txt"), "--json"]).json();
        assert_eq!(shown["result"], "0-1");
    }
}

#[test]
fn the_margin_does_not_add_up_over_a_game() {
    let script = Script::new(
        r#"while read -r line; do case $line in go*) sleep 0.06;; esac; echo "$line"; done |
        "$ninefold" engine --set Algorithm=random"#,
    );
    let report = script.play("--games 2 --clock 0.2+0").json();
    assert_eq!(report["engines"][1]["faults"], json!({ "time": 2 }));
}

#[test]
fn an_engine_that_cannot_be_restarted_loses_the_rest() {
    let script = Script::new(
        r#"[ -e "$here/ran" ] && exit 9; : > "$here/ran"; read -r line; echo ugiok
        read -r line; echo readyok"#,
    );
    assert_eq!(script.play("--games 4").json()["engines"][1]["faults"], json!({ "crash": 4 }));
}

#[test]
fn an_engine_that_never_greets_is_an_error() {
    let script = Script::new("cat > /dev/null");
    let ran = run(&["match", &script.command, "self", "--patience", "50"]);
    ran.assert_fails(1, "no `ugiok` within 50 ms; a CodinGame bot needs");
}

fn codingame(answer: &str, flags: &str) -> Ran {
    let script = Script::new(&format!(
        "while read -r last; do read -r n
            while [ $n -gt 0 ]; do read -r move; n=$((n - 1)); done; {answer}
        done"
    ));
    script.play(&format!("--games 2 -b protocol=codingame --ms 30000 {flags}"))
}

#[test]
fn codingame_bots_are_held_to_the_protocol() {
    let faults = |ran: Ran| -> Value { ran.json()["engines"][1]["faults"].clone() };
    assert_eq!(faults(codingame("echo $move hello", "--plies 5")), json!({}));
    assert_eq!(faults(codingame("echo 9 9", "--plies 0")), json!({ "illegal_move": 2 }));
    assert_eq!(faults(codingame("exit", "--plies 2")), json!({ "crash": 2 }));
    codingame("echo 4 4", "--moves 15 --plies 1").assert_fails(1, "play it with --plies 0");
}

/// Starts a match against an engine whose child holds a pipe open, and signals the match once it
/// is under way. Returns what the match printed, after the pipe has closed.
fn signalled(signal: &str, engine: &str) -> String {
    let script = Script::new(&format!(
        r#"exec 3> "$here/pipe"; sleep 600 &
        {engine}"#
    ));
    assert!(Command::new("mkfifo").arg(script.path("pipe")).status().unwrap().success());
    let child = command(&script.arguments("--nodes 20 --games 100000")).spawn().unwrap();
    let mut pipe = BufReader::new(File::open(script.path("pipe")).unwrap());
    pipe.read_line(&mut String::new()).unwrap();
    let kill = format!("kill -s {signal} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    let (closed, gone) = std::sync::mpsc::channel();
    std::thread::spawn(move || closed.send(pipe.read_to_end(&mut Vec::new())));
    gone.recv_timeout(std::time::Duration::from_secs(60)).expect("a process is left").unwrap();
    String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap()
}

#[test]
fn a_killed_match_leaves_no_process_behind() {
    assert_eq!(signalled("KILL", "echo started >&3; wait"), "");
}

#[test]
fn an_interrupted_match_reports_what_it_has() {
    let printed =
        signalled("INT", r#"echo started >&3; exec "$ninefold" engine --set Algorithm=random"#);
    let report: Value = serde_json::from_str(&printed).unwrap();
    assert_eq!(report["forfeits"], json!([]));
}
