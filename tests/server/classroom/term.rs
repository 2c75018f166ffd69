//! All that a class has done, and what it costs to keep it.

use super::{Class, each, list};
use crate::support::*;

on_both_databases!(every_set_question_and_round_is_kept, the_row_does_not_grow_with_the_term);

async fn every_set_question_and_round_is_kept(storage: Storage) {
    let server = Server::start(&storage);
    let mut class = Class::open(&server, &["Ada", "=1+1"]).await;
    let desk = class.desk();
    let lessons = |names: Value| json!({"type": "assignLessons", "lessons": names});
    let study = |lesson: &str, mistakes: u32, solved: bool| json!({"type": "study", "lesson": lesson, "mistakes": mistakes, "solved": solved});
    for (names, why) in
        [(json!(["nope"]), "no lesson"), (json!([]), "from 1"), (json!(["send", "send"]), "twice")]
    {
        assert!(class.teacher.refusal(&class.path, lessons(names)).await.contains(why));
    }
    assert!(
        class.pupils[0].refusal(&class.path, lessons(json!(["send"]))).await.starts_with("403")
    );
    for _sent_twice in 0..2 {
        assert_eq!(class.teach(lessons(json!(["send"]))).await["activity"], "lessons");
    }
    assert!(class.pupils[0].refusal(&desk, study("boards", 0, true)).await.contains("not set"));
    assert!(class.teacher.refusal(&desk, study("send", 0, true)).await.starts_with("403"));
    class.teach(lessons(json!(["boards"]))).await;
    for report in [study("send", 2, true), study("send", 5, false)] {
        class.pupils[0].ask(&desk, report).await;
    }
    let again = class.teach(lessons(json!(["send"]))).await;
    assert_eq!(
        again["pupils"][0]["lessons"],
        json!([{"lesson": "send", "solved": true, "mistakes": 2}])
    );

    class.teach(json!({"type": "assign", "puzzles": [7]})).await;
    class.pupils[1]
        .ask(&desk, json!({"type": "solve", "puzzle": 7, "mistakes": 1, "line": null}))
        .await;
    for (number, choice) in [(1, "31"), (2, "35")] {
        class.teach(json!({"type": "ask", "number": number, "game": {"moves": ["53"]}})).await;
        class.pupils[0]
            .ask(&desk, json!({"type": "answer", "number": number, "move": choice}))
            .await;
    }
    let first = &class.pair(1).await[0];
    class.pair(2).await;
    class.decide(first, if first["pupils"][0] == 1 { "X" } else { "O" }).await;
    let brief = class.teacher.read(&format!("{}?rounds=latest", class.path)).await;
    assert_eq!((&brief["rounds"][0], list(&brief["rounds"][1]).len()), (&json!([]), 1));
    assert_eq!(brief["pupils"][0]["score"]["points"], 1.0);

    let term = class.teacher.read(&format!("{}/term", class.path)).await;
    let kinds = [
        "arrival", "arrival", "lessons", "lessons", "lessons", "puzzles", "question", "question",
        "round", "round",
    ];
    assert_eq!(each(&term["entries"], "kind"), json!(kinds));
    assert_eq!(term["entries"][6]["answers"], json!([{"pupil": 1, "move": "31"}]));
    assert_eq!(term["puzzles"], json!([{"pupil": 2, "puzzle": 7, "solved": false, "mistakes": 1}]));

    let table = class.download("term.csv").await.body;
    for row in [
        r#""Ada","Lesson","send","Done","",2"#,
        r#""Ada","Lesson","boards","Not tried","","#,
        r#""'=1+1","Puzzle","7","Tried","",1"#,
        r#""Ada","Question","1","31","53","#,
        r#""Ada","Round","1","Won","'=1+1","#,
        r#""'=1+1","Round","2","Unfinished","Ada","#,
    ] {
        assert!(table.contains(&format!("\",{row}\r\n")), "{row} in {table}");
    }
    assert_eq!(table.lines().count(), 1 + 2 + 4 * 2 + 2 + 2 * 2);

    let mut colleague = Class::open(&server, &[]).await.teacher;
    for route in ["term", "term.csv"].map(|it| format!("{}/{it}", class.path)) {
        assert_eq!(class.pupils[0].get(&route).await.status, 403);
        assert_eq!(colleague.get(&route).await.status, 403);
        assert_eq!(server.visitor().get(&route).await.status, 401);
    }

    // A new name reaches the games of filed rounds, and deleting the class leaves nothing.
    class.teach(json!({"type": "rename", "pupil": 2, "name": "Ben"})).await;
    assert!(!class.download("games.csv").await.body.contains("1+1"));
    class.teacher.request("DELETE", &class.path, b"").await.unwrap().json().unwrap();
    assert_eq!(storage.texts("SELECT room FROM diary UNION SELECT room FROM work"), [""; 0]);
}

async fn the_row_does_not_grow_with_the_term(storage: Storage) {
    let server = Server::start(&storage);
    let mut class = Class::open(&server, &["Ada", "Ben"]).await;
    let (desk, mut sizes) = (class.desk(), Vec::new());
    for week in 1..=39 {
        let board = &class.pair(week).await[0];
        class.decide(board, "draw").await;
        class.teach(json!({"type": "ask", "number": week, "game": {"moves": ["53"]}})).await;
        class.pupils[0].ask(&desk, json!({"type": "answer", "number": week, "move": "31"})).await;
        class.teach(json!({"type": "assign", "puzzles": [100 + week]})).await;
        let solve = json!({"type": "solve", "puzzle": 100 + week, "mistakes": 1, "line": null});
        class.pupils[0].ask(&desk, solve).await;
        sizes.push(storage.texts("SELECT data FROM rooms")[0].len());
    }
    // By then the list of the last 30 sets is full. Odd weeks are alike in who has had X.
    assert_eq!(sizes[32], sizes[38], "{sizes:?}");
    assert!(sizes[38] < sizes[2] + 250, "{sizes:?}");

    // With the past out of reach, a pupil's view and work and the teacher's console go on.
    storage.run("UPDATE diary SET data = 'unreadable'");
    let solve = json!({"type": "solve", "puzzle": 139, "mistakes": 2, "line": null});
    assert_eq!(class.pupils[0].ask(&desk, solve).await["you"]["score"]["opponents"], 39.0 * 19.5);
    let console = class.teacher.read(&format!("{}?rounds=latest", class.path)).await;
    assert_eq!(list(&console["rounds"]).len(), 39);
    assert_eq!(class.teacher.get(&class.path).await.status, 500);
}
