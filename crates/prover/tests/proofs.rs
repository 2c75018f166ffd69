//! Proofs from folder to checked certificate, and what the checker refuses.

use std::fs;
use std::path::Path;

use ninefold_engine::{Engine, Limits, Playable, Stop, Verdict};
use ninefold_prover::{Flaw, Proof, ProofError, check, run_job};
use ninefold_rules::{
    Classic, Cube, Game, NoRules, PartyFour, Position, Qubic, RuleSet, random_descent,
};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus as Random;

/// After 18 moves of `first-board`.
const MIDGAME: &str = "55 54 44 47 73 36 69 98 86 61 12 22 21 19 97 78 83 33";

fn played<G: Game>(rules: G::Rules, moves: &str) -> G {
    let mut position = G::start(rules);
    moves.split_whitespace().for_each(|mv| position.try_play(mv.parse().unwrap()).unwrap());
    position
}

fn midgame() -> Position {
    played("first-board".parse().unwrap(), MIDGAME)
}

fn finish(folder: &Path, position: &impl Game, effort: u64, threads: usize) -> Vec<u8> {
    let mut proof = Proof::open(folder, position, effort).unwrap();
    fs::read(proof.run(threads, &Stop::new(), &mut |_| {}).unwrap()).unwrap()
}

fn certificate(position: &impl Game, effort: u64) -> Vec<u8> {
    finish(tempfile::tempdir().unwrap().path(), position, effort, 1)
}

fn verdict(mut certificate: &[u8]) -> Result<Verdict, Flaw> {
    check(&mut certificate).map(|checked| checked.verdict)
}

fn solved(position: &impl Playable) -> Verdict {
    Engine::default().solve(position, &Limits::default(), &Stop::new()).unwrap().verdict
}

/// The position so many moves before the end of a random game.
fn near_the_end<G: Game>(rules: G::Rules, moves: usize, seed: u64) -> G {
    let game: Vec<_> = random_descent(G::start(rules), &mut Random::seed_from_u64(seed)).collect();
    game[game.len().saturating_sub(moves + 1)].0
}

#[test]
fn wins_draws_and_losses_are_proven_in_one_job_or_in_many() {
    let claims = [("", Verdict::Draw), ("1 2", Verdict::Win), ("1 2 5", Verdict::Loss)];
    for (moves, expected) in claims {
        for effort in [1, 100, 1_000_000] {
            let certificate = certificate(&played::<Classic>(NoRules, moves), effort);
            assert_eq!(verdict(&certificate).unwrap(), expected, "{moves} with {effort}");
        }
    }
}

#[test]
fn every_preset_without_dice_is_proven_as_the_solver_has_it() {
    let mut seen = Vec::new();
    for preset in RuleSet::PRESETS.into_iter().filter(|it| !["dice", "clear"].contains(&it.name)) {
        for seed in 0..2 {
            let endings =
                (seed * 100..).map(|seed| near_the_end(preset.name.parse().unwrap(), 4, seed));
            let is_small =
                |it: &Position| it.grid().playable_cells() < 12 || preset.name == "first-board";
            let is_late = |it: &Position| it.grid().playable_cells() < 50;
            let position = endings.filter(is_late).find(is_small).unwrap();
            let found = verdict(&certificate(&position, 2000)).unwrap();
            assert_eq!(found, solved(&position), "{} {position}", preset.name);
            seen.push(found);
        }
    }
    assert!([Verdict::Win, Verdict::Draw, Verdict::Loss].iter().all(|it| seen.contains(it)));
}

#[test]
fn wiped_boards_and_the_other_games_are_proven_too() {
    // Whoever can win with the last move of the game has a proof.
    let wiped = near_the_end::<Position>("clear".parse().unwrap(), 3, 1);
    assert!(verdict(&certificate(&wiped, 100_000)).is_ok());
    let party = near_the_end::<PartyFour>("2".parse().unwrap(), 1, 1);
    assert_eq!(verdict(&certificate(&party, 100_000)).unwrap(), solved(&party));
    let cube = near_the_end::<Cube>(NoRules, 1, 1);
    assert_eq!(verdict(&certificate(&cube, 100_000)).unwrap(), solved(&cube));
    // No threats win at once here: it takes quiet moves.
    let qubic = played::<Qubic>(NoRules, "111 214 144 331");
    assert_eq!(verdict(&certificate(&qubic, 5_000_000)).unwrap(), Verdict::Win);
}

#[test]
fn x_wins_under_the_original_rules() {
    let start = Position::start("original".parse().unwrap());
    assert_eq!(verdict(&certificate(&start, 5_000_000)).unwrap(), Verdict::Win);
}

