//! Classrooms over HTTP.

use axum::extract::State;
use axum::http::{HeaderMap, header};
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Json, Router};

use super::downloads::file_name;
use super::room::Room;
use super::{show, store};
use crate::api::live::CodeKind;
use crate::api::rooms::{NewRoomRequest, PupilAction, RoomSummary, RoomView, TeacherAction};
use crate::app::App;
use crate::db::Transaction;
use crate::error::{Error, Result};
use crate::http::{Address, Body, Path, attachment};
use crate::limits::Limit;
use crate::players::{Player, Visitor, clean_name};
use crate::{codes, random};

const NEW_ROOMS: Limit = Limit::new("new classes from this address", 200, 10_000);
const ACTIONS: Limit = Limit::new("changes to a class", 200, 500);
const ROUNDS: Limit = Limit::new("new rounds", 40, 5000);
const DOWNLOADS: Limit = Limit::new("downloads", 30, 5000);

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/api/rooms", get(list).post(create))
        .route("/api/rooms/{id}", get(look).post(teach).delete(delete))
        .route("/api/rooms/{id}/me", post(attend))
        .route("/api/rooms/{id}/{file}", get(download))
}

fn view(
    app: &App,
    headers: &HeaderMap,
    player: Option<&str>,
    room: &Room,
) -> Result<Json<RoomView>> {
    room.view(player, &app.site.link_base(headers)).map(Json)
}

async fn list(State(app): State<App>, player: Player) -> Result<Json<Vec<RoomSummary>>> {
    app.db.read(move |sql| show::summaries(sql, &player.id)).await.map(Json)
}

async fn create(
    State(app): State<App>,
    address: Address,
    headers: HeaderMap,
    player: Player,
    Body(request): Body<NewRoomRequest>,
) -> Result<Json<RoomView>> {
    let title = clean_name(&request.title)?;
    app.limits.spend(NEW_ROOMS, address)?;
    let id = request.key.map(|key| random::id_from(&format!("room {} {key}", player.id)));
    let (id, teacher) = (id.unwrap_or_else(random::id), player.id.clone());
    let room = app.db.write(move |tx| store::create(tx, id, teacher, title)).await?;
    view(&app, &headers, Some(&player.id), &room)
}

async fn look(
    State(app): State<App>,
    headers: HeaderMap,
    visitor: Visitor,
    Path(id): Path<String>,
) -> Result<Json<RoomView>> {
    let room = app.db.read(move |sql| store::load(sql, &id)).await?;
    view(&app, &headers, visitor.id(), &room)
}

async fn teach(
    State(app): State<App>,
    headers: HeaderMap,
    player: Player,
    Path(id): Path<String>,
    Body(action): Body<TeacherAction>,
) -> Result<Json<RoomView>> {
    let is_round = matches!(action, TeacherAction::Pair { .. });
    app.limits.spend(if is_round { ROUNDS } else { ACTIONS }, &player.id)?;
    let asker = player.id.clone();
    let change = move |room: &mut Room, tx: &mut Transaction| {
        room.require_teacher(&asker)?;
        let before = (room.lesson.activity, room.lesson.hints);
        obey(room, tx, action)?;
        if before == (room.lesson.activity, room.lesson.hints) {
            Ok(())
        } else {
            room.supervise(tx)
        }
    };
    let room = app.db.write(move |tx| store::change(tx, &id, change)).await?;
    view(&app, &headers, Some(&player.id), &room)
}

fn obey(room: &mut Room, tx: &mut Transaction, action: TeacherAction) -> Result<()> {
    match action {
        TeacherAction::Plan { plan } => room.set_plan(plan)?,
        TeacherAction::Pair { round } => room.pair(tx, round)?,
        TeacherAction::Finish { round } => room.finish(tx, round)?,
        TeacherAction::Decide { game, result } => room.decide(tx, &game, result)?,
        TeacherAction::Resume { game } => room.resume(tx, &game)?,
        TeacherAction::Hints { on } => room.lesson.hints = on,
        TeacherAction::Lock { on } => room.locked = on,
        TeacherAction::Rename { pupil, name } => room.rename(tx, pupil, &name)?,
        TeacherAction::Mark { pupil, attendance } => room.mark(tx, pupil, attendance)?,
        TeacherAction::Admit { claim, granted } => room.answer_claim(tx, claim, granted)?,
        TeacherAction::Ask { number, game } => room.ask(number, &game)?,
        TeacherAction::Reveal { number } => room.reveal(number)?,
        TeacherAction::Assign { puzzles } => room.assign(puzzles)?,
        TeacherAction::Show { activity } => room.show(activity)?,
    }
    Ok(())
}

async fn attend(
    State(app): State<App>,
    address: Address,
    headers: HeaderMap,
    player: Player,
    Path(id): Path<String>,
    Body(action): Body<PupilAction>,
) -> Result<Json<RoomView>> {
    app.limits.spend(ACTIONS, &player.id)?;
    if let PupilAction::Join { code, .. } | PupilAction::Knock { code, .. } = &action
        && codes::resolve(&app, address, code).await? != (CodeKind::Room, id.clone())
    {
        return Err(Error::Forbidden("That is not the code of this class."));
    }
    let asker = player.id.clone();
    let change = move |room: &mut Room, tx: &mut Transaction| match action {
        PupilAction::Join { name, .. } => room.join(tx, &asker, &name),
        PupilAction::Knock { name, .. } => room.knock(tx, &asker, &name),
        PupilAction::Claim => room.confirm_claim(&asker),
        PupilAction::Answer { number, choice } => {
            room.answer(room.require_pupil(&asker)?, number, &choice)
        }
        PupilAction::Solve { puzzle, mistakes, line } => {
            room.solve(room.require_pupil(&asker)?, puzzle, mistakes, line.as_deref())
        }
        PupilAction::Leave => room.leave(tx, &asker),
    };
    let room = app.db.write(move |tx| store::change(tx, &id, change)).await?;
    view(&app, &headers, Some(&player.id), &room)
}

async fn delete(
    State(app): State<App>,
    player: Player,
    Path(id): Path<String>,
) -> Result<Json<()>> {
    let delete = app.db.write(move |tx| match store::load(tx, &id) {
        Err(Error::NotFound(_)) => Ok(()),
        found => {
            let room = found?;
            room.require_teacher(&player.id)?;
            store::delete(tx, &room)
        }
    });
    delete.await.map(Json)
}

async fn download(
    State(app): State<App>,
    player: Player,
    Path((id, file)): Path<(String, String)>,
) -> Result<impl IntoResponse> {
    const CSV: &str = "text/csv; charset=utf-8";
    app.limits.spend(DOWNLOADS, &player.id)?;
    let write = app.db.read_much(move |sql| {
        let room = store::load(sql, &id)?;
        room.require_teacher(&player.id)?;
        let (name, ending) = file.split_once('.').unwrap_or_default();
        let (kind, bytes) = match (name, ending) {
            ("standings", "csv") => (CSV, room.standings_csv().into()),
            ("games", "csv") => (CSV, room.games_csv(sql)?.into()),
            ("records", "zip") => ("application/zip", room.records(sql)?),
            _ => return Err(Error::NotFound("download")),
        };
        let name = file_name(&format!("{} {name}", room.title), ending);
        Ok((attachment(&name), [(header::CONTENT_TYPE, kind)], bytes))
    });
    write.await
}
