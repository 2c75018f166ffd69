//! Lesson plans: a page for the teacher, a worksheet, and its answers.
//!
//! Each plan's file has its content, and the tests that hold the English of it to the rules.

mod proof;
mod reasoning;
mod symmetry;

use std::str::FromStr;

use ninefold_rules::{Game, Move, Position, RuleSet, excerpt};
use ninefold_words::{Sentence, sentence};

use crate::BadChoice;
use crate::diagram::{Extras, diagram};
use crate::document::{Document, Press, blank};

/// A lesson of 45 minutes that uses the game for mathematics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LessonPlan {
    /// Conditional reasoning.
    Reasoning,
    /// Symmetry and counting.
    Symmetry,
    /// Proof, through the Orlin gambit.
    Proof,
}

impl LessonPlan {
    /// All of them, for the youngest pupils first.
    pub const ALL: [Self; 3] = [Self::Reasoning, Self::Symmetry, Self::Proof];

    fn content(self) -> Content {
        match self {
            Self::Reasoning => reasoning::content(),
            Self::Symmetry => symmetry::content(),
            Self::Proof => proof::content(),
        }
    }
}

impl FromStr for LessonPlan {
    type Err = BadChoice;

    fn from_str(text: &str) -> Result<Self, BadChoice> {
        match text.trim().to_ascii_lowercase().as_str() {
            "reasoning" => Ok(Self::Reasoning),
            "symmetry" => Ok(Self::Symmetry),
            "proof" => Ok(Self::Proof),
            _ => Err(BadChoice::LessonPlan(excerpt(text))),
        }
    }
}

struct Content {
    title: Sentence,
    aim: Sentence,
    needs: Sentence,
    /// Opening, play, explanation, worksheet and close: its minutes, what to do and what to say.
    phases: [(u8, Sentence, Sentence); 5],
    figures: [Figure; 3],
    /// The same figures as the answers show them.
    solved: [Figure; 3],
    /// A question, how many lines its answer is given, and the answer.
    questions: Vec<(Sentence, u8, Sentence)>,
}

struct Figure {
    position: Position,
    /// Whether to frame the boards in which the player to move may play.
    choices: bool,
    labels: Vec<(Move, String)>,
    caption: Sentence,
}

impl Figure {
    /// The marks after `moves`, and nothing else.
    fn plain(moves: &str, caption: Sentence) -> Self {
        Self { choices: false, ..Self::after(RuleSet::default(), moves, caption) }
    }

    /// The position after `moves`, with the boards to play in.
    fn after(rules: RuleSet, moves: &str, caption: Sentence) -> Self {
        Self { position: play(rules, moves), choices: true, labels: Vec::new(), caption }
    }
}

fn mv(text: &str) -> Move {
    text.parse().expect("a plan has only moves")
}

fn play(rules: RuleSet, moves: &str) -> Position {
    let mut position = Position::start(rules);
    for text in moves.split_whitespace() {
        position.try_play(mv(text)).expect("a plan has only legal moves");
    }
    position
}

impl Press {
    /// Three pages: the teacher's plan, a worksheet to copy, and the answers.
    pub fn lesson_plan(self, plan: LessonPlan) -> Document {
        let content = plan.content();
        let pages = [self.teachers_page(&content), self.pupils_page(&content), self.key(&content)];
        (1..).zip(&pages).fold(self.document(&content.title), |document, (page, body)| {
            document.page(body, &self.text(&sentence!("plan-page", page, pages = pages.len())))
        })
    }

    fn teachers_page(self, content: &Content) -> String {
        let names = [
            sentence!("plan-open"),
            sentence!("plan-play"),
            sentence!("plan-explain"),
            sentence!("plan-work"),
            sentence!("plan-close"),
        ];
        let mut rows = vec![
            self.row(&sentence!("plan-aim"), "", &self.text(&content.aim)),
            self.row(&sentence!("plan-needs"), "", &self.text(&content.needs)),
            self.row(&sentence!("plan-game"), "", &self.text(&sentence!("plan-rules"))),
        ];
        let mut from = 0;
        for (name, (minutes, task, words)) in names.iter().zip(&content.phases) {
            let time = self.text(&sentence!("plan-minutes", from, to = from + minutes));
            let say = self.text(&sentence!("plan-say", words));
            rows.push(self.row(name, &time, &format!("{}<b>{say}</b>", self.text(task))));
            from += minutes;
        }
        format!(
            "<header class=\"row\"><h1>{}</h1><h2>{}</h2></header>\n<dl class=\"plan\">\n{}</dl>\n{}",
            self.text(&content.title),
            self.text(&sentence!("plan-for-teacher", minutes = from)),
            rows.concat(),
            self.notation_key(),
        )
    }

    fn row(self, name: &Sentence, time: &str, html: &str) -> String {
        format!("<div><dt>{}<small>{time}</small></dt><dd>{html}</dd></div>\n", self.text(name))
    }

    fn pupils_page(self, content: &Content) -> String {
        let questions = content.questions.iter().map(|(question, lines, _)| {
            format!("<li>{}{}</li>\n", self.text(question), "<i></i>".repeat((*lines).into()))
        });
        format!(
            "<header class=\"row\"><h1>{}</h1>{}</header>\n{}{}\n<ol class=\"questions\">\n{}</ol>",
            self.text(&content.title),
            blank(&self.text(&sentence!("plan-name"))),
            self.figures(&content.figures),
            self.notation_key(),
            questions.collect::<String>(),
        )
    }

    fn key(self, content: &Content) -> String {
        let answers = content.questions.iter().map(|(question, _, answer)| {
            format!("<li><small>{}</small>{}</li>\n", self.text(question), self.text(answer))
        });
        format!(
            "<header class=\"row\"><h1>{}</h1><h2>{}</h2></header>\n{}<ol class=\"questions\">\n{}</ol>",
            self.text(&content.title),
            self.text(&sentence!("plan-answers")),
            self.figures(&content.solved),
            answers.collect::<String>(),
        )
    }

    fn figures(self, figures: &[Figure]) -> String {
        let drawn = (1..).zip(figures).map(|(number, figure)| {
            let Figure { position, choices, labels, caption } = figure;
            let caption = self.text(&sentence!("plan-figure", number, caption));
            let extras = Extras { choices: *choices, labels, ..Extras::default() };
            let picture = diagram(position, extras, &caption);
            format!("<figure>{picture}<figcaption>{caption}</figcaption></figure>\n")
        });
        format!("<div class=\"examples plan-figures\">\n{}</div>\n", drawn.collect::<String>())
    }
}

#[cfg(test)]
mod checks {
    use std::fmt::Display;

    use super::*;

    /// Asserts that the answer to question `number` says `claim`.
    #[track_caller]
    pub(super) fn answers(plan: LessonPlan, number: usize, claim: &str) {
        says(&plan.content().questions[number - 1].2, claim);
    }

    #[track_caller]
    pub(super) fn says(sentence: &Sentence, claim: &str) {
        assert!(sentence.to_string().contains(claim), "no “{claim}” in “{sentence}”");
    }

    /// In order, as a sentence lists them: `1, 2 and 3`.
    pub(super) fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
        let mut items: Vec<_> = items.into_iter().map(|it| it.to_string()).collect();
        items.sort();
        let last = items.pop().unwrap();
        format!("{} and {last}", items.join(", "))
    }

    #[test]
    fn each_lesson_takes_45_minutes() {
        for plan in LessonPlan::ALL {
            assert_eq!(plan.content().phases.iter().map(|phase| phase.0).sum::<u8>(), 45);
        }
    }
}
