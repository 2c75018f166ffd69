//! The numbers that decide what the search prunes, reduces and extends.

macro_rules! margins {
    ($($(#[$doc:meta])* $name:ident: $value:literal by $step:literal,)*) => {
        /// Margins are in 64ths of the *swing*: how far a score may be expected to move in a
        /// search. Reductions are in 256ths of a ply.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Margins {
            $($(#[$doc])* pub $name: i32,)*
        }

        impl Margins {
            /// Those that the engine plays with.
            pub const TUNED: Self = Self { $($name: $value,)* };

            /// Each one's name and value, and a change that is just large enough to matter.
            pub fn each(&mut self) -> Vec<(&'static str, &mut i32, i32)> {
                vec![$((stringify!($name), &mut self.$name, $step),)*]
            }
        }
    };
}

margins! {
    /// The swing on the empty board.
    swing: 30 by 8,
    /// What each cell that is out of play adds to it, in 64ths.
    swing_per_cell: 64 by 16,
    /// What each point of a lead adds to it, in 1024ths.
    swing_per_lead: 40 by 20,
    /// A position whose own estimate beats beta by this much for each ply is not searched.
    standing: 20 by 6,
    /// A move that leads all others by more than this is searched one ply deeper.
    forced: 68 by 16,
    /// The reduction of every move but the first.
    reduction: 127 by 64,
    /// What is added for each swing that the move lies behind the best one.
    behind_best: 99 by 32,
    /// What is added for each swing that it lies behind alpha.
    behind_alpha: 93 by 32,
    /// What is added for a late move in a deep search.
    lateness: 64 by 20,
    /// What is taken off on the principal variation.
    principal: 326 by 100,
}
