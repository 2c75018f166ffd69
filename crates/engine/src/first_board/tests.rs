use foldhash::HashMap;
use ninefold_rules::{Game, GameResult, Move, Position};
use rand::SeedableRng;
use rand::seq::IteratorRandom;

use super::moves::{safe_moves, winning_move};
use super::search::{Node, Search};
use super::{MODEL, fits, inputs, model};
use crate::job::Random;
use crate::{Engine, Limits, Stop, Verdict};

/// The positions of a random game in which nobody gives a board away, or takes one, if they can help it.
fn careful_game(rules: &str, random: &mut Random) -> Vec<Position> {
    let mut positions = vec![Position::start(rules.parse().unwrap())];
    while let Some(position) = positions.last().copied() {
        let quiet =
            || position.moves().map(|mv| position.after(mv)).filter(|it| it.result().is_none());
        let safe = quiet().filter(|next| !can_win(next)).choose(random);
        let Some(next) = safe.or_else(|| quiet().choose(random)) else { break };
        positions.push(next);
    }
    positions
}

fn can_win(position: &Position) -> bool {
    let won = Some(GameResult::Win(position.seat()));
    position.moves().any(|mv| position.after(mv).result() == won)
}

/// The result for the player to move, from the rules alone.
fn plain(position: &Position, known: &mut HashMap<Position, i8>) -> i8 {
    match (position.result(), known.get(position)) {
        (Some(result), _) => return -i8::from(result != GameResult::Draw),
        (_, Some(&value)) => return value,
        _ if can_win(position) => return 1,
        _ => {}
    }
    let mut best = -1;
    for mv in position.moves() {
        if best < 1 {
            best = best.max(-plain(&position.after(mv), known));
        }
    }
    known.insert(*position, best);
    best
}

#[test]
fn only_moves_that_lose_at_once_are_left_out() {
    let (mut random, mut free_choices) = (Random::seed_from_u64(1), 0);
    for position in (0..300).flat_map(|_| careful_game("first-board", &mut random)) {
        assert_eq!(winning_move(position.grid()).is_some(), can_win(&position), "{position}");
        let mut list = [0; inputs::MOST_INPUTS];
        let rows = inputs::inputs(position.grid(), &mut list);
        assert!(rows.iter().all(|&row| usize::from(row) < inputs::INPUTS), "{position}");
        if !can_win(&position) {
            let safe: Vec<Move> =
                position.moves().filter(|&mv| !can_win(&position.after(mv))).collect();
            assert_eq!(safe_moves(position.grid()).collect::<Vec<_>>(), safe, "{position}");
            free_choices += usize::from(position.grid().open().len() < 9);
        }
    }
    assert!(free_choices > 20, "only {free_choices} positions had a full board");
}

#[test]
fn agrees_with_the_plain_solver_on_wins_draws_and_losses() {
    let (mut random, mut engine) = (Random::seed_from_u64(2), Engine::default());
    let mut positions = Vec::new();
    for rules in ["first-board", "win=first,won=stay,tiebreak=boards"].repeat(20) {
        positions.extend(careful_game(rules, &mut random).into_iter().skip(44));
    }
    // Draws hardly arise by chance: these are tied boards with a few marks taken out.
    for gaps in (2..9).cycle().take(1500) {
        let mut cells: Vec<_> = "XOXXOOOXXOXOOXXXOO".chars().cycle().take(81).collect();
        (0..81).choose_multiple(&mut random, gaps).into_iter().for_each(|at| cells[at] = '.');
        let boards: Vec<String> = cells.chunks(9).map(String::from_iter).collect();
        let text = format!("{} X -", boards.join("/"));
        positions.extend(Position::from_text("first-board".parse().unwrap(), &text).ok());
    }
    let mut seen = [0; 3];
    for position in positions {
        assert!(fits(&position));
        let mut known = HashMap::default();
        let value = plain(&position, &mut known);
        let solution = engine.solve(&position, &Limits::default(), &Stop::new()).unwrap();
        let at = (value + 1) as usize;
        assert_eq!(
            solution.verdict,
            [Verdict::Loss, Verdict::Draw, Verdict::Win][at],
            "{position}"
        );
        assert_eq!(-plain(&position.after(solution.best), &mut known), value, "{position}");
        seen[at] += 1;
    }
    assert!(seen.iter().all(|&count| count >= 10), "{seen:?}");
}

#[test]
fn a_search_without_room_still_ends_with_the_same_result() {
    let mut random = Random::seed_from_u64(3);
    for position in (0..10).map(|_| careful_game("first-board", &mut random)[26]) {
        let [roomy, cramped] = [1 << 30, 0].map(|bytes| {
            let (mut search, mut root) =
                (Search::new(&MODEL, position.turn(), None, bytes), Node::root());
            search.grow(&mut root, position.grid(), u32::MAX);
            root.wins()
        });
        assert!(roomy.is_some() && roomy == cramped, "{position}");
    }
}

#[test]
fn other_ways_to_own_a_board_or_to_move_get_the_generic_solver() {
    for rules in ["tied=majority", "tied=clear", "free=1", "move=again", "win=line"] {
        assert!(!fits(&Position::start(format!("first-board,{rules}").parse().unwrap())));
    }
}

#[test]
fn the_models_file_reads_back_as_it_was_written() {
    let again = model::Model::from_bytes(&MODEL.to_bytes());
    assert_eq!(again.to_bytes().len(), include_bytes!("costs.bin").len());
    let start = Position::default();
    assert!((again.bits(start.grid())[0] - MODEL.bits(start.grid())[0]).abs() < 0.1);
}
