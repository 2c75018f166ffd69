//! The rules' facts as arguments of sentences, and any game's errors as sentences.

use std::error::Error;

use ninefold_words::{Sentence, Value, Worded};

use crate::{
    BadCousinText, BadMove, BadPosition, BadRules, IllegalCousinMove, IllegalMove, Move, Player,
    Roll, Spot, Square,
};

/// The sentence for any [`Game`](crate::Game)'s refusal of rules, a position or a move. That of a
/// game from another crate is its own text.
pub fn word_error(error: &(dyn Error + 'static)) -> Sentence {
    fn of<E: Error + Worded + 'static>(error: &(dyn Error + 'static)) -> Option<Sentence> {
        error.downcast_ref().map(E::sentence)
    }
    of::<BadMove>(error)
        .or_else(|| of::<IllegalMove>(error))
        .or_else(|| of::<BadRules>(error))
        .or_else(|| of::<BadPosition>(error))
        .or_else(|| of::<BadCousinText>(error))
        .or_else(|| of::<IllegalCousinMove>(error))
        .unwrap_or_else(|| Sentence::verbatim(error))
}

macro_rules! arguments {
    ($($type:ty => $value:path),+) => {$(
        impl From<$type> for Value {
            fn from(fact: $type) -> Self {
                $value(fact).into()
            }
        }
    )+};
}
arguments!(Square => Square::number, Roll => Roll::sum, Player => text, Move => text, Spot => text);

fn text(fact: impl ToString) -> String {
    fact.to_string()
}
