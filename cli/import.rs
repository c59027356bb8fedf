//! `parlour import`: prints what the importers' routes return, without a server.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, anyhow};
use clap::ValueEnum;
use parlour_import::Failure;
use parlour_protocol::{
    import::{DateOrder, Options, code},
    limits::IMPORT_BYTES,
};

use crate::local::say;

#[derive(clap::Args)]
pub struct Args {
    what: What,
    /// A CSV, TSV, xlsx or text file, or - for standard input
    file: PathBuf,
    /// The time zone of the file's times, such as Europe/London [default: UTC]
    #[arg(long, allow_hyphen_values = true)]
    zone: Option<String>,
    /// The name of the workbook's sheet to read
    #[arg(long)]
    sheet: Option<String>,
    /// The row that holds the headings, or 0 for none
    #[arg(long, value_name = "ROW")]
    heading_row: Option<u32>,
    /// Which column is which, by heading or number: name:Horse,odds:5
    #[arg(long, value_name = "ROLE:COLUMN,…")]
    columns: Option<String>,
    /// How to read a date such as 01/07/2015
    #[arg(long)]
    order: Option<Order>,
}

#[derive(Clone, ValueEnum)]
enum What {
    /// A sweepstake's field
    Runners,
    /// A tournament's fixtures and results, or its draw
    Matches,
}

#[derive(Clone, ValueEnum)]
#[value(rename_all = "snake_case")]
enum Order {
    DayFirst,
    MonthFirst,
}

pub fn run(Args { what, file, zone, sheet, heading_row, columns, order }: Args) -> anyhow::Result<()> {
    let bytes = read(&file).with_context(|| format!("cannot read {}", file.display()))?;
    let order = order.map(|order| match order {
        Order::DayFirst => DateOrder::DayFirst,
        Order::MonthFirst => DateOrder::MonthFirst,
    });
    let options = Options { zone, sheet, heading_row, columns, order };
    let json = match what {
        What::Runners => serde_json::to_string_pretty(&parlour_import::runners(&bytes, &options).map_err(explained)?),
        What::Matches => serde_json::to_string_pretty(&parlour_import::matches(&bytes, &options).map_err(explained)?),
    };
    say(json?)
}

/// Stops one byte past the limit, which is enough for the importer to refuse the file.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(IMPORT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Adds the option that settles the matter, where a page would show a control.
fn explained(Failure { refusal, layout }: Failure) -> anyhow::Error {
    match (&*refusal.code, layout) {
        (code::AMBIGUOUS_DATES, _) => anyhow!("{refusal}\nUse --order day_first or --order month_first."),
        (code::UNKNOWN_COLUMNS, Some(layout)) => {
            let lines = layout
                .columns
                .iter()
                .map(|column| format!("\n{:>4}  {}  ({})", column.number, column.heading, column.samples.join(", ")));
            anyhow!(
                "{refusal}\nUse --columns, as in name:2 or home:2,away:3. These were found:{}",
                lines.collect::<String>()
            )
        }
        _ => refusal.into(),
    }
}
