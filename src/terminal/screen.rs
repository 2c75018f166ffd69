//! Takes over the terminal, and gives it back however the program ends.

use std::io::{self, Stdout};
use std::mem::ManuallyDrop;

use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute, style};
use ratatui::{Frame, Terminal};

/// The full screen, for as long as this lives.
pub(super) struct Screen {
    /// Never dropped: its own clean-up panics when the terminal has gone away.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<Stdout>>>,
}

impl Screen {
    pub(super) fn take() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            // Holding the lock keeps other threads from drawing over the report.
            let _output = io::stdout().lock();
            restore();
            report(panic);
            std::process::exit(101);
        }));
        let terminal = Terminal::new(CrosstermBackend::new(io::stdout()))?;
        let screen = Self { terminal: ManuallyDrop::new(terminal) };
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        // Not every console has it, and typing still works without.
        execute!(io::stdout(), EnableBracketedPaste).ok();
        Ok(screen)
    }

    pub(super) fn draw(&mut self, draw: impl FnOnce(&mut Frame<'_>)) -> io::Result<()> {
        self.terminal.draw(draw).map(drop)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

/// Each step is tried whether or not the one before it worked.
fn restore() {
    execute!(io::stdout(), DisableBracketedPaste).ok();
    execute!(io::stdout(), DisableMouseCapture).ok();
    execute!(io::stdout(), style::ResetColor, LeaveAlternateScreen, cursor::Show).ok();
    terminal::disable_raw_mode().ok();
}

/// Hands each signal that asks the program to end to `deliver`, instead of ending it.
#[cfg(unix)]
pub(super) fn watch_signals(deliver: impl Fn(i32) + Send + 'static) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || signals.forever().for_each(deliver));
    Ok(())
}

#[cfg(not(unix))]
pub(super) fn watch_signals(_deliver: impl Fn(i32) + Send + 'static) -> io::Result<()> {
    Ok(())
}
