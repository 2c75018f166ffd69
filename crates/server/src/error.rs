//! Why a request failed, and the status code that says so.

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};

use crate::api::live::GameLink;
use crate::api::{Problem, ProblemCode};
use crate::db::StorageError;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a request failed. Each text names the cause to the person who asked.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("{0}")]
    Invalid(String),
    #[error("{0}")]
    IllegalMove(String),
    #[error("Choose a name or sign in first.")]
    NoSession,
    #[error("{0}")]
    Forbidden(&'static str),
    #[error("There are no hints in your own online game.")]
    OwnGame(GameLink),
    #[error("There is no such {0}.")]
    NotFound(&'static str),
    #[error("{0}")]
    Conflict(&'static str),
    #[error("The request is larger than the limit of {} KiB.", .0 / 1024)]
    TooLarge(usize),
    #[error("Too many {0}. Wait a little and try again.")]
    TooMany(&'static str),
    #[error("The server is busy. Try again in a moment.")]
    Busy,
    #[error("{}", .0.advice())]
    Storage(#[from] StorageError),
    #[error("The server made a mistake. Its log has the details.")]
    Internal(String),
}

impl Error {
    /// Bad input, for the reason that `cause` gives.
    pub(crate) fn invalid(cause: impl ToString) -> Self {
        Self::Invalid(cause.to_string())
    }

    /// A fault of ours. Only the log hears `cause`.
    pub(crate) fn internal(cause: impl ToString) -> Self {
        Self::Internal(cause.to_string())
    }

    fn kind(&self) -> (StatusCode, ProblemCode) {
        match self {
            Self::Invalid(_) => (StatusCode::BAD_REQUEST, ProblemCode::Invalid),
            Self::IllegalMove(_) => (StatusCode::BAD_REQUEST, ProblemCode::IllegalMove),
            Self::NoSession => (StatusCode::UNAUTHORIZED, ProblemCode::NoSession),
            Self::Forbidden(_) | Self::OwnGame(_) => {
                (StatusCode::FORBIDDEN, ProblemCode::Forbidden)
            }
            Self::NotFound(_) => (StatusCode::NOT_FOUND, ProblemCode::NotFound),
            Self::Conflict(_) => (StatusCode::CONFLICT, ProblemCode::Conflict),
            Self::TooLarge(_) => (StatusCode::PAYLOAD_TOO_LARGE, ProblemCode::TooLarge),
            Self::TooMany(_) => (StatusCode::TOO_MANY_REQUESTS, ProblemCode::TooMany),
            Self::Busy => (StatusCode::SERVICE_UNAVAILABLE, ProblemCode::Busy),
            Self::Storage(_) => (StatusCode::SERVICE_UNAVAILABLE, ProblemCode::Storage),
            Self::Internal(_) => (StatusCode::INTERNAL_SERVER_ERROR, ProblemCode::Internal),
        }
    }

    /// Whether the same request may succeed in a moment.
    pub(crate) fn is_passing(&self) -> bool {
        matches!(self, Self::TooMany(_) | Self::Busy | Self::Storage(_))
    }

    /// What the asker is told. A fault of ours goes to the log.
    pub(crate) fn report(&self) -> Problem {
        if let Self::Internal(cause) = self {
            tracing::error!(?cause, "a request failed");
        }
        let game = if let Self::OwnGame(game) = self { Some(game.clone()) } else { None };
        Problem { code: self.kind().1, message: self.to_string(), game }
    }
}

impl From<ninefold_api::Error> for Error {
    fn from(error: ninefold_api::Error) -> Self {
        use ninefold_api::Error as Call;
        match error {
            Call::Invalid(why) => Self::Invalid(why.to_string()),
            Call::IllegalMove(why) => Self::IllegalMove(why.to_string()),
            Call::NotFound(_) => Self::NotFound("puzzle"),
            // Only an asker who has left stops such work, so nobody hears this.
            Call::Stopped => Self::Busy,
            Call::Internal(cause) => Self::Internal(cause),
        }
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let mut response = (self.kind().0, Json(self.report())).into_response();
        if self.is_passing() {
            response.headers_mut().insert(header::RETRY_AFTER, HeaderValue::from_static("1"));
        }
        response
    }
}
