//! Lines of coloured text. Everything shown is made of spans, and a span never holds a control character, so nothing
//! that a server or a player says can act on the terminal.

use parlour_protocol::text::is_control;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// The text with a visible stand-in for each character that a terminal would act on.
pub fn printable(text: &str) -> String {
    text.replace(is_control, "\u{fffd}")
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Plain,
    Strong,
    Faint,
    Gold,
    Silver,
    Good,
    Bad,
}

#[derive(Clone, Debug, Default)]
pub struct Line(Vec<(Tone, String)>);

impl Tone {
    pub fn line(self, text: impl AsRef<str>) -> Line {
        Line::default().and(self, text)
    }

    /// The text broken between words, into lines no wider than `columns`.
    pub fn paragraph(self, text: &str, columns: usize) -> Vec<Line> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ') {
            match lines.last_mut().filter(|line| line.width() + word.width() < columns) {
                Some(line) => line.extend([" ", word]),
                None => lines.push(word.to_owned()),
            }
        }
        lines.iter().map(|line| self.line(line)).collect()
    }
}

impl Line {
    pub fn and(mut self, tone: Tone, text: impl AsRef<str>) -> Self {
        self.0.push((tone, printable(text.as_ref())));
        self
    }

    pub fn spans(&self) -> impl Iterator<Item = (Tone, &str)> {
        self.0.iter().map(|(tone, text)| (*tone, text.as_str()))
    }

    pub fn width(&self) -> usize {
        self.spans().map(|(_, text)| text.width()).sum()
    }

    /// A line `columns` wide, with this one at its left, cut short if need be, and `right` at its right.
    pub fn spread(self, right: Self, columns: usize) -> Self {
        let left = self.clipped(columns.saturating_sub(right.width() + 1));
        let gap = " ".repeat(columns.saturating_sub(left.width() + right.width()));
        let mut line = left.and(Tone::Plain, gap);
        line.0.extend(right.0);
        line
    }

    pub fn centred(mut self, columns: usize) -> Self {
        self.0.insert(0, (Tone::Plain, " ".repeat(columns.saturating_sub(self.width()) / 2)));
        self
    }

    pub fn clipped(mut self, columns: usize) -> Self {
        let mut used = 0;
        for (_, text) in &mut self.0 {
            text.retain(|c| {
                used += c.width().unwrap_or_default();
                used <= columns
            });
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(line: &Line) -> String {
        line.spans().map(|(_, text)| text).collect()
    }

    #[test]
    fn control_characters_never_reach_a_span() {
        assert_eq!(shown(&Tone::Plain.line("a\u{1b}[2J\u{9b}\u{7}\r\u{202e}b")), "a�[2J����b");
    }

    #[test]
    fn columns_line_up_whatever_the_width_of_the_characters() {
        let row = |name| shown(&Tone::Plain.line(name).spread(Tone::Gold.line("$5"), 9));
        assert_eq!([row("ada"), row("山田"), row("山田太郎山田")], ["ada    $5", "山田   $5", "山田太 $5"]);
    }
}
