//! Reports as one web page that needs no other file: the same tables, and the plots as SVG.

use super::{Plot, Report, number};

/// The plotting area inside each picture.
const LEFT: f64 = 52.0;
const TOP: f64 = 10.0;
const WIDTH: f64 = 330.0;
const HEIGHT: f64 = 170.0;

pub fn html(reports: &[Report]) -> String {
    let (style, sections) = (include_str!("page.css"), reports.iter().map(section).collect::<String>());
    format!(
        r#"<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Parlour load report</title><style>{style}</style><main><h1>Parlour load report</h1>{sections}</main></html>"#
    )
}

fn section(report: &Report) -> String {
    let tables: String = report.tables().map(|rows| table(&rows)).collect();
    let plots: String = report.plots.iter().map(plot).collect();
    let (name, load) = (escape(&report.name), escape(&report.load));
    format!("<section><h2>{name}</h2><p>{load}</p>{tables}<div class=\"plots\">{plots}</div></section>\n")
}

fn table(rows: &[Vec<String>]) -> String {
    let row = |(index, cells): (usize, &Vec<String>)| {
        let tag = if index == 0 { "th" } else { "td" };
        format!("<tr>{}</tr>", cells.iter().map(|cell| format!("<{tag}>{}</{tag}>", escape(cell))).collect::<String>())
    };
    format!(r#"<div class="table"><table>{}</table></div>"#, rows.iter().enumerate().map(row).collect::<String>())
}

fn plot(plot: &Plot) -> String {
    let highest =
        |axis: usize| plot.lines.iter().flat_map(|line| &line.points).map(|point| point[axis]).fold(0.0, f64::max);
    let (across, up) = (ticks(highest(0)), ticks(highest(1)));
    let x = |value: f64| LEFT + WIDTH * value / across[across.len() - 1];
    let y = |value: f64| TOP + HEIGHT * (1.0 - value / up[up.len() - 1]);

    let mut svg = String::new();
    for &tick in &up {
        let (at, label, end) = (y(tick), number(tick), LEFT - 6.0);
        svg += &format!(r#"<path class="grid" d="M{LEFT} {at:.1}h{WIDTH}"/>"#);
        svg += &format!(r#"<text x="{end}" y="{at:.1}" dy="4" text-anchor="end">{label}</text>"#);
    }
    let below = |at: f64, by: f64, label: &str| {
        format!(r#"<text x="{at:.1}" y="{}" text-anchor="middle">{label}</text>"#, TOP + HEIGHT + by)
    };
    svg.extend(across.iter().map(|&tick| below(x(tick), 16.0, &number(tick))));
    svg += &below(LEFT + WIDTH / 2.0, 34.0, plot.x);
    let mut legend = String::new();
    for (index, line) in plot.lines.iter().enumerate() {
        let points: String =
            line.points.iter().map(|point| format!("{:.1},{:.1} ", x(point[0]), y(point[1]))).collect();
        svg += &format!(r#"<polyline class="line{index}" points="{points}"/>"#);
        legend += &format!(r#" <span class="line{index}">{}</span>"#, line.label);
    }
    let title = escape(&format!("{} ({})", plot.title, plot.y));
    format!(
        r#"<figure><figcaption>{title}{legend}</figcaption><svg viewBox="0 0 400 222" role="img" aria-label="{title}">{svg}</svg></figure>"#
    )
}

/// Round numbers from 0 to at least `highest`.
fn ticks(highest: f64) -> Vec<f64> {
    let least = highest.max(0.05) / 5.0;
    let power = 10_f64.powf(least.log10().floor());
    let step = [1.0, 2.0, 5.0].into_iter().find(|times| times * power >= least).unwrap_or(10.0) * power;
    (0..=((highest / step).ceil() as u32).max(1)).map(|tick| f64::from(tick) * step).collect()
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
