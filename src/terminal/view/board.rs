//! The big board.

use ninefold_rules::{
    BoardEvent, BoardState, Effect, Move, Next, Player, Position, Square, Squares,
};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use super::geometry::Geometry;
use super::marks::{cell_mark, draw_board_mark};
use super::theme::Theme;
use crate::terminal::app::{App, Mode, Pick, Question, Thought};
use crate::terminal::controls::{Target, Targets};

/// What the board shows, worked out once for all nine.
pub(super) struct BigBoard {
    theme: Theme,
    geometry: Geometry,
    position: Position,
    /// Where the next mark goes without further ado.
    active: Squares,
    /// Where the move under the cursor would send.
    sent_to: Option<Square>,
    winning: Squares,
    last: Option<Effect>,
    /// The position before a wipe, while its marks linger.
    lingering: Option<Position>,
    cursor: Option<Move>,
    hint: Option<Move>,
}

impl BigBoard {
    pub(super) fn new(app: &App, theme: Theme, geometry: Geometry) -> Self {
        let position = app.session.position();
        let active = match (&app.mode, app.pick, position.required()) {
            _ if app.session.is_over() => Squares::NONE,
            (Mode::Ask(Question::Claim(board)), ..) => (*board).into(),
            (_, Pick::Board(board), _) | (_, Pick::Nothing, Some(board)) => board.into(),
            _ => position.playable_boards() | position.claimable_boards(),
        };
        let sent_to = app.pointed_move().and_then(|mv| match position.effect(mv).next {
            Next::Board(board) => Some(board),
            _ => None,
        });
        let lines = position.outcome().into_iter().flat_map(|outcome| outcome.lines());
        let last = app.session.last_move();
        let wipe = last.filter(|(_, effect)| effect.event == Some(BoardEvent::Wiped));
        Self {
            theme,
            geometry,
            position,
            active,
            sent_to,
            winning: lines.flat_map(|(_, line)| line).collect(),
            last: last.map(|(_, effect)| effect),
            lingering: wipe.filter(|_| app.in_flourish()).map(|(before, _)| before),
            cursor: app.pointed_move().or(app.cursor),
            hint: if let Thought::Hint(mv) = app.thought { Some(mv) } else { None },
        }
    }

    pub(super) fn draw(&self, buffer: &mut Buffer, whole: Rect, targets: &mut Targets) {
        for board in Square::ALL {
            let area = self.geometry.board(whole, board);
            let open = self.position.grid().open().contains(board);
            let closed_by = self.position.owner(board).filter(|_| !open);
            if self.geometry.is_framed() {
                self.frame(board).render(area, buffer);
            } else if let Some(owner) = self.position.owner(board).filter(|_| open) {
                let style = self.theme.player(owner).reversed();
                buffer.set_string(area.right() - 1, area.y + 1, owner.to_string(), style);
            }
            match closed_by {
                Some(owner) if self.geometry.is_ruled() => {
                    draw_board_mark(
                        buffer,
                        self.geometry.inside(area),
                        owner,
                        self.theme.player(owner),
                    );
                }
                None if self.geometry.is_ruled() => self.draw_rules(buffer, area),
                _ => {}
            }
            for cell in Square::ALL {
                let place = self.geometry.cell(area, cell);
                self.draw_cell(buffer, place, board, cell, closed_by);
                targets.push((place, Target::Cell(Move::new(board, cell))));
            }
        }
    }