#[test]
fn a_damaged_certificate_fails() {
    let whole = certificate(&played::<Classic>(NoRules, "1 2"), 1);
    for length in 0..whole.len() {
        assert!(verdict(&whole[..length]).is_err(), "cut at {length}");
    }
    // A changed byte may be another good move, or another true claim. It never makes a false one.
    let mut refused = 0;
    for (at, change) in (0..whole.len()).flat_map(|at| [1, 2, 4, 23, 128].map(|it| (at, it))) {
        let mut damaged = whole.clone();
        damaged[at] ^= change;
        match check(&mut damaged.as_slice()) {
            Ok(it) => {
                assert_eq!(it.verdict, solved(&Classic::from_text(NoRules, &it.position).unwrap()))
            }
            Err(_) => refused += 1,
        }
    }
    assert!(refused > whole.len() * 5 * 9 / 10, "{refused} of {}", whole.len() * 5);
}

#[test]
fn a_forged_certificate_fails() {
    let start = Classic::start(NoRules);
    let heading = |result| {
        let rules = start.rules();
        format!(
            "ninefold certificate 1\ngame classic\nrules {rules}\nposition {start}\nresult {result}\n"
        )
    };
    let forged = |part: &str| verdict((heading("win") + part).as_bytes()).unwrap_err();
    assert!(matches!(forged(""), Flaw::Incomplete));
    assert!(matches!(forged(&format!("first-wins {start}\n\0")), Flaw::Unproven(_)), "a circle");
    assert!(matches!(forged(&format!("first-wins {start}\n\x14")), Flaw::IllegalMove(_)));
    let first_moves = format!("first-wins {start}\n{}", "\x02".repeat(999));
    assert!(matches!(forged(&first_moves), Flaw::Beaten(_)));

    let draw = certificate(&start, 1_000_000);
    let parts = draw.strip_prefix(heading("draw").as_bytes()).unwrap();
    for result in ["win", "loss"] {
        let boast = [heading(result).as_bytes(), parts].concat();
        assert!(matches!(verdict(&boast), Err(Flaw::Incomplete)));
    }
}

#[test]
fn jobs_give_the_same_certificate_wherever_they_run_and_the_estimate_is_near_its_cost() {
    const EFFORT: u64 = 8000;
    let [here, there, elsewhere] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let mut proof = Proof::open(here.path(), &midgame(), EFFORT).unwrap();
    let estimate = proof.estimate(40, &Stop::new(), &mut || {}).unwrap();
    let mut last = None;
    let path = proof.run(1, &Stop::new(), &mut |progress| last = Some(progress)).unwrap();
    let (certificate, last) = (fs::read(path).unwrap(), last.unwrap());
    assert_eq!(verdict(&certificate).unwrap(), solved(&midgame()));
    assert!(last.done == 1.0 && last.jobs > 10, "{last:?}");
    let [low, high] = estimate.interval;
    assert!(
        (low..high).contains(&(last.nodes as f64)) && high < 2.0 * low,
        "{estimate:?} {last:?}"
    );

    let mut proof = Proof::open(there.path(), &midgame(), EFFORT).unwrap();
    while let jobs @ [_, ..] = &proof.write_jobs().unwrap()[..] {
        for job in jobs.iter().rev() {
            let copy = elsewhere.path().join("any name");
            fs::copy(job, &copy).unwrap();
            fs::copy(run_job(&copy, &Stop::new()).unwrap(), job.with_extension("result")).unwrap();
        }
    }
    assert_eq!(finish(there.path(), &midgame(), EFFORT, 1), certificate);
    assert!(verdict(&finish(elsewhere.path(), &midgame(), EFFORT, 3)).is_ok());
}

#[test]
fn a_stopped_proof_goes_on_and_a_result_that_was_cut_short_is_made_again() {
    let (folder, stop) = (tempfile::tempdir().unwrap(), Stop::new());
    let mut proof = Proof::open(folder.path(), &midgame(), 8000).unwrap();
    let stopped = proof.run(1, &stop, &mut |progress| {
        if progress.jobs == 6 {
            stop.stop();
        }
    });
    assert!(matches!(stopped, Err(ProofError::Stopped)));
    let results: Vec<_> = fs::read_dir(folder.path().join("jobs")).unwrap().flatten().collect();
    assert_eq!(results.len(), 6);
    for result in &results[..3] {
        let bytes = fs::read(result.path()).unwrap();
        fs::write(result.path(), &bytes[..bytes.len() - 1]).unwrap();
    }
    assert_eq!(finish(folder.path(), &midgame(), 8000, 1), certificate(&midgame(), 8000));
}
