//! Guests and accounts.

pub(crate) mod guests;
mod name;
pub(crate) mod password;
pub(crate) mod rating;
pub(crate) mod session;

pub(crate) use self::name::{MAX_NAME_LENGTH, clean_name};
pub(crate) use self::password::Passwords;
pub(crate) use self::session::Visitor;
use crate::db::{Sql, args};
use crate::error::Result;
use crate::ids::PlayerId;
use crate::wire::players::{Me, Rating};
use crate::{random, time};

/// A guest or an account. As a handler's argument, it refuses a request that has no session.
#[derive(Clone, Debug)]
pub(crate) struct Player {
    pub id: PlayerId,
    pub name: String,
    /// An account's rating.
    pub rating: Option<Rating>,
}

impl Player {
    pub(crate) fn load(sql: &mut Sql, id: &PlayerId) -> Result<Option<Self>> {
        let query = "SELECT name, login FROM players WHERE id = $1";
        let Some((name, login)) = sql.first::<(_, Option<String>)>(query, args![id])? else {
            return Ok(None);
        };
        let rating = login.map(|_| rating::load(sql, id)).transpose()?.map(Rating::from);
        Ok(Some(Self { id: id.clone(), name, rating }))
    }

    /// Stores a new guest. `name` comes from [`clean_name`].
    pub(crate) fn create_guest(sql: &mut Sql, name: String) -> Result<Self> {
        let (id, start) = (PlayerId(random::id()), rating::start());
        sql.run(
            "INSERT INTO players (id, name, rating, deviation, volatility, rated_games, rated_at, \
             created_at) VALUES ($1, $2, $3, $4, $5, 0, $6, $6)",
            args![&id, &name, start.rating, start.deviation, start.volatility, time::now()],
        )?;
        Ok(Self { id, name, rating: None })
    }

    /// Gives a guest a name from [`clean_name`].
    pub(crate) fn rename(&mut self, sql: &mut Sql, name: String) -> Result<()> {
        sql.run(
            "UPDATE players SET name = $2 WHERE id = $1 AND login IS NULL",
            args![&self.id, &name],
        )?;
        self.name = name;
        Ok(())
    }

    pub(crate) fn is_account(&self) -> bool {
        self.rating.is_some()
    }

    pub(crate) fn me(self) -> Me {
        Me { name: self.name, rating: self.rating }
    }
}