    fn frame(&self, board: Square) -> Block<'static> {
        let (theme, turn) = (self.theme, self.position.turn());
        let state = self.position.board(board);
        let owner = self.position.owner(board);
        let (border, style) = if self.winning.contains(board) {
            (BorderType::Double, owner.map_or(Style::new(), |it| theme.player(it)).bold())
        } else if self.sent_to == Some(board) {
            (BorderType::Double, theme.player(!turn))
        } else if self.active.contains(board) {
            (BorderType::Thick, theme.player(turn))
        } else {
            (BorderType::Rounded, owner.map_or(theme.faint(), |it| theme.player(it)))
        };
        let wiped =
            self.last.is_some_and(|it| it.mv.board == board && it.event == Some(BoardEvent::Wiped));
        let label = match state {
            BoardState::Owned(owner) if self.winning.contains(board) => {
                Line::styled(format!(" ★ {owner} ★ "), theme.player(owner).bold())
            }
            BoardState::Owned(owner) => {
                Line::styled(format!(" {owner} "), theme.player(owner).bold())
            }
            BoardState::Shared => Line::from_iter([
                Span::styled(" X", theme.player(Player::X).bold()),
                " + ".into(),
                Span::styled("O ", theme.player(Player::O).bold()),
            ]),
            BoardState::Claimable if self.active.contains(board) => {
                Line::styled(" claim ", theme.player(turn).bold().reversed())
            }
            BoardState::Claimable | BoardState::Tied => Line::raw(" tied "),
            BoardState::Undecided if wiped => Line::styled(" wiped ", theme.alert()),
            BoardState::Undecided => Line::default(),
        };
        let next =
            if self.sent_to == Some(board) { format!(" {} next ", !turn) } else { String::new() };
        Block::bordered()
            .border_type(border)
            .border_style(style)
            .title_top(board.to_string())
            .title_top(Line::from(next).right_aligned())
            .title_bottom(label.centered())
    }

    /// The lines between the cells of a small board.
    fn draw_rules(&self, buffer: &mut Buffer, board: Rect) {
        let centre = self.geometry.cell(board, Square::Centre);
        for place in self.geometry.inside(board).positions() {
            let upright = place.x + 1 == centre.left() || place.x == centre.right();
            let level = place.y + 1 == centre.top() || place.y == centre.bottom();
            let symbol = match (upright, level) {
                (true, true) => '┼',
                (true, false) => '│',
                (false, true) => '─',
                (false, false) => continue,
            };
            buffer[place].set_char(symbol).set_style(self.theme.faint().dim());
        }
    }

    fn draw_cell(
        &self,
        buffer: &mut Buffer,
        area: Rect,
        board: Square,
        cell: Square,
        closed_by: Option<Player>,
    ) {
        let (theme, mv) = (self.theme, Move::new(board, cell));
        let middle = (area.x + (area.width - 1) / 2, area.y + area.height / 2);
        let is_last = self.last.is_some_and(|last| last.mv == mv);
        let mut put = |symbol: &str, style: Style| {
            let under = &mut buffer[middle];
            // A cell under the stroke of a big mark is cut out of it.
            let on_stroke = under.symbol() != " ";
            under.set_symbol(symbol).set_style(if on_stroke {
                Style::new().reversed()
            } else {
                style
            });
        };
        let lingering = self.lingering.filter(|_| self.last.is_some_and(|it| it.mv.board == board));
        match (self.position.mark(board, cell), closed_by) {
            // With no room for a big mark, the owner's letter fills the board.
            (_, Some(owner)) if !self.geometry.is_framed() => {
                put(&owner.to_string(), theme.player(owner).bold())
            }
            (Some(player), _) if !self.position.grid().open().contains(board) => {
                let style = closed_by.filter(|_| !self.geometry.is_ruled());
                put(
                    &player.to_string().to_lowercase(),
                    style.map_or(theme.faint(), |it| theme.player(it)),
                );
            }
            (Some(player), _) if self.geometry == Geometry::Large => {
                for (row, text) in area.rows().zip(cell_mark(player)) {
                    buffer.set_string(row.x, row.y, text, theme.player(player));
                }
            }
            (Some(player), _) => put(&player.to_string(), theme.player(player).bold()),
            (None, _) if self.hint == Some(mv) => put("★", theme.hint()),
            (None, _) if let Some(before) = lingering => {
                let player = before.mark(board, cell).unwrap_or(before.turn());
                put(&player.to_string(), theme.alert().crossed_out());
            }
            (None, _) if self.active.contains(board) => {
                put("•", theme.player(self.position.turn()))
            }
            (None, None) if !self.geometry.is_ruled() => put("·", theme.faint()),
            (None, _) => {}
        }
        if is_last && area.width > 2 {
            let reach = if self.geometry == Geometry::Large && closed_by.is_none() { 3 } else { 1 };
            for (x, bracket) in [(middle.0 - reach, '['), (middle.0 + reach, ']')] {
                if buffer[(x, middle.1)].symbol() == " " {
                    buffer[(x, middle.1)].set_char(bracket).set_style(Style::reset().bold());
                }
            }
        } else if is_last {
            buffer[middle].set_style(Style::new().underlined());
        }
        if self.cursor == Some(mv) {
            for place in area.positions() {
                let colour = if self.active.contains(board) {
                    theme.player(self.position.turn())
                } else {
                    theme.faint()
                };
                buffer[place].set_style(colour).modifier.toggle(Modifier::REVERSED);
            }
        }
    }
}
