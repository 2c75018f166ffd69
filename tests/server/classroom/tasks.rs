//! Questions and puzzles.

use ninefold_engine::puzzles::Puzzle;

use super::{Class, each, listen};
use crate::support::*;

on_both_databases!(a_question_is_tallied_as_answers_come, the_teacher_sees_who_solved_the_puzzles);

async fn a_question_is_tallied_as_answers_come(storage: Storage) {
    let server = Server::start(&storage);
    let mut class = Class::open(&server, &["Ada", "Ben", "Cy"]).await;
    let desk = class.desk();
    let ask = |number: u32| json!({"type": "ask", "number": number, "game": {"moves": ["53"]}});
    let answer = |choice: &str| json!({"type": "answer", "number": 1, "move": choice});
    class.teach(ask(1)).await;
    let mut console = listen(&class.teacher, &format!("room:{}", class.id)).await;
    assert!(class.pupils[0].refusal(&desk, answer("55")).await.contains("sent to board 3"));
    for (pupil, choice) in [(0, "31"), (0, "35"), (1, "39"), (2, "39"), (2, "39")] {
        let seen = class.pupils[pupil].ask(&desk, answer(choice)).await;
        assert_eq!(
            (&seen["you"]["answer"], &seen["question"]["tally"]),
            (&json!(choice), &json!([]))
        );
    }
    console.next("changed").await;
    let tally = json!([{"move": "39", "count": 2}, {"move": "35", "count": 1}]);
    assert_eq!(class.teach(ask(1)).await["question"]["tally"], tally);

    class.teach(json!({"type": "reveal", "number": 1})).await;
    assert_eq!(class.pupils[0].read(&class.path).await["question"]["tally"], tally);
    assert!(class.pupils[0].refusal(&desk, answer("39")).await.contains("closed this question"));

    assert_eq!(each(&class.teach(ask(2)).await["pupils"], "answer"), json!([null, null, null]));
    assert!(class.pupils[0].refusal(&desk, answer("39")).await.starts_with("409"));
    assert_eq!(class.teacher.refusal(&class.path, ask(4)).await, "400 The next number is 3.");
}

async fn the_teacher_sees_who_solved_the_puzzles(storage: Storage) {
    let server = Server::start(&storage);
    let mut class = Class::open(&server, &["Ada"]).await;
    let desk = class.desk();
    let assign = |puzzles: &[u32]| json!({"type": "assign", "puzzles": puzzles});
    let solve = |puzzle: u32, mistakes: u32, line: Option<&[String]>| json!({"type": "solve", "puzzle": puzzle, "mistakes": mistakes, "line": line});
    let work = |puzzle: u32, solved: bool, mistakes: u32| json!({"puzzle": puzzle, "solved": solved, "mistakes": mistakes});
    assert_eq!(class.teacher.refusal(&class.path, assign(&[0])).await, "400 There is no puzzle 0.");
    assert_eq!(class.teach(assign(&[1, 2])).await["activity"], "puzzles");
    class.admit(&server, "Ben").await;

    let line: Vec<_> =
        Puzzle::numbered(1).unwrap().solution().iter().map(ToString::to_string).collect();
    let unfinished = solve(1, 0, Some(&line[..line.len() - 1]));
    assert!(class.pupils[0].refusal(&desk, unfinished).await.contains("do not solve"));
    assert!(class.pupils[0].refusal(&desk, solve(3, 1, None)).await.contains("not set"));
    for report in [solve(1, 1, None), solve(1, 1, Some(&line)), solve(1, 2, None)] {
        class.pupils[0].ask(&desk, report).await;
    }
    class.pupils[1].ask(&desk, solve(2, 3, None)).await;
    let wanted =
        json!([[work(1, true, 1), work(2, false, 0)], [work(1, false, 0), work(2, false, 3)]]);
    assert_eq!(each(&class.teach(assign(&[1, 2])).await["pupils"], "puzzles"), wanted);

    class.teach(assign(&[3])).await;
    let standings = class.download("standings.csv").await.body;
    assert!(standings.ends_with("\"Ada\",0,0,0,0,0,1\r\n1,\"Ben\",0,0,0,0,0,0\r\n"), "{standings}");

    // A report that crossed with the new set counts, and a puzzle that is set again counts once.
    class.pupils[1].ask(&desk, solve(2, 4, None)).await;
    let again = class.teach(assign(&[1, 2])).await;
    assert_eq!(again["earlierPuzzles"], json!([[3]]));
    assert_eq!(again["pupils"][0]["puzzles"], wanted[0]);
    assert_eq!(again["pupils"][1]["puzzles"][1], work(2, false, 4));
    class.pupils[0].ask(&desk, solve(1, 0, Some(&line))).await;
    assert_eq!(class.download("standings.csv").await.body, standings);
}
