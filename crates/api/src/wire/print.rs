//! The queries of `GET /api/print/boards`, `rules`, `puzzles`, `game` and `lesson`, which answer
//! with HTML. Each part is spelled as for `ninefold print`; `lang` is a language's tag.

use super::wire;

wire! {
    #[serde(deny_unknown_fields)]
    pub struct BoardsQuery {
        pub paper: Option<String>,
        pub lang: Option<String>,
        pub rules: Option<String>,
        pub per_page: Option<String>,
    }

    #[serde(deny_unknown_fields)]
    pub struct RulesQuery {
        pub paper: Option<String>,
        pub lang: Option<String>,
        pub rules: Option<String>,
    }

    #[serde(deny_unknown_fields)]
    pub struct PuzzlesQuery {
        pub paper: Option<String>,
        pub lang: Option<String>,
        pub theme: Option<String>,
        pub grade: Option<String>,
        pub count: Option<String>,
        pub seed: Option<String>,
    }

    #[serde(deny_unknown_fields)]
    pub struct GameQuery {
        pub paper: Option<String>,
        pub lang: Option<String>,
        pub record: String,
    }

    #[serde(deny_unknown_fields)]
    pub struct LessonQuery {
        pub paper: Option<String>,
        pub lang: Option<String>,
        pub plan: String,
    }
}
