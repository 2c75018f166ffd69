//! The progress that an account's devices share. `docs/api.md` has the routes.

use super::wire;

wire! {
    /// Whose progress the asker may read and write.
    pub(crate) struct ProgressAccount {
        /// Never the same for two accounts, even if one has taken a deleted one's name.
        pub account: String,
    }

    /// Asks for what is new, and offers what the device has.
    #[serde(deny_unknown_fields)]
    pub(crate) struct ProgressOffer {
        /// Refused unless it is the session's, so that nothing goes to whoever signed in meanwhile.
        pub account: String,
        /// The `until` of the last answer, or 0.
        pub since: i64,
        /// Each replaces the one with its key. They are stored only if nothing is new.
        pub entries: Vec<ProgressEntry>,
    }

    /// One thing that a person has done or kept.
    #[serde(deny_unknown_fields)]
    pub(crate) struct ProgressEntry {
        pub key: String,
        /// The server does not read it.
        pub text: String,
    }

    /// What is new, or the next part of it.
    pub(crate) struct ProgressChanges {
        /// Whether the offered entries were stored. If not, merge these and offer again.
        pub stored: bool,
        /// The oldest first.
        pub entries: Vec<ProgressEntry>,
        /// How far the asker has now seen.
        pub until: i64,
        /// How far there is to see.
        pub last: i64,
    }
}
