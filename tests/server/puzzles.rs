//! Puzzles.

use std::collections::HashSet;

use ninefold_engine::puzzles::{Grade, Puzzle, Theme};
use ninefold_engine::{Engine, Limits, Stop, Verdict};
use ninefold_rules::Game;

use crate::support::*;

const DRAW: &str = "/api/puzzles/draw";

fn numbers(list: &Value) -> Vec<u64> {
    list["puzzles"].as_array().unwrap().iter().map(|it| it["number"].as_u64().unwrap()).collect()
}

#[tokio::test]
async fn puzzles_are_found_by_number_day_grade_and_rating() {
    let storage = Storage::sqlite();
    let server = Server::start(&storage);
    let mut page = server.visitor();

    let grades = page.read("/api/puzzles").await;
    let counts = grades["grades"].as_array().unwrap().iter().map(|it| it["count"].as_u64());
    assert_eq!(counts.sum::<Option<u64>>(), Some(Puzzle::all().len() as u64));
    assert_eq!(grades["grades"][5]["title"], "Deep sacrifice");

    let seventh = page.read("/api/puzzles/7").await;
    assert_eq!(seventh["view"]["state"]["position"], Puzzle::all()[6].position().to_string());
    for missing in ["0", "999999", "seven"] {
        assert_eq!(page.get(&format!("/api/puzzles/{missing}")).await.status, 404);
    }

    let mut month = HashSet::new();
    for day in 20_000..20_030 {
        month.insert(page.read(&format!("/api/puzzles/daily?day={day}")).await["number"].as_u64());
    }
    assert_eq!(month.len(), 30);
    assert!(month.contains(&page.read("/api/puzzles/daily?day=20000").await["number"].as_u64()));
    assert!(page.read("/api/puzzles/daily").await["winIn"].as_u64() >= Some(3));

    let near = page.ask(DRAW, json!({"rating": 1400, "count": 10})).await;
    assert_eq!(numbers(&near).into_iter().collect::<HashSet<_>>().len(), 10);
    for puzzle in near["puzzles"].as_array().unwrap() {
        assert!(puzzle["rating"].as_u64().unwrap().abs_diff(1400) < 75);
    }

    let wins_in_2 = Puzzle::all().iter().filter(|it| it.grade() == Grade::WinIn2);
    let all: Vec<_> = wins_in_2.map(|it| u64::from(it.number())).collect();
    let unseen = page.ask(DRAW, json!({"grade": 2, "except": all[1..]})).await;
    assert_eq!(numbers(&unseen), [all[0]]);
    let again = page.ask(DRAW, json!({"grade": 2, "except": all})).await;
    assert!(all.contains(&numbers(&again)[0]));

    assert!(page.refusal(DRAW, json!({"grade": 7})).await.contains("a grade is a number from 1"));
    assert!(page.refusal(DRAW, json!({"count": 51})).await.contains("1 to 50 puzzles"));
}

#[tokio::test]
async fn the_reply_to_a_wrong_move_keeps_the_result_that_is_claimed() {
    let storage = Storage::sqlite();
    let server = Server::start(&storage);
    let mut page = server.visitor();
    let (mut engine, mut results) = (Engine::default(), HashSet::new());
    let mut route = String::new();

    let puzzles = Puzzle::all().iter().filter(|it| it.grade() == Grade::WinIn3).take(6);
    for puzzle in puzzles.clone() {
        route = format!("/api/puzzles/{}/refute", puzzle.number());
        for (step, (position, right)) in puzzle.steps().take(2).enumerate() {
            for wrong in position.moves().filter(|&mv| mv != right) {
                let why = page.ask(&route, json!({"step": step, "move": wrong.to_string()})).await;
                let mut end = position.after(wrong);
                if let Some(reply) = why["reply"].as_str() {
                    end.try_play(reply.parse().unwrap()).unwrap();
                }
                let loses = match end.outcome() {
                    Some(outcome) => outcome.winner.is_some(),
                    None => {
                        let solved = engine.solve(&end, &Limits::default(), &Stop::new()).unwrap();
                        assert_ne!(solved.verdict, Verdict::Win);
                        solved.verdict == Verdict::Loss
                    }
                };
                assert_eq!(why["loses"], loses, "puzzle {}, {wrong}", puzzle.number());
                results.insert(loses);
            }
        }
    }
    assert_eq!(results.len(), 2);

    let [right, taken] = puzzles.last().map(|it| [it.solution()[0], it.game()[0]]).unwrap();
    for (step, mv, why) in [
        (0, right.to_string(), "has no refutation"),
        (2, right.to_string(), "before the last step"),
        (0, taken.to_string(), "board"),
        (0, "5x".to_owned(), "is not a move"),
    ] {
        let refusal = page.refusal(&route, json!({"step": step, "move": mv})).await;
        assert!(refusal.contains(why), "{refusal}");
    }
}

#[tokio::test]
async fn holds_come_only_when_asked_for_and_every_wrong_move_is_shown_to_lose() {
    let storage = Storage::sqlite();
    let server = Server::start(&storage);
    let mut page = server.visitor();
    let themes = |list: Value| -> HashSet<_> {
        list["puzzles"].as_array().unwrap().iter().map(|it| it["theme"].to_string()).collect()
    };
    // With all but one win seen, a draw takes whatever else it may.
    let seen: Vec<_> = Puzzle::all().iter().map(Puzzle::number).skip(1).collect();
    for (asked, given) in [("", "win"), ("hold", "hold")] {
        let [asked, given] = [asked, given].map(|it| it.split_whitespace().collect::<Vec<_>>());
        let drawn = page.ask(DRAW, json!({"themes": asked, "count": 50, "except": seen})).await;
        assert!(themes(drawn).eq(&given.iter().map(|it| format!("{it:?}")).collect()));
    }
    assert!(page.refusal(DRAW, json!({"themes": ["hold"], "grade": 6})).await.contains("1 to 5"));
    assert_eq!(page.read("/api/puzzles").await["holds"][1]["title"], "Stop a win in 2");
    // Holds leave the round of daily puzzles alone.
    assert_eq!(page.read("/api/puzzles/daily?day=20000").await["number"], 741);

    let mut engine = Engine::default();
    let hold = Theme::Hold.puzzles().iter().find(|it| it.threat() == Some(3) && it.win_in() == 2);
    let route = format!("/api/puzzles/{}/refute", hold.unwrap().number());
    for (step, (position, right)) in hold.unwrap().steps().enumerate() {
        for wrong in position.moves().filter(|&mv| mv != right) {
            let why = page.ask(&route, json!({"step": step, "move": wrong.to_string()})).await;
            assert_eq!(why["loses"], true);
            let end = position.after(wrong).after(why["reply"].as_str().unwrap().parse().unwrap());
            match end.result() {
                Some(result) => assert!(result.winner().is_some()),
                None => {
                    let solved = engine.solve(&end, &Limits::default(), &Stop::new()).unwrap();
                    assert_eq!(solved.verdict, Verdict::Loss);
                }
            }
        }
    }
}
