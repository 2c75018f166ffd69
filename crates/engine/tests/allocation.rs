//! The tuned search and solver take their memory before they start.

use ninefold_engine::training::{Network, Node, Searcher, Table};
use ninefold_rules::Grid;

#[test]
fn a_long_search_allocates_no_more_than_a_short_one() {
    let (network, table) = (Network::shared(), Table::new(1 << 20));
    let mut searcher = Searcher::new(&network, &table, &|_| false);
    let start = Node::new(Grid::START, false);
    let mut allocations = |nodes: u64| {
        let counted = allocation_counter::measure(|| {
            searcher.quick_search(&start, nodes, nodes);
            assert_eq!(searcher.solve_within(&start, nodes * 100), None);
        });
        counted.count_total
    };
    assert_eq!(allocations(5_000), allocations(1));
}
