//! Collects a run's latencies and errors from many tasks, in memory that does not grow with the number of requests.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use hdrhistogram::Histogram;
use tokio::time::Instant;

use crate::report::{Latency, Line, NamedLatency, Plot, Report};

/// Errors past this many kinds are counted together.
const KINDS_OF_ERROR: usize = 20;

#[derive(Clone)]
pub struct Meter {
    start: Instant,
    readings: Arc<Mutex<Readings>>,
}

#[derive(Default)]
struct Readings {
    series: BTreeMap<&'static str, Series>,
    errors: BTreeMap<String, u64>,
    unsent: u64,
}

/// In microseconds.
struct Series {
    whole: Histogram<u64>,
    this_second: Histogram<u64>,
    earlier_seconds: Vec<Latency>,
}

impl Default for Meter {
    fn default() -> Self {
        Self { start: Instant::now(), readings: Arc::default() }
    }
}

impl Meter {
    /// Notes that something which was due at `due` has just happened.
    pub fn record(&self, what: &'static str, due: Instant) {
        let (micros, second) = (due.elapsed().as_micros() as u64, self.start.elapsed().as_secs() as usize);
        let mut readings = self.readings();
        let series = readings.series.entry(what).or_insert_with(|| Series {
            whole: histogram(),
            this_second: histogram(),
            earlier_seconds: Vec::new(),
        });
        while series.earlier_seconds.len() < second {
            series.earlier_seconds.push(summary(&series.this_second));
            series.this_second.reset();
        }
        series.whole.saturating_record(micros);
        series.this_second.saturating_record(micros);
    }

    /// Counts an error, and passes anything else on.
    pub fn check<T>(&self, outcome: anyhow::Result<T>) -> Option<T> {
        let error = match outcome {
            Ok(value) => return Some(value),
            Err(error) => format!("{error:#}"),
        };
        let errors = &mut self.readings().errors;
        let listed = errors.len() < KINDS_OF_ERROR || errors.contains_key(&error);
        *errors.entry(if listed { error } else { "others".to_owned() }).or_default() += 1;
        None
    }

    /// Counts requests that were due, and still waiting their turn when the run ended.
    pub fn fell_behind(&self, unsent: u64) {
        self.readings().unsent += unsent;
    }

    pub fn latency(&self, what: &str) -> Latency {
        self.readings().series.get(what).map(|series| summary(&series.whole)).unwrap_or_default()
    }

    /// Adds everything to a report, with `suffix` after each name.
    pub fn add_to(&self, report: &mut Report, suffix: &str) {
        self.add_errors_to(report);
        let readings = self.readings();
        for (what, series) in &readings.series {
            let name = format!("{what}{suffix}");
            report.latencies.push(NamedLatency { name: name.clone(), latency: summary(&series.whole) });
            let percentiles = (1..=100).map(|at| [at.into(), millis(series.whole.value_at_percentile(at.into()))]);
            report.plots.push(Plot::new(&name, "percentile", "ms", vec![Line::new("latency", percentiles)]));
            if series.earlier_seconds.len() > 1 {
                report.plots.extend(over_time(&name, &series.earlier_seconds));
            }
        }
        if readings.unsent > 0 {
            report.figure(format!("due but never sent{suffix}"), readings.unsent as f64, "");
        }
    }

    /// For a warm-up, whose times do not count.
    pub fn add_errors_to(&self, report: &mut Report) {
        for (error, count) in &self.readings().errors {
            *report.errors.entry(error.clone()).or_default() += count;
        }
    }

    fn readings(&self) -> MutexGuard<'_, Readings> {
        self.readings.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn over_time(name: &str, seconds: &[Latency]) -> [Plot; 2] {
    let numbered = || (1..).map(f64::from).zip(seconds);
    let line = |label, read: fn(&Latency) -> f64| {
        Line::new(label, numbered().filter(|(_, second)| second.count > 0).map(|(at, second)| [at, read(second)]))
    };
    let latencies = vec![line("p50", |it| it.p50), line("p99", |it| it.p99), line("max", |it| it.max)];
    let counts = Line::new("finished", numbered().map(|(at, second)| [at, second.count as f64]));
    [Plot::new(name, "seconds", "ms", latencies), Plot::new(name, "seconds", "per second", vec![counts])]
}

fn histogram() -> Histogram<u64> {
    Histogram::new_with_max(86_400_000_000, 3).expect("a day to three digits is a valid range")
}

fn millis(micros: u64) -> f64 {
    micros as f64 / 1000.0
}

fn summary(histogram: &Histogram<u64>) -> Latency {
    let [p50, p90, p99, max] = [0.5, 0.9, 0.99, 1.0].map(|quantile| millis(histogram.value_at_quantile(quantile)));
    Latency { count: histogram.len(), p50, p90, p99, max }
}
