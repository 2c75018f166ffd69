//! The requests and answers, as JSON. `web/api-types.d.ts` is generated from these types.
//!
//! Seats count from 0 in turn order, so X is 0 and O is 1. Boards and cells count from 1, as
//! players number them. Beside a field of English, the field `…Worded` holds the same as a
//! sentence of the catalogue.

#![expect(missing_docs, reason = "most fields say what they are")]

pub mod analysis;
pub mod cousins;
pub mod maths;
pub mod play;
pub mod print;
pub mod puzzles;
pub mod ultimate;

/// Declares wire types: JSON in camel case, with a TypeScript declaration.
macro_rules! wire {
    ($($(#[$attribute:meta])* pub $kind:ident $name:ident $body:tt)*) => {$(
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        $(#[$attribute])*
        pub $kind $name $body
    )*};
}
use wire;
