//! The choices for a new game: who plays, and by which rules.

use ninefold_engine::Level;
use ninefold_rules::{BadRules, ByPlayer, Game, Player, RuleSet};

use super::Session;

/// A form with a row for X, for O, for the preset, and for each option.
pub(super) struct Setup {
    pub(super) row: usize,
    pub(super) levels: ByPlayer<Option<Level>>,
    /// For each option, the place of the chosen value. They need not go together.
    places: [usize; RuleSet::OPTIONS.len()],
}

pub(super) struct Row {
    pub(super) title: &'static str,
    pub(super) value: String,
    pub(super) meaning: &'static str,
}

const PRESET_ROW: usize = 2;
const ROWS: usize = PRESET_ROW + 1 + RuleSet::OPTIONS.len();

impl Setup {
    pub(super) fn new(session: &Session) -> Self {
        let levels = ByPlayer::from_fn(|player| session.side(player).level);
        Self { row: 0, levels, places: places(session.position().rules()) }
    }

    pub(super) fn rules(&self) -> Result<RuleSet, BadRules> {
        let chosen = RuleSet::OPTIONS.iter().zip(self.places);
        let items =
            chosen.map(|(option, at)| format!("{}={},", option.key, option.values[at].name));
        items.collect::<String>().parse()
    }

    /// Goes `down` the rows, and `along` the values of the row that it reaches.
    pub(super) fn step(&mut self, down: isize, along: isize) {
        self.row = cycle(self.row, down, ROWS);
        match self.row {
            _ if along == 0 => {}
            0..PRESET_ROW => {
                let level = &mut self.levels[Player::ALL[self.row]];
                let number =
                    cycle(level.map_or(0, Level::number).into(), along, Level::all().count() + 1);
                *level = Level::new(number as u8).ok();
            }
            PRESET_ROW => {
                let now = RuleSet::PRESETS.iter().position(|it| Ok(it.rules()) == self.rules());
                let next = now.map_or(0, |now| cycle(now, along, RuleSet::PRESETS.len()));
                self.places = places(RuleSet::PRESETS[next].rules());
            }
            row => {
                let option = row - PRESET_ROW - 1;
                let values = RuleSet::OPTIONS[option].values.len();
                self.places[option] = cycle(self.places[option], along, values);
            }
        }
    }

    pub(super) fn rows(&self) -> Vec<Row> {
        let player = |title, player| Row {
            title,
            value: self.levels[player]
                .map_or("A person".into(), |it| format!("Computer, level {it}")),
            meaning: "The computer plays from level 1, for a beginner, to level 8, its full strength.",
        };
        let preset = self.rules().ok().and_then(RuleSet::preset);
        let preset = Row {
            title: "Rules",
            value: preset.map_or("Your own", |preset| preset.title).to_owned(),
            meaning: preset.map_or("The options below, as you have set them.", |it| it.summary),
        };
        let options = RuleSet::OPTIONS.iter().zip(self.places).map(|(option, at)| Row {
            title: option.title,
            value: option.values[at].label.to_owned(),
            meaning: option.values[at].meaning,
        });
        [player("X", Player::X), player("O", Player::O), preset]
            .into_iter()
            .chain(options)
            .collect()
    }
}

fn places(rules: RuleSet) -> [usize; RuleSet::OPTIONS.len()] {
    rules
        .settings()
        .map(|(option, value)| option.values.iter().take_while(|&&it| it != value).count())
}

fn cycle(place: usize, by: isize, count: usize) -> usize {
    (place as isize + by).rem_euclid(count as isize) as usize
}
