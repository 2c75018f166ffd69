//! Hashing passwords, and checking them.

use argon2::password_hash::SaltString;
use argon2::{Argon2, PasswordHash, PasswordHasher, PasswordVerifier};
use unicode_normalization::UnicodeNormalization;

use super::Player;
use crate::app::App;
use crate::db::{Sql, args};
use crate::error::{Error, Result};
use crate::http::Address;
use crate::limits::Limit;
use crate::spelling::fold;

const LENGTHS: std::ops::RangeInclusive<usize> = 8..=256;
/// How many accounts of one name a password is tried on.
const NAMESAKES_TRIED: usize = 4;
const HASHES: Limit = Limit::new("passwords from this address", 300, 1000);
const WRONG_HERE: Limit = Limit::new("wrong passwords", 10, 30_000);
/// Looser than [`WRONG_HERE`], so that one stranger cannot lock the owner out.
const WRONG_ANYWHERE: Limit = Limit::new("wrong passwords for this account", 100, 10_000);

pub(super) struct Account {
    id: String,
    name: String,
    hash: String,
}

/// The accounts whose name folds to `login`. Only those made under schema 2 can be several.
pub(super) fn accounts(sql: &mut Sql, login: &str) -> Result<Vec<Account>> {
    let query = "SELECT id, name, password FROM players WHERE login = $1 OR alias = $1";
    let rows = sql.all(query, args![login])?.into_iter();
    Ok(rows.map(|(id, name, hash)| Account { id, name, hash }).collect())
}

/// Keyboards differ in how they spell an accent.
fn as_meant(typed: &str) -> String {
    typed.nfkc().collect()
}

pub(super) async fn hash(app: &App, address: Address, password: &str) -> Result<String> {
    if !LENGTHS.contains(&password.chars().count()) {
        let (least, most) = LENGTHS.into_inner();
        return Err(Error::Invalid(format!("A password needs from {least} to {most} characters.")));
    }
    app.limits.spend(HASHES, address)?;
    let password = as_meant(password);
    let hash = move || {
        let salt = SaltString::encode_b64(&rand::random::<[u8; 16]>()).map_err(Error::internal)?;
        let hash = Argon2::default().hash_password(password.as_bytes(), &salt);
        Ok(hash.map_err(Error::internal)?.to_string())
    };
    app.chores.run(hash).await
}

/// Whether `password` is that of the account which is signed in.
pub(super) async fn is_right(
    app: &App,
    address: Address,
    player: &Player,
    password: &str,
) -> Result<bool> {
    Ok(owner(app, address, &player.name, password, |it| it.id == player.id).await?.is_some())
}

/// The id of the account with this name and password, if there is one.
pub(super) async fn identify(
    app: &App,
    address: Address,
    name: &str,
    password: &str,
) -> Result<Option<String>> {
    owner(app, address, name, password, |_| true).await
}

async fn owner(
    app: &App,
    address: Address,
    name: &str,
    password: &str,
    is_meant: impl Fn(&Account) -> bool,
) -> Result<Option<String>> {
    let login = fold(name);
    app.limits.spend(HASHES, address)?;
    app.limits.spend(WRONG_HERE, (&login, address))?;
    app.limits.spend(WRONG_ANYWHERE, &login)?;

    // Names are public, so it gives nothing away that an unknown one is refused sooner.
    let wanted = login.clone();
    let mut named = app.db.read(move |sql| accounts(sql, &wanted)).await?;
    named.retain(is_meant);
    let spelling = |name: &str| as_meant(name).to_lowercase().replace(char::is_whitespace, "");
    named.sort_by_cached_key(|account| spelling(&account.name) != spelling(name));
    let password = as_meant(password);
    let check = move || {
        for Account { id, hash, .. } in named.into_iter().take(NAMESAKES_TRIED) {
            let hash = PasswordHash::new(&hash).map_err(Error::internal)?;
            if Argon2::default().verify_password(password.as_bytes(), &hash).is_ok() {
                return Ok(Some(id));
            }
        }
        Ok(None)
    };
    let found = app.chores.run(check).await?;
    if found.is_some() {
        app.limits.refund(WRONG_HERE, (&login, address));
        app.limits.refund(WRONG_ANYWHERE, &login);
    }
    Ok(found)
}
