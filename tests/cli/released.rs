//! The public paths of release 4e76f78, with their types. While this compiles, so do the programs
//! that were written for it. A pattern with no `..` or `_` also forbids a new field or variant.

#![allow(clippy::type_complexity, unused_imports)]

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use ninefold_engine::puzzles::{Grade, Puzzle};
use ninefold_engine::*;
use ninefold_rules::*;
use rand_xoshiro::Xoshiro256PlusPlus;

macro_rules! released {
    () => {};
    (struct $name:ident $(<$of:ty>)? { $($field:ident: $type:ty),* $(; $open:tt)? } $($rest:tt)*) => {
        const _: fn($name $(<$of>)?) = |$name { $($field,)* $($open)? }| { $(let _: $type = $field;)* };
        released!($($rest)*);
    };
    (enum $name:ty { $variants:pat } $($rest:tt)*) => {
        const _: fn($name) = |it| match it { $variants => {} };
        released!($($rest)*);
    };
    (impl $owner:ty { $($item:ident: $type:ty),* } $($rest:tt)*) => {
        const _: fn() = || { $(let _: $type = <$owner>::$item;)* };
        released!($($rest)*);
    };
    ($item:ident: $type:ty; $($rest:tt)*) => {
        const _: fn() = || { let _: $type = $item; };
        released!($($rest)*);
    };
}

mod engine_puzzles_paths {
    use ninefold_engine::puzzles::{
        BadGrade, BadPuzzleFile, Flaw, Grade, Prover, Puzzle, Source, read,
    };

    use super::*;

    released! {
        impl BadPuzzleFile {}
        struct Source { seed: u64, game: u32 }
        read: fn(&str) -> Result<Vec<Puzzle>, BadPuzzleFile>;
        impl BadGrade {}
        enum Grade { Grade::WinIn1 | Grade::WinIn2 | Grade::WinIn3 | Grade::WinIn4 | Grade::LongWin
            | Grade::DeepSacrifice }
        impl Grade { ALL: [Grade; 6], from_number: fn(u8) -> Option<Grade>, number: fn(Grade) -> u8,
            title: fn(Grade) -> &'static str }
        enum Flaw { Flaw::SecondWin { mv: _, other: _ } | Flaw::NoWin { mv: _, moves: _ } |
            Flaw::QuickerWin { moves: _ } | Flaw::Unproven | _ }
        impl Prover { new: fn(u64) -> Prover, check: fn(&mut Prover, &Puzzle) -> Result<(), Flaw>,
            find: fn(&mut Prover, &[Move], Source, u32) -> Vec<Puzzle> }
        impl Puzzle { grade: fn(&Puzzle) -> Grade, is_sacrifice: fn(&Puzzle) -> bool,
            rating: fn(&Puzzle) -> u16, all: fn() -> &'static [Puzzle],
            numbered: fn(u32) -> Option<&'static Puzzle>, number: fn(&Puzzle) -> u32,
            source: fn(&Puzzle) -> Source, game: fn(&Puzzle) -> &[Move],
            position: fn(&Puzzle) -> Position, solution: fn(&Puzzle) -> &[Move],
            win_in: fn(&Puzzle) -> usize, is_solved_by: fn(&Puzzle, &[Move]) -> bool }
    }
}

mod engine_review_paths {
    use ninefold_engine::review::{
        Evaluation, Fault, Outlook, Proof, Review, ReviewedMove, Severity,
    };

    use super::*;

    released! {
        struct Evaluation { outlook: Outlook, report: Report<Move>; .. }
        impl Evaluation { of: fn(&Position, &mut Engine, &Limits, &Stop) -> Result<Evaluation,
            EngineError> }
        struct Outlook { chances: Chances, proof: Option<Proof>, repeats: bool }
        impl Outlook { of_line: fn(&Line<Move>, &Position) -> Outlook,
            of_end: fn(&Position) -> Option<Outlook>, points: fn(Outlook, Player) -> f32,
            forced_win: fn(Outlook, Player) -> Option<u32> }
        enum Proof { Proof::Win(_, _) | Proof::Draw }
        struct Review { nodes: u64, start: Outlook, moves: Vec<ReviewedMove>; .. }
        impl Review { of: fn(&Record<Position>, Option<u64>, &Stop, fn(usize)) -> Option<Review>,
            accuracy: fn(&Review) -> ByPlayer<Option<f32>> }
        struct ReviewedMove { position: Position, mv: Move, before: Outlook, after: Outlook,
            loss: f32, best: Vec<Move>, fault: Option<Fault>; .. }
        impl ReviewedMove { of: fn(Position, Move, &Stop) -> Option<ReviewedMove>,
            player: fn(&ReviewedMove) -> Player }
        struct Fault { severity: Severity, reason: String; .. }
        enum Severity { Severity::Inaccuracy | Severity::Mistake | Severity::Blunder }
        impl Severity { ALL: [Severity; 3], name: fn(Severity) -> &'static str }
    }
}

mod engine_paths {
    use super::*;

