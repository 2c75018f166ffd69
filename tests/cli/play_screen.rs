//! `ninefold play` on the full screen.

use std::os::unix::process::ExitStatusExt;

use rustix::process::Signal;

use crate::pty::Pty;
use crate::run::command;

const UNDO: &str = "\x1a";
const REDO: &str = "\x19";
const QUIT: &str = "\x11";
const ESCAPE: &str = "\x1b";
const SAVE: &str = "\x13\x15";
const OPEN: &str = "\x0f";
const ALMOST_TIED: &str =
    "XOXXOO.XX/........./........./........./........./........./........./........./......... O 1";

fn play(args: &[&str]) -> Pty {
    let mut command = command(&[&["play"], args].concat());
    command.env_remove("NO_COLOR");
    let mut pty = Pty::spawn(command, 80, 24);
    pty.see("Quit");
    pty
}

#[test]
fn two_people_play_a_game_with_their_own_keys_and_then_a_rematch() {
    let mut pty = play(&["--rules", "first-board", "-x", "Ada", "-o", "Bo"]);
    pty.send("k").see("Those are O's keys");
    pty.send("q").see("pick a cell in board 1").send(ESCAPE).see("X to play in any open board");
    pty.send("sq").see("O to play in board 1").send("kc5").see(" 51 15 59 95");
    pty.send("q").see("Cell 1 of board 5 is taken by X.");
    pty.send("s").see("X wins by taking the first board.").see("Games won  1           0");
    pty.send(UNDO).see("X to play in board 5").send(REDO).see("X wins");
    pty.send("r").see("Name       Bo          Ada").see("Games won  0           1");
}

#[test]
fn arrows_and_the_mouse_play_and_a_double_click_plays_once() {
    let mut pty = play(&[]);
    pty.send("\r\x1b[A\x1b[C").see("O next").send("\r").see("O to play in board 3");
    pty.click(31, 1).click(31, 1).see("X to play in board 1");
    pty.click(21, 10).see("X was sent to board 1.").see("1. 53 31");
}

#[test]
fn undo_takes_back_the_computers_move_and_mine_and_no_old_answer_lands() {
    let mut pty = play(&["--level", "8"]);
    pty.send(&format!("ss{UNDO}qe")).see("1. 13 3").see("X to play in board");
    pty.send(UNDO).see("X to play in any open board").send(UNDO).see("nothing to undo");
    pty.send("h").see("Hint: ").send("\r").see("O is thinking");
}

#[test]
fn a_free_move_and_a_claim_are_asked_about_first() {
    let mut pty = play(&["--rules", "free-moves", "--moves", "55"]);
    pty.send("fuu").see("Spend a free move on 11? You have 2.").send("n").see("Undo");
    pty.send("0uo\r").see("1. 55 13").see("Free moves 2           1");

    let mut pty = play(&["--rules", "go-again", "--position", ALMOST_TIED, "--moves", "17"]);
    pty.see(" claim ").send("q").see("Claim board 1?").send("q").see("X moves again.");
}

#[test]
fn tied_boards_are_seen_to_be_wiped_or_shared() {
    play(&["--rules", "clear", "--position", ALMOST_TIED]).send("m").see("─ wiped ─");
    play(&["--rules", "both", "--position", ALMOST_TIED]).send("m").see(" X + O ");
}

#[test]
fn undo_keeps_the_dice() {
    let mut pty = play(&["--rules", "dice", "--moves", "7:55 4:21 9:"]);
    pty.see("9: board 7").send(UNDO).see("4: board 2").send("k").see("4:25").see("9: board 7");
}

#[test]
fn the_new_game_form_explains_what_does_not_go_together() {
    let mut pty = play(&[]);
    let (down, up, left) = ("\x1b[B", "\x1b[A", "\x1b[D");
    pty.send(&format!("n{}{left}\r", down.repeat(4))).see("does not go with");
    pty.send(&format!("{}{}\r", up.repeat(5), "\x1b[C")).see("Ninefold  Go again");
}

#[test]
fn games_are_saved_opened_and_pasted() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.txt");
    let name = format!("{}\r", path.display());
    let mut pty = play(&["--moves", "55 53", "-x", "Ada"]);
    pty.send("gy").see("O wins by resignation.").send(SAVE).send(&name).see("Saved to");
    let saved = std::fs::read_to_string(&path).unwrap();
    assert!(saved.contains("[X \"Ada\"]") && saved.ends_with("1. 55 53 0-1\n"), "{saved}");

    let mut pty = play(&[]);
    pty.send(SAVE).send(&name).see("Replace ").send("n").see("Undo");
    pty.send(OPEN).send("no-such-file\r").see("Cannot read no-such-file");
    pty.send(OPEN).send(&name).see("O wins by resignation.").see("Ada");
    pty.send("\x1b[200~1. e4 e1\x1b[201~").see("Open the pasted game?").send("y").see("1. 58 88");
}

#[test]
fn every_way_out_restores_the_terminal_and_leaves_the_game() {
    let mut pty = play(&["--moves", "55 53"]);
    assert!(pty.screen().alternate_screen());
    assert!(pty.send(QUIT).ends_cleanly().success());
    pty.see("1. 55 53 *");
    for signal in [Signal::TERM, Signal::HUP, Signal::INT] {
        let status = play(&[]).signal(signal).ends_cleanly();
        assert_eq!(status.signal(), Some(signal.as_raw()));
    }
}

#[test]
fn no_color_means_no_colour() {
    let coloured = |pty: &Pty| {
        let mut cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
        cells.any(|(row, column)| {
            pty.screen().cell(row, column).unwrap().fgcolor() != vt100::Color::Default
        })
    };
    assert!(coloured(&play(&[])));
    let mut command = command(&["play", "--moves", "55"]);
    command.env("NO_COLOR", "1");
    assert!(!coloured(Pty::spawn(command, 80, 24).see("┏5━━━").see("Quit")));
}

#[test]
fn it_draws_at_every_size() {
    let mut pty = play(&["--rules", "dice,codingame", "--moves", "7:51 3:11 7:52 3:12 7:53 4:"]);
    for (step, columns) in (3..130).step_by(7).enumerate() {
        for rows in [2, 14, 15, 18, 25, 44] {
            let key = ["?", "n", OPEN, "\x1b[A"][step % 4];
            pty.resize(columns, rows).send(key).send("\r");
        }
    }
    pty.resize(21, 10).see("Make the window");
    assert!(pty.insist(QUIT).ends_cleanly().success());
}

#[test]
fn other_layouts_keep_the_blocks_in_place() {
    play(&["--keyboard", "azerty"]).see("AZE…").send("aw;").see("1. 17 78");
}
