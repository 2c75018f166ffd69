//! Corners of the rules that are easy to get wrong.

use ninefold_rules::{BoardEvent, BoardState, Game, Move, Next, Player, Position, Roll, Square};

use crate::{after, setup};

fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

fn refusal(mut position: Position, text: &str) -> String {
    let before = position;
    let reason = position.try_play(mv(text)).unwrap_err().to_string();
    assert_eq!(position, before);
    reason
}

#[test]
fn a_move_that_wins_the_board_it_sends_to_gives_a_free_choice() {
    let position = after("standard", "51 15 59 95 55");
    assert_eq!((position.count_moves(), position.turn()), (70, Player::O));
    assert_eq!(refusal(position, "55"), "board 5 is closed: X has won it");
    assert_eq!(refusal(position, "52"), "board 5 is closed: X has won it");
    assert_eq!(after("original", "51 15 59 95 55").required(), Some(Square::Centre));
}

#[test]
fn a_board_won_with_its_last_cell_is_not_tied() {
    let moves = "41 18 84 44 48 89 92 29 96 68 86 61 14 42 24 47 77 74 45 54 46 64 43 34 49";
    for rules in ["standard", "both", "clear"] {
        assert_eq!(after(rules, moves).board(Square::Left), BoardState::Owned(Player::X));
    }
}

#[test]
fn the_game_ends_when_every_board_is_closed_though_cells_are_empty() {
    let moves = "31 14 45 54 43 36 69 99 97 75 55 53 39 95 52 29 94 48 89 91 17 73 32 23 35 51 13 \
                 71 12 22 24 49 63 56 62 21 15 57 78 86 61 47 76 84 81 79 85";
    assert_eq!(after("standard", moves).status(), "A draw: no move is left, and nobody has won.");
    assert_eq!(after("codingame", moves).status(), "O wins on boards, 5 to 4.");
    assert_eq!(refusal(after("standard", moves), "11"), "the game is over");
}

#[test]
fn each_refusal_names_its_cause() {
    assert_eq!(refusal(after("standard", "55"), "55"), "cell 5 of board 5 is taken by X");
    assert_eq!(refusal(after("standard", "55"), "11"), "O was sent to board 5");
    assert_eq!(refusal(after("standard", ""), "50"), "boards cannot be claimed under these rules");
    assert!(refusal(after("go-again", ""), "50").starts_with("board 5 cannot be claimed"));
    assert!(refusal(after("free=1", "55 11 12"), "99").ends_with("has no free move left"));
    assert!(refusal(after("dice", ""), "55").starts_with("the dice must be rolled first"));
    assert_eq!(refusal(after("dice", "7:"), "11"), "the dice sent X to board 5");
    assert_eq!(refusal(setup("standard", "#/-/-/-/-/-/-/-/- X -"), "11"), "board 1 is full");
}

#[test]
fn a_tie_can_win_for_the_player_who_did_not_move() {
    for (rules, event) in
        [("both", BoardEvent::Shared), ("majority", BoardEvent::Awarded(Player::X))]
    {
        let position = setup(rules, "X/X/XOXXOO.XX/-/-/-/-/-/- O 3");
        assert_eq!(position.effect(mv("37")).event, Some(event));
        let outcome = position.after(mv("37")).outcome().unwrap();
        let lines: Vec<_> = outcome.lines().map(|(player, line)| (player, line.bits())).collect();
        assert_eq!((outcome.winner, lines), (Some(Player::X), vec![(Player::X, 0b111)]));
    }
}

#[test]
fn a_line_for_both_is_a_draw_whatever_the_tiebreak() {
    let position = setup("both,codingame", "#/#/XOXXOO.XX/X/-/-/-/-/- O 3").after(mv("37"));
    assert_eq!(position.status(), "A draw: both players have a line of boards.");
}

#[test]
fn a_tie_is_wiped_unless_it_is_the_last_undecided_board() {
    let position = setup("clear", "-/-/-/-/-/-/XOXXOO.XX/-/- O 7");
    assert_eq!(
        position.effect(mv("77")).to_string(),
        "O plays the bottom left cell of the bottom left board, which is tied and wiped. \
         X is sent to the bottom left board."
    );
    assert_eq!(position.after(mv("77")).count_moves(), 9);
    let last = setup("clear", "X/O/X/X/O/O/XOXXOO.XX/X/O O 7").after(mv("77"));
    assert_eq!(last.board(Square::BottomLeft), BoardState::Tied);
    assert_eq!(last.status(), "A draw: level on boards, 4 each.");
}

#[test]
fn wiping_ends_at_the_move_limit() {
    let position = setup("clear", "X/-/-/-/-/-/-/-/- O 7 played=399").after(mv("77"));
    assert_eq!(position.status(), "The limit of 400 moves is reached. X wins on boards, 1 to 0.");
}

#[test]
fn a_claim_is_forced_when_nothing_else_is_left_and_the_claimer_moves_again() {
    let position = setup("go-again", "X/O/X/X/O/O/#/X/# O -");
    assert_eq!(position.moves().collect::<Vec<_>>(), [mv("70"), mv("90")]);
    assert_eq!(position.effect(mv("70")).next, Next::Again);
    assert_eq!(position.after(mv("70")).status(), "O to claim a tied board.");
}

#[test]
fn a_free_choice_costs_no_free_move() {
    let left =
        |moves| Player::ALL.map(|player| after("free-moves", moves).free_moves_left()[player]);
    assert_eq!(left("51 15 59 95 55 11"), [2, 2]);
    assert_eq!(left("55 11"), [2, 1]);
}

#[test]
fn dice_are_weighted_and_rolled_once() {
    assert_eq!(Roll::all().map(Roll::ways).collect::<Vec<_>>(), [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
    assert_eq!(["", "2:", "3:", "12:"].map(|it| after("dice", it).count_moves()), [0, 81, 9, 81]);
    assert!(after("dice", "7:").try_roll(Roll::naming(Square::Top)).is_err());
}