    released! {
        impl Engine { new: fn(Options) -> Result<Engine, EngineError>,
            options: fn(&Engine) -> Options, warm_up: fn(&mut Engine), clear: fn(&mut Engine),
            search: fn(&mut Engine, &Position, &Limits, &Stop,
            fn(&Report<Move>)) -> Result<Report<Move>, EngineError>, choose: fn(&mut Engine,
            &Position, Level, u64, &Stop) -> Result<Move, EngineError>, solve: fn(&mut Engine,
            &Position, &Limits, &Stop) -> Result<Solution<Move>, EngineError> }
        enum EngineError { EngineError::GameOver | EngineError::RollNeeded | EngineError::SolveDice
            | EngineError::SolveWiped | EngineError::SolvePlayers | EngineError::TimeLimit |
            EngineError::Lines | EngineError::HashSize(_) | EngineError::Threads(_) |
            EngineError::Level(_) | EngineError::Algorithm(_) | _ }
        impl Level { MIN: Level, MAX: Level, MAX_TIME: Duration, new: fn(u8) -> Result<Level,
            EngineError>, all: fn() -> _, number: fn(Level) -> u8 }
        struct Clock { remaining: Duration, increment: Duration }
        struct Limits { time: Option<Duration>, depth: Option<u32>, nodes: Option<u64>,
            clock: Option<Clock>, lines: usize }
        impl Limits { MAX_TIME: Duration, time: fn(Duration) -> Limits, nodes: fn(u64) -> Limits,
            check: fn(&Limits) -> Result<(), EngineError> }
        impl Stop { new: fn() -> Stop, stop: fn(&Stop), is_stopped: fn(&Stop) -> bool }
        enum Algorithm { Algorithm::Full | Algorithm::PlainMcts | Algorithm::Random | _ }
        impl Algorithm { ALL: &[Algorithm] }
        struct Options { hash_mb: usize, threads: usize, algorithm: Algorithm, seed: u64 }
        impl Options { MAX_HASH_MB: usize, MAX_THREADS: usize }
        struct Chances { win: f32, draw: f32, loss: f32 }
        impl Chances { points: fn(Chances) -> f32 }
        struct Line<Move> { moves: Vec<Move>, score: Score, chances: Chances }
        struct Report<Move> { depth: u32, nodes: u64, time: Duration, lines: Vec<Line<Move>> }
        impl Report<Move> { best: fn(&Report<Move>) -> &Line<Move>,
            best_move: fn(&Report<Move>) -> Move }
        enum Score { Score::Estimate(_) | Score::Win(_) | Score::Loss(_) | Score::Draw }
        impl Score { is_proven: fn(Score) -> bool }
        struct Solution<Move> { verdict: Verdict, best: Move, nodes: u64, time: Duration }
        enum Verdict { Verdict::Win | Verdict::Loss | Verdict::Draw | Verdict::Unknown }
    }
}

mod maths_paths {
    use ninefold_maths::{
        Count, Figure, Length, MOST_EXACT_MOVES, Map, Positions, UnknownRules, count,
        first_board_games,
    };

    use super::*;

