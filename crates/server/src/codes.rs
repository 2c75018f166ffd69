//! Short codes that people read out and type, and their QR codes.

use axum::extract::State;
use axum::http::{HeaderMap, header};
use axum::response::IntoResponse;
use axum::routing::get;
use axum::{Json, Router};
use qrcode::QrCode;
use qrcode::render::svg;

use crate::api::live::{CodeKind, CodeTarget, Invitation};
use crate::app::App;
use crate::db::{Sql, args};
use crate::error::{Error, Result};
use crate::http::{Address, Path};
use crate::limits::Limit;
use crate::random;

const LENGTH: usize = 6;
/// Far above what a school mistypes, and far below what guessing needs.
const WRONG_CODES: Limit = Limit::new("wrong codes from this address", 600, 1000);

pub(crate) fn routes() -> Router<App> {
    Router::new().route("/api/codes/{code}", get(target)).route("/api/codes/{code}/qr", get(qr))
}

/// Makes a new code for `target`.
pub(crate) fn issue(sql: &mut Sql, kind: CodeKind, target: &str) -> Result<String> {
    let kind = if kind == CodeKind::Game { "game" } else { "room" };
    loop {
        let code = random::text(LENGTH).to_uppercase();
        let insert =
            "INSERT INTO codes (code, kind, target) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
        if sql.run(insert, args![&code, kind, target])? == 1 {
            return Ok(code);
        }
    }
}

pub(crate) fn withdraw(sql: &mut Sql, code: &str) -> Result<()> {
    sql.run("DELETE FROM codes WHERE code = $1", args![code])?;
    Ok(())
}

/// A code as it is stored, from a code as it was typed.
pub(crate) fn normalize(typed: &str) -> String {
    typed.chars().filter(|sign| sign.is_alphanumeric()).take(32).collect::<String>().to_uppercase()
}

/// What a typed code leads to. Wrong ones count against `address`.
pub(crate) async fn resolve(
    app: &App,
    address: Address,
    typed: &str,
) -> Result<(CodeKind, String)> {
    app.limits.spend(WRONG_CODES, address)?;
    let code = normalize(typed);
    let query = "SELECT kind, target FROM codes WHERE code = $1";
    let found = app.db.read(move |sql| Ok(sql.first::<(String, String)>(query, args![code])?));
    let (kind, target) = found.await?.ok_or(Error::NotFound("code"))?;
    app.limits.refund(WRONG_CODES, address);
    Ok((if kind == "game" { CodeKind::Game } else { CodeKind::Room }, target))
}

/// `link_base` comes from [`crate::http::Site::link_base`].
pub(crate) fn invitation(link_base: &str, code: &str) -> Invitation {
    Invitation { code: code.to_owned(), link: format!("{link_base}/join/{code}") }
}

async fn target(
    State(app): State<App>,
    address: Address,
    headers: HeaderMap,
    Path(code): Path<String>,
) -> Result<Json<CodeTarget>> {
    let (kind, id) = resolve(&app, address, &code).await?;
    let invitation = invitation(&app.site.link_base(&headers), &normalize(&code));
    Ok(Json(CodeTarget { kind, id, invitation }))
}

/// Draws any code's link, so it tells nobody which codes exist.
async fn qr(
    State(app): State<App>,
    headers: HeaderMap,
    Path(code): Path<String>,
) -> Result<impl IntoResponse> {
    let link = invitation(&app.site.link_base(&headers), &normalize(&code)).link;
    let draw =
        move || Ok(QrCode::new(link).map_err(Error::invalid)?.render::<svg::Color>().build());
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], app.chores.run(draw).await?))
}
