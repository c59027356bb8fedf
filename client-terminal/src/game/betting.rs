//! The game itself: call a side, name a stake, watch the coin, and go again.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use parlour_client::{Error, Room};
use parlour_protocol::{
    fair::Entropy,
    flipbet::{Action, FlipBet, Flipped, Outcome, RESCUE, Side, View, code},
};

use super::{
    art,
    money::{self, dollars},
    page::heading,
    status,
};
use crate::{
    Stop,
    ui::{Echo, Line, Question, Screen, Tone, Ui, width},
};

const ROWS_FOR_PICTURE: usize = 21;
const TOSS: Duration = Duration::from_millis(900);
const CELEBRATION: Duration = Duration::from_millis(2_500);

pub async fn play(ui: &mut Ui, room: &mut Room<FlipBet>, name: &str) -> Result<(), Stop> {
    loop {
        let view = room.current()?.view;
        let face_up = view.recent.last().map_or(Side::Heads, |last| last.coin);
        let page = || page(name, &view, art::coin(face_up, 1.0), [Tone::Strong.line("Heads or tails?")]);
        let Some(side) = ui.menu(page, &[("HEADS", Side::Heads), ("TAILS", Side::Tails)]).await? else {
            return Ok(());
        };
        let Some((before, flipped)) = bet(ui, room, name, side).await? else { continue };
        if !show(ui, name, &before, &room.current()?.view, &flipped).await? {
            return Ok(());
        }
    }
}

fn page(name: &str, view: &View, picture: Vec<Line>, words: impl Into<Vec<Line>>) -> Vec<Line> {
    // In a short terminal the figures matter more than the picture.
    let picture =
        if Screen::size().1 >= ROWS_FOR_PICTURE { [vec![Line::default()], picture].concat() } else { Vec::new() };
    [heading(name), status::lines(view), picture, vec![Line::default()], words.into()].concat()
}

fn called(side: Side) -> &'static str {
    if side == Side::Heads { "Heads" } else { "Tails" }
}

/// Asks for an amount until one is accepted. Gives the view from before the bet, and what came of it.
async fn bet(ui: &mut Ui, room: &mut Room<FlipBet>, name: &str, side: Side) -> Result<Option<(View, Flipped)>, Stop> {
    let mut problem = None;
    loop {
        let view = room.current()?.view;
        let page = |typed: &str| {
            let stake = money::read(typed).ok().filter(|stake| *stake <= view.balance);
            let winnings =
                stake.map(|stake| format!(": +{}", dollars(i128::from(stake) * i128::from(view.multiplier))));
            let terms = art::tone(side)
                .line(format!("{} it is. ", called(side)))
                .and(Tone::Plain, format!("A win pays {}× your bet", view.multiplier))
                .and(Tone::Good, winnings.unwrap_or_default());
            page(name, &view, art::coin(side, 1.0), [terms])
        };
        let earlier = view.recent.last().map(|last| last.amount.to_string());
        let question = Question { label: "Amount", echo: Echo::Plain, problem: problem.take(), earlier };
        let Some(typed) = ui.ask(page, question).await? else { return Ok(None) };
        let acted = match money::read(&typed) {
            Ok(amount) => ui.wait(room.act(&Action::Bet { side, amount: amount.into(), entropy: moment() })).await?,
            Err(refusal) => Err(refusal.into()),
        };
        match acted {
            Ok(acted) => {
                ui.wait(room.until(|now| now.seq >= acted.seq)).await??;
                let Some(Outcome::Flipped(flipped)) = acted.result else {
                    return Err(Error::Protocol("a bet with no flip".to_owned()).into());
                };
                return Ok(Some((view, flipped)));
            }
            Err(Error::Refused(refusal)) if [code::BAD_AMOUNT, code::INSUFFICIENT_FUNDS].contains(&&*refusal.code) => {
                problem = Some(refusal.message);
            }
            Err(error) => return Err(error.into()),
        }
    }
}

/// The player's entropy for the fair flip, which is the instant at which they pressed Enter.
fn moment() -> Entropy {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    now.as_nanos().to_string().try_into().unwrap_or_default()
}

/// Tosses the coin, tells the result, and asks whether to go again.
async fn show(ui: &mut Ui, name: &str, before: &View, after: &View, flipped: &Flipped) -> Result<bool, Stop> {
    let flip = flipped.flip;
    let riding = Tone::Faint.line(format!("{} on {}…", dollars(flip.amount), called(flip.side).to_lowercase()));
    ui.animate(TOSS, |progress| page(name, before, art::coin(flip.coin, progress), [riding.clone().centred(width())]))
        .await?;

    let told = || outcome_lines(flipped).map(|line| line.centred(width())).to_vec();
    if flipped.passed.is_some() {
        ui.animate(CELEBRATION, |progress| page(name, after, art::confetti(progress), told())).await?;
    }
    let page = || {
        let picture = if flipped.passed.is_some() { art::confetti(1.0) } else { art::coin(flip.coin, 1.0) };
        page(name, after, picture, [told(), vec![Tone::Strong.line("Play again?")]].concat())
    };
    Ok(ui.menu(page, &[("YES", true), ("NO", false)]).await? == Some(true))
}

fn outcome_lines(Flipped { flip, passed, .. }: &Flipped) -> [Line; 2] {
    let landed = art::tone(flip.coin).line(format!("{}! ", called(flip.coin)));
    let outcome = match (flip.won, flip.rescued) {
        (true, _) => landed.and(Tone::Good, format!("YOU WIN {}", dollars(flip.change))),
        (false, false) => landed.and(Tone::Bad, format!("YOU LOSE {}", dollars(flip.amount))),
        (false, true) => landed.and(Tone::Bad, format!("YOU LOSE, but here is {} on the house", dollars(RESCUE))),
    };
    let next = flip.streak.saturating_add(1);
    let aside = match (passed, flip.streak) {
        (Some(leader), _) => Tone::Gold.line(format!("★ You have passed {leader} and beaten the house! ★")),
        (None, 0) => Line::default(),
        (None, 1) => Tone::Plain.line(format!("Win the next one too, and it pays {next}×.")),
        (None, streak) => Tone::Plain.line(format!("{streak} in a row! The next win pays {next}×.")),
    };
    [outcome, aside]
}
