//! What holds of any class, whatever happens in it.

use std::collections::{HashMap, HashSet};

use ninefold_engine::puzzles::Puzzle;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use super::{Class, list};
use crate::support::*;

on_both_databases!(a_class_keeps_true_standings_whatever_happens);

const RESULTS: [&str; 4] = ["X", "O", "draw", "calledOff"];

async fn a_class_keeps_true_standings_whatever_happens(storage: Storage) {
    let mut server = Server::start(&storage);
    let seeds = if matches!(storage, Storage::Sqlite(_)) { 0..4 } else { 4..6 };
    for seed in seeds {
        let mut class = Class::open(&server, &["P1", "P2", "P3", "P4"]).await;
        class.pair(1).await;
        let mut lesson = Lesson::new(class, seed).await;
        for step in 1..=120 {
            lesson.step(&server).await;
            lesson.check(&format!("seed {seed}, step {step}")).await;
            if step % 50 == 0 {
                drop(server);
                server = Server::start(&storage);
                lesson.reconnect(&server).await;
            }
        }
        lesson.check_games_and_downloads().await;
    }
}

/// A class, and what its teacher would remember of it.
struct Lesson {
    class: Class,
    rng: StdRng,
    /// The teacher's, after the last step.
    view: Value,
    results: HashMap<String, Value>,
    /// The moves of each game between two pupils.
    moves: HashMap<String, String>,
    /// Pupil and puzzle.
    solved: HashSet<(u64, u64)>,
    /// What the tablets show, but for a pause.
    activity: &'static str,
}

fn boards(view: &Value) -> impl Iterator<Item = &Value> {
    list(&view["rounds"]).iter().flat_map(list)
}

fn latest(view: &Value) -> &[Value] {
    list(list(&view["rounds"]).last().unwrap())
}

impl Lesson {
    async fn new(mut class: Class, seed: u64) -> Self {
        let (view, rng) = (class.view().await, StdRng::seed_from_u64(seed));
        let (results, moves, solved) = Default::default();
        Self { class, rng, view, results, moves, solved, activity: "games" }
    }

    async fn reconnect(&mut self, server: &Server) {
        for client in self.class.pupils.iter_mut().chain([&mut self.class.teacher]) {
            *client = client.at(server);
        }
        let view = self.class.view().await;
        for (field, value) in view.as_object().unwrap().iter().filter(|it| it.0 != "invitation") {
            assert_eq!(*value, self.view[field], "{field} after a restart");
        }
    }

    async fn step(&mut self, server: &Server) {
        let Self { class, rng, view, .. } = self;
        let pupil = list(&view["pupils"]).choose(rng).unwrap();
        let number = pupil["number"].as_u64().unwrap();
        let board = boards(view).collect::<Vec<_>>().choose(rng).copied();
        let rounds = list(&view["rounds"]).len();
        let has_device = matches!(text(&pupil["attendance"]), "present" | "sittingOut");
        match (rng.random_range(0..20), board) {
            (0, _) => _ = class.admit(server, &format!("P{}", class.pupils.len() + 1)).await,
            (1..=5, _) => {
                let marks = ["present", "present", "present", "removed", "sittingOut", "away"];
                class.mark(number as u32, marks.choose(rng).unwrap()).await;
            }
            (6, _) if pupil["attendance"] != "removed" => {
                let mut spare = server.guest("Tablet").await;
                class.move_to(&mut spare, text(&pupil["name"])).await;
                class.pupils[number as usize - 1] = spare;
            }
            (7, _) if list(&view["pupils"]).iter().any(|it| it["attendance"] == "present") => {
                let pairing = ["swiss", "random", "roundRobin"].choose(rng);
                let plan = json!({"rules": "", "clock": null, "pairing": pairing, "level": 1});
                class.teach(json!({"type": "plan", "plan": plan})).await;
                let finished = class.teach(json!({"type": "finish", "round": rounds})).await;
                for board in latest(&finished) {
                    assert!(board["result"].is_string());
                    self.results
                        .entry(text(&board["game"]).into())
                        .or_insert(board["result"].clone());
                }
                class.pair(rounds + 1).await;
                self.activity = "games";
            }
            (8 | 9, Some(board)) => {
                let result = RESULTS.choose(rng).unwrap();
                class.decide(board, result).await;
                self.results.insert(text(&board["game"]).into(), json!(result));
            }
            (10, _) => {
                for board in boards(view).filter(|board| board["resumable"] == true) {
                    class.teach(json!({"type": "resume", "game": board["game"]})).await;
                    self.results.remove(text(&board["game"]));
                }
            }
            (11, _) => _ = class.teach(json!({"type": "show", "activity": "pause"})).await,
            (12, _) => {
                let puzzles: Vec<_> = [1, 2, 3, 4].choose_multiple(rng, 2).collect();
                class.teach(json!({"type": "assign", "puzzles": puzzles})).await;
                self.activity = "puzzles";
            }
            (13 | 14, _) if has_device && view["puzzles"] != json!([]) => {
                let puzzle = view["puzzles"][0].as_u64().unwrap();
                let line = Puzzle::numbered(puzzle as u32).unwrap().solution();
                let line: Vec<_> = line.iter().map(ToString::to_string).collect();
                let solve = json!({"type": "solve", "puzzle": puzzle, "mistakes": 0, "line": line});
                class.pupil(&pupil["number"]).ask(&class.desk(), solve).await;
                self.solved.insert((number, puzzle));
            }
            _ => self.play().await,
        }
    }

