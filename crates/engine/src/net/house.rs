//! The networks for house rules that one engine keeps set up.

use std::sync::Arc;

use ninefold_rules::RuleSet;

use super::{Embedded, Network};

/// How many are kept: enough that a server's engine seldom sets one up twice.
const KEPT: usize = 4;

/// The networks last used, the latest last.
#[derive(Clone, Debug, Default)]
pub(crate) struct HouseNetworks {
    embedded: Vec<(Embedded, Arc<Network>)>,
    /// Replaces them all, in training.
    pub(crate) stand_in: Option<StandIn>,
}

/// What judges house rules in the games that a network is to learn from.
#[derive(Clone, Debug)]
pub enum StandIn {
    /// The rules of thumb.
    Formula,
    /// That network, as far as it has come.
    Network(Arc<Network>),
}

impl HouseNetworks {
    /// The network that judges `rules`, if any does.
    pub(crate) fn for_rules(&mut self, rules: RuleSet) -> Option<Arc<Network>> {
        match &self.stand_in {
            Some(StandIn::Formula) => return None,
            Some(StandIn::Network(network)) => return Some(Arc::clone(network)),
            None => {}
        }
        let wanted = Embedded::for_rules(rules)?;
        let network = wanted.network();
        self.embedded.retain(|&(kept, _)| kept != wanted);
        self.embedded.drain(..self.embedded.len().saturating_sub(KEPT - 1));
        self.embedded.push((wanted, Arc::clone(&network)));
        Some(network)
    }
}