    released! {
        struct Count { rules: String, games: Figure, up_to_symmetry: Option<Figure>,
            wins: Vec<(&'static str, Figure)>, draws: Figure, lengths: Vec<Length>,
            positions: Option<Positions>, assumptions: Vec<String>; .. }
        struct Length { moves: usize, games: Figure, up_to_symmetry: Option<Figure>,
            check: Option<Figure>; .. }
        struct Positions { all: u64, up_to_symmetry: u64, games_between: u64; .. }
        impl UnknownRules {}
        count: fn(GameKind, &str, u64) -> Result<Count, UnknownRules>;
        MOST_EXACT_MOVES: usize;
        first_board_games: fn(usize) -> Vec<u128>;
        enum Figure { Figure::Exact(_) | Figure::Estimate { log10: _, margin: _ } }
        impl Figure { log10: fn(Figure) -> f64, is_zero: fn(Figure) -> bool,
            is_rough: fn(Figure) -> bool, value: fn(Figure) -> String,
            interval: fn(Figure) -> Option<(String, Option<String>)> }
        struct Map { position: Classic, reply: Option<Square>, outlook: GameResult,
            next: Vec<(Square, Map)>; .. }
        impl Map { of: fn(Player) -> Map }
    }
}

mod print_paths {
    use ninefold_print::{
        BadChoice, Document, Paper, PerPage, PuzzleCount, blank_boards, game_sheet, rule_sheet,
        worksheet,
    };

    use super::*;

    released! {
        impl PerPage {}
        blank_boards: fn(RuleSet, PerPage) -> Document;
        game_sheet: fn(&Record<Position>) -> Document;
        rule_sheet: fn(RuleSet) -> Document;
        worksheet: fn(Option<Grade>, PuzzleCount, u64) -> Document;
        impl Document { followed_by: fn(Document, Document) -> Document, html: fn(&Document,
            Paper) -> String }
        enum Paper { Paper::A4 | Paper::Letter }
        impl PuzzleCount {}
        enum BadChoice { BadChoice::Paper(_) | BadChoice::PerPage(_) | BadChoice::PuzzleCount(_) |
            BadChoice::Game(_) | _ }
    }
}

mod rules_paths {
    use super::*;

