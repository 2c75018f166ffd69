//! The routes that keep nothing, under the addresses that a server gives them.

use ninefold_api::read::{MAX_FILE, json as body, query};
use ninefold_api::wire::analysis::ReviewEvent;
use ninefold_api::{Cost, Error, Search, Turn, analysis, maths, openings, play, print, puzzles};
use ninefold_engine::{Engine, Level, Stop};
use ninefold_words::{Sentence, sentence};
use serde::Serialize;

/// A request, with all that is lent to answer it.
pub struct Call<'a> {
    /// The path and the query.
    pub address: &'a str,
    /// JSON, or the bytes of a file.
    pub body: &'a [u8],
    /// Decides whatever is left to chance.
    pub seed: u32,
    /// Days since 1970.
    pub today: u32,
    /// It is kept from call to call.
    pub engine: &'a mut Engine,
    /// Hears any lines, and then one of the other replies.
    pub reply: fn(Reply),
}

/// What the page is told.
pub enum Reply {
    /// The JSON of some progress.
    Line(String),
    /// The JSON of the answer. A sheet to print is a string.
    Answer(String),
    /// The JSON of a refusal, as a server's.
    Problem(String),
    /// A mistake of ours, in words for the console.
    Fault(String),
}

#[derive(Serialize)]
struct Problem {
    code: &'static str,
    message: String,
    sentence: Sentence,
}

impl Call<'_> {
    /// Does the work, and replies.
    pub fn answer(mut self) {
        let problem = |code, sentence: Sentence| {
            Reply::Problem(json(Problem { code, message: sentence.to_string(), sentence }))
        };
        if self.body.len() > MAX_FILE {
            let why = sentence!("server-too-large", limit = MAX_FILE / 1024);
            return (self.reply)(problem("tooLarge", why));
        }
        let reply = match self.route() {
            Ok(answer) => Reply::Answer(answer),
            Err(Error::Invalid(why)) => problem("invalid", why),
            Err(Error::IllegalMove(why)) => problem("illegalMove", why),
            Err(Error::NotFound(why)) => problem("notFound", why),
            Err(fault) => Reply::Fault(fault.to_string()),
        };
        (self.reply)(reply);
    }

    fn route(&mut self) -> Result<String, Error> {
        let (path, asked) = self.address.split_once('?').unwrap_or((self.address, ""));
        let Self { body: sent, seed, today, .. } = *self;
        Ok(match path.split('/').skip(2).collect::<Vec<_>>()[..] {
            ["view"] => json(play::view(&body(sent)?)?),
            ["computer"] => json(self.run(play::computer(&body(sent)?)?)?),
            ["hint"] => json(self.run(play::hint(&body(sent)?)?)?),
            ["catalogue"] => json(play::catalogue()),
            ["rules"] => json(play::rules_form(&body(sent)?)?),
            ["record", "read"] => json(play::read_record(sent, &query(asked)?, seed)?),
            ["record", "write"] => json(play::write_record(&body(sent)?)?),
            ["analysis", "evaluate"] => json(self.run(analysis::evaluate(&body(sent)?)?)?),
            ["analysis", "review"] => {
                json(ReviewEvent::Done(self.run(analysis::review(&body(sent)?)?)?))
            }
            ["analysis", "judge"] => json(self.run(analysis::judge(&body(sent)?)?)?),
            ["analysis", "read"] => json(analysis::read_study(sent, &query(asked)?, seed)?),
            ["analysis", "write"] => json(analysis::write_study(&body(sent)?)?),
            ["openings"] => json(openings::openings(&query(asked)?)?),
            ["puzzles"] => json(puzzles::grades()),
            ["puzzles", "daily"] => json(puzzles::daily(&query(asked)?, today)?),
            ["puzzles", "draw"] => json(puzzles::draw(&body(sent)?, seed.into())?),
            ["puzzles", number] => json(puzzles::numbered(number)?),
            ["puzzles", number, "refute"] => {
                json(self.run(puzzles::refute(number, &body(sent)?)?)?)
            }
            ["maths", "count"] => json(maths::count(&query(asked)?, &Stop::new())?),
            ["maths", "classic"] => json(maths::classic_maps()),
            ["maths", "fairness"] => json(self.run(maths::fairness(&query(asked)?)?)?),
            ["print", "boards"] => json(print::boards(&query(asked)?)?),
            ["print", "rules"] => json(print::rules(&query(asked)?)?),
            ["print", "puzzles"] => json(print::puzzles(&query(asked)?)?),
            ["print", "game"] => json(print::game(&query(asked)?)?),
            ["print", "lesson"] => json(print::lesson(&query(asked)?)?),
            _ => return Err(Error::Internal(format!("the worker has no route {path}"))),
        })
    }

    /// Nothing can give a signal to a busy worker: the page stops a search by ending it.
    fn run<T>(&mut self, search: Search<T>) -> Result<T, Error> {
        // Its time is for thinking. The other levels may need no network at all.
        if search.cost() == Cost::Move(Level::MAX) {
            search.game().prepare(self.engine);
        }
        let (stop, reply) = (Stop::new(), self.reply);
        let progress = &|done| reply(Reply::Line(json(ReviewEvent::Progress { done })));
        search.run(Turn { progress, ..Turn::new(self.engine, &stop, self.seed.into()) })
    }
}

fn json(value: impl Serialize) -> String {
    serde_json::to_string(&value).expect("a wire type can be written")
}
