//! `parlour verify`: recomputes a room's draws from its link or its saved history.

use anyhow::{Context, Result, anyhow, bail};
use parlour_client::Api;
use parlour_games::verify::{self, End, Entry, Report, Run};
use parlour_protocol::{RoomId, Seq, Wire, code, flipbet::FlipBet, http, sweepstake::Sweepstake};
use parlour_terminal::printable;
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::local::say;

/// What comes just before a room's id in the addresses that name it.
const ROUTES: [&str; 3] = ["/api/rooms/", "/embed/", "/r/"];

#[derive(clap::Args)]
pub struct Args {
    /// A room's link, or a file that holds its history
    #[arg(value_name = "URL|FILE")]
    source: String,
    /// The owner's token, for a room that only they may read, such as a FlipBet game
    #[arg(long, allow_hyphen_values = true)]
    token: Option<String>,
}

/// A page of history. People who put one together themselves may leave out all but its entries.
#[derive(Deserialize)]
struct Page {
    game: Option<String>,
    entries: Vec<Entry>,
    next: Option<Seq>,
}

pub async fn run(args: Args) -> Result<()> {
    // A history's names, and a server's messages, may be anybody's.
    let summary = check(args).await.map_err(|error| anyhow!(printable(&format!("{error:#}"))))?;
    say(summary.trim_end())
}

async fn check(Args { source, token }: Args) -> Result<String> {
    let (pages, room) = if source.contains("://") {
        fetch(&source, token).await.map(|(pages, room)| (pages, Some(room)))?
    } else {
        (read(&source)?, None)
    };
    pages.iter().filter_map(|page| page.game.as_deref()).try_for_each(require_draws)?;
    let cut = pages.last().is_some_and(|page| page.next.is_some());
    let mut entries: Vec<_> = pages.into_iter().flat_map(|page| page.entries).collect();
    let end = match &room {
        Some(room) => {
            entries.retain(|entry| entry.seq <= room.seq);
            End::View(&room.view)
        }
        None if cut => End::Cut,
        None => End::Last,
    };
    let report = verify::check(&entries, end).context("MISMATCH")?;
    Ok(summary(&report, matches!(end, End::Cut)))
}

fn require_draws(game: &str) -> Result<()> {
    if ![Sweepstake::KIND, FlipBet::KIND].contains(&game) {
        bail!("A game of {game} has no draws to check.");
    }
    Ok(())
}

/// The room as it is now, and its history at least as far as that.
async fn fetch(link: &str, token: Option<String>) -> Result<(Vec<Page>, http::Room<Box<RawValue>>)> {
    let address = link.split(['#', '?']).next().unwrap_or(link);
    let named = |route| {
        let (site, rest) = address.rsplit_once(route)?;
        Some((site, rest.split('/').next()?.parse::<RoomId>().ok()?))
    };
    let (site, id) = ROUTES.into_iter().find_map(named).with_context(|| {
        format!("{address} is not a room's link, which looks like https://games.example.org/r/ROOM.")
    })?;
    let api = token.into_iter().fold(Api::new(site)?, Api::token);
    let room: http::Room<_> = match api.get(&format!("api/rooms/{id}")).await {
        Err(error) if error.code() == Some(code::FORBIDDEN) => {
            bail!("Only this room's owner may read it. Give their token with --token.")
        }
        room => room?,
    };
    require_draws(&room.game)?;
    let mut pages: Vec<Page> = vec![api.get(&format!("api/rooms/{id}/history?all=true")).await?];
    while let Some(after) = pages.last().and_then(|page| page.next).filter(|after| *after < room.seq) {
        let page: Page = api.get(&format!("api/rooms/{id}/history?all=true&after={after}")).await?;
        if page.next.is_some_and(|next| next <= after) {
            bail!("The server's pages of history go round in a circle.");
        }
        pages.push(page);
    }
    Ok((pages, room))
}

/// Reads pages or single entries, one after another or in arrays.
fn read(path: &str) -> Result<Vec<Page>> {
    let text = std::fs::read_to_string(path).with_context(|| format!("Cannot read {path}"))?;
    let page = |item: &RawValue| match serde_json::from_str(item.get()) {
        Ok(entry) => Ok(Page { game: None, entries: vec![entry], next: None }),
        Err(_) => serde_json::from_str(item.get()),
    };
    let parse = || {
        let mut pages = Vec::new();
        for value in serde_json::Deserializer::from_str(text.trim_start_matches('\u{feff}')).into_iter::<&RawValue>() {
            let value = value?;
            let items = if value.get().starts_with('[') { serde_json::from_str(value.get())? } else { vec![value] };
            pages.extend(items.into_iter().map(page).collect::<Result<Vec<_>, _>>()?);
        }
        if pages.iter().all(|page| page.entries.is_empty()) {
            bail!("it has no entries");
        }
        Ok(pages)
    };
    parse().with_context(|| format!("{path} is not a saved history, as /api/rooms/ROOM/history gives it"))
}

fn summary(report: &Report, cut: bool) -> String {
    let draws = |count: u64| format!("{count} draw{}", if count == 1 { "" } else { "s" });
    let line = |run: &Run| {
        let entries = match run.entries {
            Some((first, last)) if first == last => format!(", in entry {first}"),
            Some((first, last)) => format!(", in entries {first} to {last}"),
            None => String::new(),
        };
        format!("  commitment {}: {}{entries}\n", run.commitment, draws(run.draws))
    };
    let mut text = match report.checked.iter().map(|run| run.draws).sum() {
        0 if report.unchecked.is_none() => "There has been no draw yet.\n".to_owned(),
        0 => String::new(),
        checked => format!("OK: {} recomputed, with none altered and none missing.\n", draws(checked)),
    };
    text.extend(report.checked.iter().filter(|run| run.draws > 0).map(line));
    if let Some(run) = &report.unchecked {
        text += &format!("{} cannot be checked yet, since the seed is still secret.\n{}", draws(run.draws), line(run));
        text += "A sweepstake reveals its seed when picks close, and FlipBet when its player asks.\n";
    }
    if cut {
        text += "The file stops before the history does. Save the later pages too, to check the rest.\n";
    }
    if report.inferred_opening {
        text += "The file lacks the room's opening, so the first draw stood in for it. \
                 Save the first page without `after`.\n";
    }
    text
}