    released! {
        enum BadCousinText { BadCousinText::Not { found: _, wanted: _ } | BadCousinText::Fields(_) |
            BadCousinText::PartCount { part: _, wanted: _, found: _ } | BadCousinText::CellCount
            { part: _, number: _, wanted: _, found: _ } | BadCousinText::Cell { part: _, number: _,
            found: _, marks: _ } | BadCousinText::TwoOwners(_) | BadCousinText::Floating { board: _,
            column: _ } | BadCousinText::TwoWinners | _ }
        impl Classic { turn: fn(&Classic) -> Player, marks: fn(&Classic, Player) -> Squares,
            mark: fn(&Classic, Square) -> Option<Player>, empty: fn(&Classic) -> Squares,
            transformed: fn(Classic, Symmetry) -> Classic }
        impl Cube { turn: fn(&Cube) -> Player, required: fn(&Cube) -> Option<Spot>, marks: fn(&Cube,
            Player, Spot) -> u32, empty: fn(&Cube, Spot) -> u32, owned: fn(&Cube, Player) -> u32,
            owner: fn(&Cube, Spot) -> Option<Player>, open: fn(&Cube) -> u32,
            choices: fn(&Cube) -> u32 }
        struct CubeMove { cube: Spot, cell: Spot }
        impl Disc { board: fn(Disc) -> Seat, column: fn(Disc) -> usize }
        enum Half { Half::Home | Half::Away }
        enum IllegalCousinMove { IllegalCousinMove::GameOver | IllegalCousinMove::CellTaken
            { owner: _ } | IllegalCousinMove::WrongCube { player: _, required: _ } |
            IllegalCousinMove::CubeWon { cube: _, owner: _ } | IllegalCousinMove::NoBoard
            { board: _, players: _ } | IllegalCousinMove::NotHome { seat: _, home: _ } |
            IllegalCousinMove::NotAway { seat: _ } | IllegalCousinMove::ColumnFull { board: _,
            column: _ } | _ }
        impl NoRules {}
        impl PartyFour { CELLS: u64, STEPS: [usize; 4], places: fn(u64) -> _, fours: fn(u64) -> _,
            half: fn(&PartyFour) -> Half, filled: fn(&PartyFour, Seat) -> u64, discs: fn(&PartyFour,
            Seat, Seat) -> u64, landings: fn(&PartyFour, Seat) -> u64, landing: fn(&PartyFour,
            Disc) -> u64 }
        impl Players {}
        impl Qubic { LINES: [u64; 76], turn: fn(&Qubic) -> Player, marks: fn(&Qubic, Player) -> u64,
            mark: fn(&Qubic, QubicCell) -> Option<Player> }
        impl QubicCell { all_in: fn(u64) -> _, bit: fn(QubicCell) -> u64,
            lines: fn(QubicCell) -> &'static [u64] }
        impl Spot { ALL: u32, LINES: [u32; 49], all_in: fn(u32) -> _, completions: fn(u32) -> u32,
            bit: fn(Spot) -> u32, index: fn(Spot) -> usize }
        excerpt: fn(&str) -> String;
        MAX_NESTING: usize;
        MAX_RECORD_BYTES: usize;
        decode: fn(&[u8]) -> Result<String, RecordError>;
        impl Position { NAME: &'static str, TITLE: &'static str, SEATS: &'static [&'static str],
            MOVES: usize, NOTATIONS: &'static [Notation], start: fn(RuleSet) -> Position,
            from_text: fn(RuleSet, &str) -> Result<Position, BadPosition>,
            rules: fn(&Position) -> RuleSet, seat: fn(&Position) -> Seat,
            result: fn(&Position) -> Option<GameResult>, check: fn(&Position, Move) -> Result<(),
            IllegalMove>, play_unchecked: fn(&mut Position, Move), move_index: fn(Move) -> usize,
            players: fn(&Position) -> usize, has_dice: fn(&Position) -> bool,
            rolled: fn(&Position) -> Option<Roll>, roll_unchecked: fn(&mut Position, Roll),
            diagram: fn(&Position) -> String, status: fn(&Position) -> String,
            count_moves: fn(&Position) -> usize, perft: fn(&Position, u32) -> u64,
            awaits_roll: fn(&Position) -> bool, try_roll: fn(&mut Position, Roll) -> Result<(),
            BadRoll>, try_play: fn(&mut Position, Move) -> Result<(), IllegalMove>,
            after: fn(Position, Move) -> Position, random_move: fn(&Position,
            &mut Xoshiro256PlusPlus) -> Option<Move> }
        impl Grid { START: Grid, turn: fn(&Grid) -> Player, required: fn(&Grid) -> Option<Square>,
            marks: fn(&Grid, Player, Square) -> Squares, empty: fn(&Grid, Square) -> Squares,
            owned: fn(&Grid, Player) -> Squares, open: fn(&Grid) -> Squares,
            choices: fn(&Grid) -> Squares, playable_cells: fn(&Grid) -> usize,
            winning_cells: fn(&Grid, Player, Square) -> Squares, play_unchecked: fn(&mut Grid,
            Square, Square), has_won: fn(&Grid, Player) -> bool, count_moves: fn(&Grid) -> usize,
            transformed: fn(&Grid, Symmetry) -> Grid, perft: fn(&Grid, u32) -> u64,
            random_game: fn(Grid, &mut Xoshiro256PlusPlus) -> Grid }
        impl ByPlayer<u8> { new: fn(u8, u8) -> ByPlayer<u8>,
            from_fn: fn(fn(Player) -> u8) -> ByPlayer<u8> }
        enum Player { Player::X | Player::O }
        impl Player { ALL: [Player; 2], from_letter: fn(char) -> Option<Player> }
        impl NodeId { ROOT: NodeId }
        struct Notation { name: &'static str, title: &'static str; .. }
        impl Notation { OURS: Notation }
        struct Ply<Move> { roll: Option<Roll>, mv: Move }
        impl Ply<Move> { played_on: fn(Ply<Move>, Position) -> Position }
        struct ReadOptions { rules: Option<&str>, position: Option<&str>, notation: Option<&str> }
        struct Reading { notation: &'static str, title: &'static str, position: String; .. }
        impl Record<Position> { read: fn(&str, &ReadOptions) -> Result<Record<Position>,
            RecordError>, read_with_notation: fn(&str, &ReadOptions) -> Result<(Record<Position>,
            Notation), RecordError>, from_moves: fn(Position, &str) -> Result<Record<Position>,
            RecordError>, player: fn(&Record<Position>, Seat) -> Option<&str>,
            set_tag: fn(&mut Record<Position>, &str, &str), remove_tag: fn(&mut Record<Position>,
            &str), result: fn(&Record<Position>) -> Option<GameResult>,
            termination: fn(&Record<Position>) -> Option<Termination>,
            finish: fn(&mut Record<Position>, GameResult, Termination),
            reopen: fn(&mut Record<Position>), status: fn(&Record<Position>) -> String,
            move_list: fn(&Record<Position>) -> String, new: fn(Position) -> Record<Position>,
            start: fn(&Record<Position>) -> Position, end: fn(&Record<Position>) -> Position,
            push: fn(&mut Record<Position>, Move) -> Result<NodeId, IllegalMove>,
            pop: fn(&mut Record<Position>) -> Option<Ply<Move>>, roll: fn(&mut Record<Position>,
            Roll) -> Result<(), BadRoll>, roll_with: fn(&mut Record<Position>, fn() -> Roll),
            last: fn(&Record<Position>) -> NodeId, parent: fn(&Record<Position>,
            NodeId) -> Option<NodeId>, children: fn(&Record<Position>, NodeId) -> &[NodeId],
            ply: fn(&Record<Position>, NodeId) -> Option<Ply<Move>>, position: fn(&Record<Position>,
            NodeId) -> Position, add: fn(&mut Record<Position>, NodeId, Move) -> Result<NodeId,
            IllegalMove>, roll_at: fn(&mut Record<Position>, NodeId, Roll) -> Result<(), BadRoll>,
            comment: fn(&Record<Position>, NodeId) -> &str, set_comment: fn(&mut Record<Position>,
            NodeId, &str), glyph: fn(&Record<Position>, NodeId) -> &'static str,
            set_glyph: fn(&mut Record<Position>, NodeId, &str) }
        enum RecordError { RecordError::TooLarge | RecordError::NotText | RecordError::TooDeep
            { line: _ } | RecordError::Syntax { line: _, problem: _ } | RecordError::Move { line: _,
            number: _, text: _, reason: _ } | RecordError::UnknownGame(_) | RecordError::OtherGame
            { found: _, expected: _ } | RecordError::Rules(_) | RecordError::Position(_) |
            RecordError::WrongResult { line: _, given: _, actual: _ } | RecordError::UnknownNotation
            { name: _, known: _ } | RecordError::NotInNotation { title: _ } |
            RecordError::Ambiguous(_) | _ }
        enum Termination { Termination::Resignation | Termination::Time | Termination::Agreement |
            Termination::Abandoned | _ }
        impl Termination { name: fn(Termination) -> &'static str,
            from_name: fn(&str) -> Option<Termination> }
        enum GameKind { GameKind::Ultimate | GameKind::PartyFour | GameKind::Qubic | GameKind::Cube
            | GameKind::Classic }
        impl GameKind { of_record: fn(&str) -> Result<Option<GameKind>, RecordError>,
            ALL: &[GameKind], name: fn(GameKind) -> &'static str,
            title: fn(GameKind) -> &'static str }
        impl UnknownGame {}
        enum BadRoll { BadRoll::NotASum(_) | BadRoll::NoDice | BadRoll::AlreadyRolled(_) |
            BadRoll::GameOver | _ }
        impl Roll { all: fn() -> _, from_sum: fn(u8) -> Option<Roll>,
            random: fn(&mut Xoshiro256PlusPlus) -> Roll, naming: fn(Square) -> Roll,
            sum: fn(Roll) -> u8, ways: fn(Roll) -> u8, board: fn(Roll) -> Option<Square> }
        enum GameResult { GameResult::Win(_) | GameResult::Draw }
        impl GameResult { winner: fn(GameResult) -> Option<Seat> }
        impl Seat { MAX: usize, FIRST: Seat, SECOND: Seat, from_index: fn(usize) -> Option<Seat>,
            all: fn(usize) -> _, index: fn(Seat) -> usize, next: fn(Seat, usize) -> Seat,
            player: fn(Seat) -> Option<Player> }
        enum Square { Square::TopLeft | Square::Top | Square::TopRight | Square::Left |
            Square::Centre | Square::Right | Square::BottomLeft | Square::Bottom |
            Square::BottomRight }
        impl Square { ALL: [Square; 9], from_number: fn(u8) -> Option<Square>,
            from_index: fn(usize) -> Option<Square>, number: fn(Square) -> u8,
            index: fn(Square) -> usize, name: fn(Square) -> &'static str,
            from_digit: fn(char) -> Option<Square> }
        impl Squares { NONE: Squares, ALL: Squares, LINES: [Squares; 8],
            from_bits: fn(u16) -> Squares, bits: fn(Squares) -> u16, contains: fn(Squares,
            Square) -> bool, with: fn(Squares, Square) -> Squares, without: fn(Squares,
            Square) -> Squares, is_empty: fn(Squares) -> bool, len: fn(Squares) -> usize,
            has_line: fn(Squares) -> bool, completions: fn(Squares) -> Squares,
            lines: fn(Squares) -> _ }
        impl SquaresIter {}
        enum Symmetry { Symmetry::Identity | Symmetry::TurnRight | Symmetry::HalfTurn |
            Symmetry::TurnLeft | Symmetry::Mirror | Symmetry::Flip | Symmetry::Diagonal |
            Symmetry::AntiDiagonal }
        impl Symmetry { ALL: [Symmetry; 8], inverse: fn(Symmetry) -> Symmetry, square: fn(Symmetry,
            Square) -> Square, squares: fn(Symmetry, Squares) -> Squares }
        impl BadMove {}
        enum BadPosition { BadPosition::MissingField | BadPosition::BoardCount(_) |
            BadPosition::CellCount { board: _, cells: _ } | BadPosition::Cell { board: _, found: _ }
            | BadPosition::Turn(_) | BadPosition::Required(_) | BadPosition::UnknownField(_) |
            BadPosition::Field { field: _, reason: _ } | BadPosition::Roll(_) |
            BadPosition::RollDisagrees { roll: _, required: _ } | BadPosition::NoFirstWinner(_) |
            BadPosition::Owner { board: _, owner: _ } | BadPosition::TwoWinners | _ }
        enum BadRules { BadRules::UnknownPreset(_) | BadRules::UnknownOption(_) |
            BadRules::UnknownValue { option: _, value: _ } | BadRules::Conflict { first: _,
            second: _, reason: _ } | _ }
        enum BoardEvent { BoardEvent::Won(_) | BoardEvent::Tied | BoardEvent::Shared |
            BoardEvent::Awarded(_) | BoardEvent::Wiped | BoardEvent::Claimed(_) }
        impl BoardEvent { owner: fn(BoardEvent) -> Option<Player> }
        enum BoardState { BoardState::Undecided | BoardState::Owned(_) | BoardState::Tied |
            BoardState::Shared | BoardState::Claimable }
        struct Effect { player: Player, mv: Move, costs_free_move: bool, event: Option<BoardEvent>,
            next: Next; .. }
        enum Ending { Ending::Line | Ending::LineForBoth | Ending::FirstBoard | Ending::FiveBoards |
            Ending::BoardCount | Ending::LineCount | Ending::LineCountThenBoards |
            Ending::NoWinner }
        enum IllegalMove { IllegalMove::GameOver | IllegalMove::NotRolled | IllegalMove::WrongBoard
            { player: _, required: _ } | IllegalMove::NoFreeMove { player: _, required: _ } |
            IllegalMove::WrongBoardForRoll { player: _, required: _ } | IllegalMove::BoardWon
            { board: _, owner: _ } | IllegalMove::BoardFull { board: _ } | IllegalMove::CellTaken
            { board: _, cell: _, owner: _ } | IllegalMove::NoClaims | IllegalMove::NotClaimable
            { board: _ } | _ }
        struct Move { board: Square, cell: Option<Square> }
        impl Move { new: fn(Square, Square) -> Move, claim: fn(Square) -> Move,
            from_row_column: fn(usize, usize) -> Option<Move>,
            row_column: fn(Move) -> Option<(usize, usize)>, transformed: fn(Move,
            Symmetry) -> Move }
        enum MoveRule { MoveRule::Sent | MoveRule::Again | MoveRule::Dice }
        enum Next { Next::Board(_) | Next::Anywhere | Next::Again | Next::Roll | Next::End }
        struct Outcome { winner: Option<Player>, ending: Ending, at_move_limit: bool,
            boards: ByPlayer<usize>, small_lines: ByPlayer<usize>; .. }
        impl Outcome { lines: fn(&Outcome) -> _ }
        impl Position { effect: fn(&Position, Move) -> Effect,
            outcome: fn(&Position) -> Option<Outcome>, grid: fn(&Position) -> &Grid,
            turn: fn(&Position) -> Player, required: fn(&Position) -> Option<Square>,
            playable_boards: fn(&Position) -> Squares, claimable_boards: fn(&Position) -> Squares,
            tied_boards: fn(&Position) -> Squares, line_boards: fn(&Position, Player) -> Squares,
            mark: fn(&Position, Square, Square) -> Option<Player>, owner: fn(&Position,
            Square) -> Option<Player>, board: fn(&Position, Square) -> BoardState,
            board_counts: fn(&Position) -> ByPlayer<usize>,
            line_counts: fn(&Position) -> ByPlayer<usize>,
            free_moves_left: fn(&Position) -> ByPlayer<u8>,
            moves_to_limit: fn(&Position) -> Option<u16>, costs_free_move: fn(&Position,
            Move) -> bool, transformed: fn(&Position, Symmetry) -> Position,
            canonical: fn(&Position) -> (Position, Symmetry) }
        struct Preset { name: &'static str, title: &'static str, options: &'static str,
            summary: &'static str; .. }
        impl Preset { rules: fn(&Preset) -> RuleSet }
        struct RuleOption { key: &'static str, title: &'static str, values: &'static [RuleValue];
            .. }
        impl RuleSet { OPTIONS: [RuleOption; 6], PRESETS: [Preset; 12], STANDARD: RuleSet,
            CODINGAME: RuleSet, ORIGINAL: RuleSet, MOVE_LIMIT: u16, won: fn(RuleSet) -> WonRule,
            tied: fn(RuleSet) -> TiedRule, win: fn(RuleSet) -> WinRule,
            tiebreak: fn(RuleSet) -> Tiebreak, free_moves: fn(RuleSet) -> u8,
            move_rule: fn(RuleSet) -> MoveRule, fits_grid: fn(RuleSet) -> bool,
            preset: fn(RuleSet) -> Option<Preset>, settings: fn(RuleSet) -> [(RuleOption,
            RuleValue); 6], title: fn(RuleSet) -> &'static str,
            describe: fn(RuleSet) -> Vec<&'static str>,
            differences: fn(RuleSet) -> Vec<&'static str>, counts_boards: fn(RuleSet) -> bool }
        struct RuleValue { name: &'static str, label: &'static str, meaning: &'static str; .. }
        enum Tiebreak { Tiebreak::Draw | Tiebreak::Boards }
        enum TiedRule { TiedRule::Neither | TiedRule::Both | TiedRule::Majority | TiedRule::Clear |
            TiedRule::Claim }
        enum WinRule { WinRule::Line | WinRule::First | WinRule::Boards | WinRule::Lines |
            WinRule::Five }
        enum WonRule { WonRule::Closed | WonRule::Stay }
    }
}

mod server_paths {
    use ninefold_server::{
        Database, DatabaseError, Options, PublicUrl, PublicUrlError, ServeError, Server,
    };

    use super::*;

    released! {
        impl Database {}
        impl DatabaseError {}
        impl PublicUrl {}
        impl PublicUrlError {}
        struct Options { host: String, port: Option<u16>, database: Database,
            public_url: Option<PublicUrl>, behind_proxy: bool }
        enum ServeError { ServeError::Listen { host: _, port: _, source: _ } | ServeError::Database
            { database: _, cause: _ } | ServeError::Start(_) | _ }
        impl Server { bind: fn(Options) -> Result<Server, ServeError>,
            open_database: fn(&Server) -> Result<(), ServeError>, url: fn(&Server) -> String,
            shared_urls: fn(&Server) -> Vec<String>, run: fn(Server), run_until: fn(Server,
            std::future::Ready<()>) }
    }
}

mod train_arena_paths {
    use ninefold_train::arena::{
        Clock, Conclusion, Elo, Entrant, Evidence, Fault, FaultKind, Forfeit, Limit, Match,
        MatchError, Openings, Pairs, Performance, Protocol, Setting, Sprt, Standings,
    };

    use super::*;

    released! {
        impl Entrant { new: fn(&str, &[String], &[Setting], Limit) -> Entrant }
        enum Protocol { Protocol::Ugi | Protocol::CodinGame }
        enum Setting { Setting::Name(_) | Setting::Protocol(_) | Setting::Limit(_) |
            Setting::Option(_, _) }
        enum MatchError { MatchError::Start { program: _, reason: _ } | MatchError::NotForCodinGame
            | MatchError::IgnoresOffer { program: _ } | MatchError::Opening { line: _, reason: _ } |
            MatchError::NoOpenings | MatchError::OpeningTooLong { plies: _ } |
            MatchError::HasGames(_) | MatchError::Resume { path: _, reason: _ } | MatchError::File
            { path: _, error: _ } | _ }
        struct Fault { kind: FaultKind, detail: String }
        enum FaultKind { FaultKind::Time | FaultKind::Hang | FaultKind::Crash | FaultKind::Flood |
            FaultKind::IllegalMove }
        impl FaultKind { name: fn(FaultKind) -> &'static str }
        impl Clock {}
        struct Limit { ms: Option<u32>, clock: Option<Clock>, nodes: Option<u64>,
            depth: Option<u32> }
        enum Openings<Position> { Openings::Random { stem: _, plies: _, balance: _ } |
            Openings::Listed(_) }
        impl Openings<Position> { read: fn(&str, RuleSet) -> Result<Openings<Position>,
            MatchError> }
        struct Match<Position> { entrants: [Entrant; 2], openings: Openings<Position>, pairs: u32,
            sprt: Option<Sprt>, seed: u64, concurrency: usize, margin: Duration, patience: Duration,
            out: Option<PathBuf>, resume: bool, log: Option<PathBuf> }
        impl Match<Position> { run: fn(&Match<Position>, &Stop, fn(&Standings)) -> Result<Standings,
            MatchError> }
        struct Elo { estimate: f64, low: f64, high: f64 }
        impl Pairs { count: fn(&Pairs) -> u32, elo: fn(&Pairs) -> Option<Elo> }
        enum Conclusion { Conclusion::Passed | Conclusion::Failed | Conclusion::Undecided }
        struct Evidence { test: Sprt, llr: f64, lower: f64, upper: f64, conclusion: Conclusion }
        impl Sprt { weigh: fn(&Sprt, &Pairs) -> Evidence }
        struct Forfeit { game: u32, engine: String, fault: Fault }
        struct Performance { name: String, setup: String, mean_ms: f64, longest_ms: f64,
            nodes_per_second: u64, faults: BTreeMap<FaultKind, u32>; .. }
        struct Standings { engines: [Performance; 2], games: u32, wins: u32, draws: u32,
            losses: u32, score: f64, pairs: Pairs, elo: Option<Elo>, sprt: Option<Evidence>,
            seat_wins: Vec<u32>, mean_length: f64, forfeits: Vec<Forfeit>; .. }
        impl Standings { is_decided: fn(&Standings) -> bool, headline: fn(&Standings) -> String }
    }
}

mod train_learn_paths {
    use ninefold_train::learn::{Plan, Progress, Start, Summary, TrainError, train};

    use super::*;

    released! {
        train: fn(&Plan, fn(u32, Progress)) -> Result<PathBuf, TrainError>;
        struct Plan { folder: PathBuf, start: Start, export: Option<PathBuf>, generations: u32,
            games: usize, nodes: u64, samples: u64, window: u32, rate: f32, threads: usize,
            seed: u64 }
        enum Start { Start::Random | Start::Embedded }
        enum Progress { Progress::Playing(_, _) | Progress::Fitting(_, _) | Progress::Done(_) }
        struct Summary { positions: usize, error_before: f64, error_after: f64 }
        enum TrainError { TrainError::File { path: _, cause: _ } | TrainError::Damaged { path: _,
            why: _ } | TrainError::Busy(_) | TrainError::Empty | _ }
    }
}

mod train_mine_paths {
    use ninefold_train::mine::Miner;

    use super::*;

    released! {
        impl Miner { new: fn(&[Puzzle], u64, usize) -> Miner, missing: fn(&Miner) -> usize }
    }
}

/// What a function pointer's type cannot say.
const _: fn(&Puzzle, &Record<Position>, &mut Xoshiro256PlusPlus) = |puzzle, record, rng| {
    let _: Vec<(Position, Move)> = puzzle.steps().collect();
    let _: Vec<Position> = puzzle.canonical_positions().chain(record.positions()).collect();
    let _: Vec<(Position, f64)> = random_descent(record.end(), rng).collect();
    let _: Vec<Move> = record.end().moves().chain(record.moves().map(|ply| ply.mv)).collect();
    let _: Vec<NodeId> = record.main_line().collect();
    let _: (Vec<(&str, &str)>, Option<&str>) = (record.tags().collect(), record.tag("X"));
    let _: fn(Option<GameResult>) -> &'static str = GameResult::text::<Position>;
    let _: fn(&str) -> Option<Option<GameResult>> = GameResult::from_text::<Position>;
    let _: fn(Seat) -> &'static str = Seat::name::<Position>;
    let _: &str = with_game!(GameKind::Qubic, G => G::NAME);
};