    /// Makes a move, or resigns, in each game between two pupils.
    async fn play(&mut self) {
        self.class.teach(json!({"type": "show", "activity": "games"})).await;
        self.activity = "games";
        let is_between_pupils = |board: &&Value| !list(&board["pupils"]).contains(&Value::Null);
        for board in latest(&self.view).iter().filter(is_between_pupils) {
            let game = text(&board["game"]);
            let update = self.class.teacher.read(&path(game)).await;
            let Some(turn) = update["game"]["view"]["state"]["turn"].as_u64() else { continue };
            let number = &board["pupils"][turn as usize];
            let row = list(&self.view["pupils"]).iter().find(|it| it["number"] == *number);
            if row.unwrap()["attendance"] == "away" {
                continue;
            }
            let mut mover = self.class.pupil(number);
            if self.rng.random_ratio(1, 8) || update["game"]["step"] == 12 {
                mover.act(game, json!({"type": "resign"})).await;
                self.results.insert(game.into(), json!(RESULTS[1 - turn as usize]));
            } else {
                let played =
                    mover.act(game, some_move(&update, self.rng.random_range(0..81))).await;
                self.moves.insert(game.into(), moves(&played));
            }
        }
    }

    /// Wins, draws and losses, and the opponents in those games.
    fn record_of(&self, pupil: &Value) -> ([u32; 3], Vec<&Value>) {
        let (mut counts, mut opponents) = ([0; 3], Vec::new());
        for board in boards(&self.view) {
            let Some(seat) = list(&board["pupils"]).iter().position(|it| it == pupil) else {
                continue;
            };
            match board["result"].as_str() {
                None | Some("calledOff") => continue,
                Some("draw") => counts[1] += 1,
                Some(winner) => counts[if winner == RESULTS[seat] { 0 } else { 2 }] += 1,
            }
            opponents.extend(Some(&board["pupils"][1 - seat]).filter(|it| !it.is_null()));
        }
        (counts, opponents)
    }

    /// Points, and then the tie-break.
    fn merit(&self, pupil: &Value) -> (f64, f64) {
        let points = |pupil| {
            let [wins, draws, _] = self.record_of(pupil).0;
            f64::from(wins) + f64::from(draws) / 2.0
        };
        (points(pupil), self.record_of(pupil).1.into_iter().map(points).sum())
    }

    async fn check(&mut self, at: &str) {
        self.view = self.class.view().await;
        let view = &self.view;
        let results = boards(view).filter(|board| board["result"].is_string());
        let results = results.map(|it| (text(&it["game"]).to_owned(), it["result"].clone()));
        assert_eq!(results.collect::<HashMap<_, _>>(), self.results, "{at}");
        let field = if view["activity"] == "pause" { "afterPause" } else { "activity" };
        assert_eq!(view[field], self.activity, "{at}");

        let class = || list(&view["pupils"]).iter().filter(|it| it["attendance"] != "removed");
        assert!(class().is_sorted_by_key(|pupil| pupil["rank"].as_u64()), "{at}");
        assert_eq!(list(&view["pupils"]).len(), self.class.pupils.len(), "{at}");
        for pupil in list(&view["pupils"]) {
            let number = &pupil["number"];
            let mut own = latest(view).iter().filter(|it| list(&it["pupils"]).contains(number));
            let board = own.next().unwrap_or(&Value::Null);
            assert_eq!(own.next(), None, "{at}: two games in a round");
            if pupil["attendance"] == "removed" {
                assert!(board.is_null() || board["result"].is_string(), "{at}");
                continue;
            }
            let [wins, draws, losses] = self.record_of(number).0;
            let merit @ (points, opponents) = self.merit(number);
            let score = json!({"points": points, "wins": wins, "draws": draws, "losses": losses, "opponents": opponents});
            let ahead = class().filter(|other| self.merit(&other["number"]) > merit).count();
            assert_eq!((&pupil["score"], &pupil["rank"]), (&score, &json!(ahead + 1)), "{at}");
            for work in list(&pupil["puzzles"]) {
                let key = (number.as_u64().unwrap(), work["puzzle"].as_u64().unwrap());
                assert_eq!(work["solved"], self.solved.contains(&key), "{at}");
            }
            if pupil["attendance"] != "away" && self.rng.random_ratio(1, 4) {
                let seen = self.class.pupil(number).read(&self.class.path).await;
                assert_eq!(
                    (&seen["you"]["score"], &seen["game"]),
                    (&score, &board["game"]),
                    "{at}"
                );
            }
        }
    }

    async fn check_games_and_downloads(&mut self) {
        for board in boards(&self.view) {
            let game = text(&board["game"]);
            let update = self.class.teacher.read(&path(game)).await;
            let winner = update["game"]["view"]["state"]["outcome"]["winner"].as_u64();
            let result = update["game"]["ending"].as_str().map(|ending| match ending {
                "aborted" => "calledOff",
                _ => RESULTS[winner.unwrap_or(2) as usize],
            });
            assert_eq!(board["result"].as_str(), result);
            assert!(self.moves.get(game).is_none_or(|made| *made == moves(&update)));
        }
        let games = self.class.download("games.csv").await.body;
        assert_eq!(games.lines().count(), 1 + boards(&self.view).count());

        let standings = self.class.download("standings.csv").await.body;
        let class = list(&self.view["pupils"]).iter().filter(|it| it["attendance"] != "removed");
        let rows = class.map(|pupil| {
            let solved = self.solved.iter().filter(|(by, _)| pupil["number"] == *by).count();
            let figures = ["points", "wins", "draws", "losses", "opponents"]
                .map(|field| pupil["score"][field].as_f64().unwrap().to_string());
            format!("{},{},{},{solved}", pupil["rank"], pupil["name"], figures.join(","))
        });
        assert_eq!(standings.lines().skip(1).collect::<Vec<_>>(), rows.collect::<Vec<_>>());
    }
}
