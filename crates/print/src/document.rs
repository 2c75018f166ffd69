//! Pages, paper, and the HTML around them.

use std::str::FromStr;

use ninefold_rules::excerpt;

use crate::BadChoice;

/// A size of paper, upright.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    /// 210 × 297 mm.
    #[default]
    A4,
    /// 8½ × 11 inches.
    Letter,
}

impl FromStr for Paper {
    type Err = BadChoice;

    fn from_str(text: &str) -> Result<Self, BadChoice> {
        match text.trim().to_ascii_lowercase().as_str() {
            "a4" => Ok(Self::A4),
            "letter" => Ok(Self::Letter),
            _ => Err(BadChoice::Paper(excerpt(text))),
        }
    }
}

/// Pages that fit either [`Paper`].
#[derive(Clone, Debug)]
pub struct Document {
    /// As HTML.
    title: String,
    pages: Vec<String>,
}

impl Document {
    pub(crate) fn new(title: &str) -> Self {
        Self { title: escape(title), pages: Vec::new() }
    }

    /// Adds a page. Both parts are HTML; `note` goes in its foot.
    pub(crate) fn page(mut self, body: &str, note: &str) -> Self {
        let foot = format!("<footer><span>Ninefold</span><span>{note}</span></footer>");
        self.pages.push(format!("<section class=\"page\">\n{body}\n{foot}\n</section>\n"));
        self
    }

    /// These pages, and then those of `other`.
    #[must_use]
    pub fn followed_by(mut self, other: Self) -> Self {
        self.pages.extend(other.pages);
        self
    }

    /// The whole file.
    pub fn html(&self, paper: Paper) -> String {
        let (size, width, height) = match paper {
            Paper::A4 => ("A4", 210.0, 297.0),
            Paper::Letter => ("letter", 215.9, 279.4),
        };
        format!(
            "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=850\">\n<title>{title}</title>\n<style>\n\
             @page {{ size: {size}; }}\n:root {{ --width: {width}mm; --height: {height}mm; }}\n\
             {styles}</style>\n</head>\n<body>\n<main>\n\
             <p class=\"advice\">Choose Print in your browser, for paper or for a PDF.</p>\n\
             {pages}</main>\n</body>\n</html>\n",
            title = self.title,
            styles = include_str!("sheets.css"),
            pages = self.pages.concat(),
        )
    }
}

/// `text` as HTML, for an element or a quoted attribute.
pub(crate) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// A label and a line to write on.
pub(crate) fn blank(label: &str) -> String {
    format!("<span class=\"blank\">{label}</span>")
}

/// How moves are written.
pub(crate) fn notation_key() -> String {
    let squares: String = (1..=9).map(|number| format!("<i>{number}</i>")).collect();
    format!(
        "<div class=\"key\"><span>{squares}</span><p>Write a move as its board, then its cell: \
         <b>53</b> is the centre board, top right cell.</p></div>"
    )
}
