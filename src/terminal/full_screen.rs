//! The loop of the full-screen board: wait for something to happen, act, draw.

use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use anyhow::{Context, Result};
use ninefold_rules::Game;
use ratatui::crossterm::event::{self, Event};

use super::app::App;
use super::computer::{Answer, Computer};
use super::screen::{Screen, watch_signals};
use super::view::{self, Theme};
use super::{Keyboard, Session};

enum News {
    Input(io::Result<Event>),
    Answer(Answer),
    Signal(i32),
}

pub(crate) fn play_full_screen(
    session: Session,
    keyboard: Keyboard,
    file: Option<PathBuf>,
) -> Result<()> {
    let (inputs, news) = mpsc::channel();
    let (answers, signals) = (inputs.clone(), inputs.clone());
    watch_signals(move |signal| drop(signals.send(News::Signal(signal))))?;
    let computer = Computer::spawn(move |answer| drop(answers.send(News::Answer(answer))));
    let mut app = App::new(session, computer, keyboard, file);

    let mut screen = Screen::take().context("cannot take over the terminal; try --lines")?;
    thread::spawn(move || while inputs.send(News::Input(event::read())).is_ok() {});
    let ending = run(&mut app, &mut screen, &news);
    drop(screen);

    let said = leave_game_behind(&app.session);
    if let Some(signal) = ending.context("the terminal failed")? {
        signal_hook::low_level::emulate_default_handler(signal)?;
    }
    said
}

/// Runs until the players quit, or a signal comes.
fn run(app: &mut App, screen: &mut Screen, news: &Receiver<News>) -> io::Result<Option<i32>> {
    let theme = Theme::from_environment();
    let mut targets = Vec::new();
    while !app.quitting {
        app.advance();
        // Asked before drawing, so that the last frame of an animation is never skipped.
        let pause = app.next_frame();
        screen.draw(|frame| targets = view::draw(frame, app, theme))?;
        let first = match pause {
            Some(pause) => news.recv_timeout(pause).ok(),
            None => news.recv().ok(),
        };
        match first {
            Some(News::Input(event)) => app.handle(event?, &targets),
            Some(News::Answer(answer)) => app.receive(answer),
            Some(News::Signal(signal)) => return Ok(Some(signal)),
            None => {}
        }
    }
    Ok(None)
}

/// Prints the game, so that quitting by mistake loses nothing.
fn leave_game_behind(session: &Session) -> Result<()> {
    let record = session.named_record();
    if record.moves().next().is_none() {
        return Ok(());
    }
    let text = crate::output::printable(record.to_string().trim_end());
    say!("{}\n\n{}\n\n{text}", record.end().diagram(), record.status())
}
