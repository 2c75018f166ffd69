//! Letting other devices in. `docs/api.md` has the routes.

use super::wire;

wire! {
    /// Whether a server that was started for one computer lets other devices in.
    pub(crate) struct NetworkState {
        pub open: bool,
        /// The port that is theirs, while it is open.
        pub port: Option<u16>,
        /// What they can open, likeliest first. It is empty while the computer is on no network.
        pub addresses: Vec<String>,
    }

    /// Lets other devices in, or shuts them out.
    #[serde(deny_unknown_fields)]
    pub(crate) struct NetworkRequest {
        pub open: bool,
    }
}
