//! The other games.

use crate::support::*;

#[tokio::test]
async fn each_view_has_all_that_its_page_draws() {
    let storage = Storage::sqlite();
    let server = Server::start(&storage);
    let mut page = server.visitor();
    let mut board = async |game: &str, rules: &str, moves: &str| {
        let moves: Vec<_> = moves.split(' ').collect();
        let view =
            page.ask("/api/view", json!({"game": game, "rules": rules, "moves": moves})).await;
        assert_eq!(view["state"]["board"]["game"], game);
        view["state"]["board"].clone()
    };
    let count = |list: &Value| list.as_array().unwrap().len();

    let classic = board("classic", "", "5 1 9 3 2 7 8").await;
    assert_eq!(
        (&classic["cells"], &classic["won"]),
        (&json!("OXO.X.OXX"), &json!([["2", "5", "8"]]))
    );

    let qubic = board("qubic", "", "141 111 232 344 323 432 414").await;
    assert_eq!(
        (count(&qubic["lines"]), &qubic["won"]),
        (76, &json!([["141", "232", "323", "414"]]))
    );

    let cube = board("cube", "", "b5a1 a1b5 b5c9 c9b5").await;
    assert_eq!((count(&cube["lines"]), &cube["required"]), (49, &json!("b5")));
    // The centre would win the cube that it sends to.
    assert_eq!((&cube["sends"][0], &cube["sends"][12]), (&json!("a2"), &json!("anywhere")));

    let party = board("party-four", "players=2", "11 21 27 17 11 21 27 17 11 21 26 16 11").await;
    let slot = |row| json!({"board": 1, "column": 1, "row": row});
    let four = [1, 2, 3, 4].map(slot);
    assert_eq!((&party["won"], &party["last"]), (&json!([four]), &slot(4)));
    assert_eq!(party["half"], Value::Null);
}

#[tokio::test]
async fn a_record_that_names_no_game_is_read_as_the_expected_one_or_else_as_ultimate() {
    let storage = Storage::sqlite();
    let server = Server::start(&storage);
    let mut page = server.visitor();
    let mut read = async |text: &str| {
        page.request("POST", "/api/record/read?game=qubic", text.as_bytes()).await.unwrap()
    };
    for (text, game) in [("111 222", "qubic"), ("55 53", "ultimate"), ("[Game cube] b5a3", "cube")]
    {
        assert_eq!(read(text).await.json().unwrap()["game"]["game"], game);
    }
    assert!(read("111 111").await.problem().contains("taken by X"));
}

#[tokio::test]
async fn two_people_and_a_computer_finish_a_party_across_a_restart() {
    let storage = Storage::sqlite();
    let mut server = Server::start(&storage);
    let (id, blue, orange) =
        server.game(json!({"game": "party-four", "rules": "players=3", "computers": [1]})).await;
    let mut people = [blue, orange];
    let mut turn = 0;
    let end = loop {
        let update = eventually(async || {
            let update = people[0].read(&path(&id)).await;
            let seat = update["game"]["view"]["state"]["turn"].as_u64();
            seat.is_none_or(|seat| seat < 2).then_some(update)
        })
        .await;
        let Some(seat) = update["game"]["view"]["state"]["turn"].as_u64() else { break update };
        people[seat as usize].act(&id, some_move(&update, 6 * seat as usize)).await;
        turn += 1;
        if turn == 4 {
            drop(server);
            server = Server::start(&storage);
            people = people.map(|person| person.at(&server));
        }
    };
    assert!(reason(&end).ends_with("wins with four in a row."), "{}", reason(&end));
    let record = people[0].get(&format!("{}/record", path(&id))).await.body;
    let read = people[0].request("POST", "/api/record/read", record.as_bytes()).await.unwrap();
    let read = read.json().unwrap();
    assert_eq!(read["game"]["moves"], end["game"]["view"]["game"]["moves"]);
    assert_eq!(read["result"], end["game"]["view"]["state"]["outcome"]["result"]);
}
