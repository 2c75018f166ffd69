//! The maps of classic tic-tac-toe.

use std::sync::LazyLock;

use ninefold_maths::Map;
use ninefold_rules::{GameResult, Player, Square};

use crate::wire::maths::{ClassicMaps, ReplyMap};

static MAPS: LazyLock<ClassicMaps> = LazyLock::new(|| {
    let [x, o] = Player::ALL.map(|player| shown(&Map::of(player), player, None));
    ClassicMaps { x, o }
});

/// The best reply to every move in classic tic-tac-toe.
pub fn classic_maps() -> &'static ClassicMaps {
    &MAPS
}

fn shown(map: &Map, player: Player, after: Option<Square>) -> ReplyMap {
    let letter = |cell| map.position.mark(cell).map_or(".".to_owned(), |mark| mark.to_string());
    let line = Player::ALL.into_iter().find_map(|it| map.position.marks(it).lines().next());
    ReplyMap {
        cells: Square::ALL.map(letter).concat(),
        after: after.map(Square::number),
        reply: map.reply.map(Square::number),
        winning: map.outlook == GameResult::Win(player.into()),
        line: line.map(|line| line.into_iter().map(Square::number).collect()),
        next: map.next.iter().map(|(cell, next)| shown(next, player, Some(*cell))).collect(),
    }
}
