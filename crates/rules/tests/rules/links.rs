//! The browser app's links, read as records.

use ninefold_rules::{GameKind, PartyFour, Position, Record};

fn read(text: &str) -> Result<Record<Position>, String> {
    text.parse().map_err(|error: ninefold_rules::RecordError| error.to_string())
}

#[test]
fn a_link_is_read_however_it_was_pasted() {
    for text in [
        "http://localhost:9009/?moves=55-53&levels=0-0\n",
        "<https://host/analysis?moves=55-53&review=1>",
        "Look at this: https://host/?levels=0-0&amp;moves=55-53.",
        "host/print?moves=55+53",
        "/?moves=55%2C53&at=1",
        "moves=55-53",
    ] {
        assert_eq!(
            read(text).unwrap().to_string(),
            "[Rules \"standard\"]\n\n1. 55 53 *\n",
            "{text}"
        );
    }
}

#[test]
fn a_link_gives_all_that_it_holds() {
    let link = "https://host/analysis?rules=won%3Dstay&moves=55-53&levels=0-3&winner=1&by=time\
        &name=Zo%C3%AB+B&name=#line=1:51-15&note=3:?!:Too+soon:+wait&tag=Event:Club";
    assert_eq!(
        read(link).unwrap().to_string(),
        "[X \"Zoë B\"]\n[O \"Level 3\"]\n[Termination \"time forfeit\"]\n[Event \"Club\"]\n\
         [Rules \"original\"]\n[Result \"0-1\"]\n\n1. 55 53 (1... 51?! {Too soon: wait} 2. 15) 0-1\n"
    );
    assert_eq!(read("/?moves=55&date=2025.03.01").unwrap().tag("Date"), Some("2025.03.01"));
    assert_eq!(read("/?rules=dice&moves=55&rolls=7-4").unwrap().move_list(), "7:55 4:");

    let link = "/?game=party-four&rules=players%3D3&moves=14-24";
    assert_eq!(GameKind::of_record(link), Ok(Some(GameKind::PartyFour)));
    assert_eq!(link.parse::<Record<PartyFour>>().unwrap().move_list(), "14 24");
}

#[test]
fn a_bad_link_names_the_cause() {
    for (text, cause) in [
        ("/?moves=55-45", "move 2, `45`: O was sent to board 5"),
        ("/?moves=55&winner=2", "the `winner` of this link"),
        ("/?moves=55#line=9:11", "the `line` of this link"),
        ("/?game=qubic&moves=111", "a record of qubic"),
        ("/?moves=55\n/?moves=51", "several links"),
    ] {
        assert!(read(text).unwrap_err().contains(cause), "{text}: {:?}", read(text).err());
    }
}
