//! What a run found, and its form as a table. Its JSON is these types as they are.

mod html;

use std::{collections::BTreeMap, fmt};

use parlour_protocol::text::is_control;
use serde::Serialize;

pub use html::html;

#[derive(Default, Serialize)]
pub struct Report {
    pub name: String,
    /// What the load was, in a sentence.
    pub load: String,
    pub figures: Vec<Figure>,
    pub latencies: Vec<NamedLatency>,
    /// What came back wrong, and how often.
    pub errors: BTreeMap<String, u64>,
    pub plots: Vec<Plot>,
}

#[derive(Serialize)]
pub struct Figure {
    name: String,
    value: f64,
    unit: &'static str,
    target: Option<Target>,
}

#[derive(Serialize)]
struct Target {
    bound: &'static str,
    value: f64,
    met: bool,
}

/// In milliseconds.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Latency {
    pub count: u64,
    pub p50: f64,
    pub p90: f64,
    pub p99: f64,
    pub max: f64,
}

#[derive(Serialize)]
pub struct NamedLatency {
    pub name: String,
    #[serde(flatten)]
    pub latency: Latency,
}

#[derive(Serialize)]
pub struct Plot {
    title: String,
    x: &'static str,
    y: &'static str,
    lines: Vec<Line>,
}

#[derive(Serialize)]
pub struct Line {
    label: &'static str,
    points: Vec<[f64; 2]>,
}

impl Plot {
    pub fn new(title: &str, x: &'static str, y: &'static str, lines: Vec<Line>) -> Self {
        Self { title: title.to_owned(), x, y, lines }
    }
}

impl Line {
    pub fn new(label: &'static str, points: impl IntoIterator<Item = [f64; 2]>) -> Self {
        Self { label, points: points.into_iter().collect() }
    }
}

impl Figure {
    pub fn at_most(&mut self, value: f64) {
        self.target = Some(Target { bound: "at most", value, met: self.value <= value });
    }

    pub fn at_least(&mut self, value: f64) {
        self.target = Some(Target { bound: "at least", value, met: self.value >= value });
    }

    fn cells(&self) -> Vec<String> {
        let quantity = |value| format!("{} {}", number(value), self.unit).trim_end().to_owned();
        let (target, verdict) = match &self.target {
            Some(it) => (format!("{} {}", it.bound, quantity(it.value)), if it.met { "met" } else { "MISSED" }),
            None => (String::new(), ""),
        };
        vec![self.name.clone(), quantity(self.value), target, verdict.to_owned()]
    }
}

impl Report {
    pub fn new(name: &str, load: String) -> Self {
        Self { name: name.to_owned(), load, ..Self::default() }
    }

    pub fn figure(&mut self, name: impl Into<String>, value: f64, unit: &'static str) -> &mut Figure {
        self.figures.push_mut(Figure { name: name.into(), value, unit, target: None })
    }

    /// Adds what something costs in two cases, and the second divided by the first.
    pub fn compare(&mut self, what: &str, unit: &'static str, cases: &[(impl fmt::Display, f64)]) -> &mut Figure {
        for (case, value) in cases {
            self.figure(format!("{what}, {case}"), *value, unit);
        }
        self.figure(format!("{what}, ratio"), cases[1].1 / cases[0].1, "×")
    }

    /// The tables that have any rows, each with its headings first.
    fn tables(&self) -> impl Iterator<Item = Vec<Vec<String>>> {
        let table = |headings: &[&str], rows: Vec<Vec<String>>| {
            let headings = headings.iter().map(ToString::to_string).collect();
            (!rows.is_empty()).then(|| [vec![headings], rows].concat())
        };
        let latencies = self.latencies.iter().map(|NamedLatency { name, latency: it }| {
            let numbers = [it.count as f64, it.p50, it.p90, it.p99, it.max].map(number);
            [name.clone()].into_iter().chain(numbers).collect()
        });
        // An error quotes the server, which is not to be trusted with a terminal.
        let errors = self.errors.iter().map(|(error, count)| vec![error.replace(is_control, " "), count.to_string()]);
        let targets = if self.figures.iter().any(|figure| figure.target.is_some()) { "target" } else { "" };
        [
            table(&["figure", "value", targets, ""], self.figures.iter().map(Figure::cells).collect()),
            table(&["latency in ms", "count", "p50", "p90", "p99", "max"], latencies.collect()),
            table(&["error", "count"], errors.collect()),
        ]
        .into_iter()
        .flatten()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}: {}", self.name, self.load)?;
        for table in self.tables() {
            let width = |column: usize| table.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
            writeln!(f)?;
            for row in &table {
                let cells = row.iter().enumerate().map(|(column, cell)| match column {
                    0 => format!("  {cell:<0$}", width(0)),
                    _ => format!("  {cell:>0$}", width(column)),
                });
                writeln!(f, "{}", cells.collect::<String>().trim_end())?;
            }
        }
        Ok(())
    }
}

/// Whole numbers as they are, and others to about three digits.
fn number(value: f64) -> String {
    let decimals = match value.abs() {
        size if size >= 100.0 || size.fract() == 0.0 => 0,
        10.0.. => 1,
        _ => 2,
    };
    format!("{value:.decimals$}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_is_judged_against_its_target_and_one_that_is_not_a_number_misses() {
        let mut report = Report::new("test", String::new());
        report.compare("a", "µs", &[("few", 10.0), ("many", 15.0)]).at_most(2.0);
        report.compare("b", "µs", &[("few", 10.0), ("many", 25.0)]).at_most(2.0);
        report.compare("c", "µs", &[("few", 0.0), ("many", 0.0)]).at_most(2.0);
        let verdicts: Vec<_> = report.figures.iter().filter_map(|figure| Some(figure.target.as_ref()?.met)).collect();
        assert_eq!(verdicts, [true, false, false]);
        assert_eq!(report.to_string().matches("MISSED").count(), 2);
    }

    #[test]
    fn what_a_server_says_stays_text() {
        let mut report = Report::new("test", String::new());
        report.errors.insert("<script>\u{1b}[2J".to_owned(), 1);
        assert!(!report.to_string().contains('\u{1b}'));
        assert!(html(&[report]).contains("&lt;script&gt;"));
    }
}
