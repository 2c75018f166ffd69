//! The rules on one page, with pictures from a game that is played by them.

use ninefold_rules::{
    BoardEvent, Effect, Game, GameKind, Move, Next, Position, Roll, RuleSet, Square,
};
use ninefold_words::{Sentence, Worded, sentence};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::boards::name_lines;
use crate::diagram::{Extras, diagram};
use crate::document::{Document, Press};

/// How many games are played to find a short one that shows each rule.
const SAMPLES: usize = 100;

/// One page: the rules in words, a game in pictures, and a board to try them on.
pub fn rule_sheet(rules: RuleSet) -> Document {
    Press::default().rule_sheet(rules)
}

impl Press {
    /// See [`rule_sheet`].
    pub fn rule_sheet(self, rules: RuleSet) -> Document {
        let differences = rules.different_sentences();
        let items = sentences(rules).into_iter().map(|sentence| {
            let tag = if differences.contains(&sentence) { "b" } else { "span" };
            format!("<li><{tag}>{}</{tag}></li>\n", self.text(&sentence))
        });
        let mut lead = sentence!("sheet-rules-lead");
        if !differences.is_empty() {
            lead = lead.then(sentence!("sheet-house-rules-html"));
        }
        let examples = moments(rules).into_iter().map(|moment| self.example(moment));
        let body = format!(
            "<header class=\"row\"><h1>{title}</h1><h2>{name}</h2></header>\n<p>{lead}</p>\n\
             <ol class=\"rules\">\n{items}</ol>\n<div class=\"examples\">\n{examples}</div>\n\
             <div class=\"practice\"><aside><h2>{practice}</h2>{names}{key}</aside>\
             <div class=\"figures\"><div><figure>{board}</figure></div></div></div>",
            title = self.text(&GameKind::Ultimate.sentence()),
            name = self.text(&rules.title_sentence()),
            lead = self.markup(&lead),
            items = items.collect::<String>(),
            examples = examples.collect::<String>(),
            practice = self.text(&sentence!("sheet-your-turn")),
            names = name_lines(rules),
            key = self.notation_key(),
            board = self.blank_board(rules),
        );
        self.document(&sentence!("sheet-rules-title")).page(&body, &self.rules_note(rules))
    }

    fn example(self, (before, effect): Moment) -> String {
        let (after, player) = (before.after(effect.mv), effect.player);
        let caption = self.text(&match (after.outcome(), before.rolled()) {
            (Some(outcome), _) => outcome.sentence(),
            (None, Some(roll)) => sentence!("sheet-rolls", player, roll).then(effect.sentence()),
            (None, None) => effect.sentence(),
        });
        let last = after.result().is_none().then_some(effect.mv);
        let extras = Extras { choices: true, last, ..Extras::default() };
        let picture = diagram(&after, extras, &caption);
        format!("<figure>{picture}<figcaption>{caption}</figcaption></figure>\n")
    }
}

/// The rule set's own sentences, with what they take for granted.
fn sentences(rules: RuleSet) -> Vec<Sentence> {
    let mut all = rules.sentences();
    all.insert(1 + usize::from(rules.free_moves() > 0), sentence!("sheet-small-boards"));
    let has_dice = Position::start(rules).has_dice();
    all.insert(
        0,
        if has_dice { sentence!("sheet-opening-dice") } else { sentence!("sheet-opening") },
    );
    all
}

/// A move, with the position before it.
type Moment = (Position, Effect);

/// The first move, the first board won, a later free choice and the end, as far as `rules` have them.
fn moments(rules: RuleSet) -> Vec<Moment> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let games = (0..SAMPLES).map(|_| {
        let game = sample_game(rules, &mut random);
        let won = game.iter().position(|(_, it)| matches!(it.event, Some(BoardEvent::Won(_))));
        let is_freed = |(before, it): &Moment| {
            before.required().is_some() && it.event.is_none() && it.next == Next::Anywhere
        };
        let mut shown: Vec<_> =
            [Some(0), won, game.iter().position(is_freed)].into_iter().flatten().collect();
        shown.push(game.len() - 1);
        shown.sort_unstable();
        shown.dedup();
        let (before, last) = game[game.len() - 1];
        let drawn = before.after(last.mv).outcome().is_none_or(|it| it.winner.is_none());
        let flaws = (drawn, usize::MAX - shown.len(), game.len());
        (flaws, shown.into_iter().map(|index| game[index]).collect())
    });
    games.min_by_key(|(flaws, _)| *flaws).map(|(_, moments)| moments).unwrap_or_default()
}

/// A game between players who take any board that they can, and spend no free moves.
fn sample_game(rules: RuleSet, random: &mut impl Rng) -> Vec<Moment> {
    let mut position = Position::start(rules);
    let mut game = Vec::new();
    while position.result().is_none() {
        if position.awaits_roll() {
            let opening = game.is_empty().then(|| Roll::naming(Square::Centre));
            position.roll_unchecked(opening.unwrap_or_else(|| Roll::random(random)));
        }
        let appeal = |effect: &Effect| {
            let opens = game.is_empty() && effect.mv == Move::new(Square::Centre, Square::TopRight);
            let takes = effect.event.and_then(BoardEvent::owner) == Some(effect.player);
            (!effect.costs_free_move, opens || takes, random.next_u32())
        };
        let effect = position.moves().map(|mv| position.effect(mv)).max_by_key(appeal);
        let effect = effect.expect("an unfinished game has a move");
        game.push((position, effect));
        position.play_unchecked(effect.mv);
    }
    game
}
