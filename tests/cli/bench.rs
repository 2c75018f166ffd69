use crate::run::run;

/// The search's signature. A pure speed-up leaves it alone, on every kind of processor; any other
/// change to the search or the main network needs a match, and then a new total here.
const NODES: &str = "9229266";

#[test]
fn the_search_visits_the_same_nodes_as_ever() {
    let ran = run(&["bench"]);
    let words: Vec<_> = ran.last_line().split_whitespace().collect();
    assert_eq!(words, ["search", "total", NODES, "nodes"]);
}
