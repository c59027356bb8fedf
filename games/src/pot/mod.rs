//! Stakes and prizes, for any game that has a pot. Money is in minor units, and no penny is lost in sharing it.

mod paid;

pub use paid::PaidList;
use parlour_protocol::{Refusal, sweepstake::limits};

const NO_MINOR_UNIT: [&str; 16] =
    ["BIF", "CLP", "DJF", "GNF", "ISK", "JPY", "KMF", "KRW", "PYG", "RWF", "UGX", "VND", "VUV", "XAF", "XOF", "XPF"];
const IN_THOUSANDTHS: [&str; 7] = ["BHD", "IQD", "JOD", "KWD", "LYD", "OMR", "TND"];

#[derive(Clone, Copy, PartialEq)]
pub enum Prize {
    /// A finishing place, from 1.
    Place(u32),
    Last,
    /// An index into the game's side prizes.
    Side(usize),
}

impl Prize {
    pub fn place(self) -> Option<u32> {
        if let Self::Place(place) = self { Some(place) } else { None }
    }
}

/// A percentage of the pot, for some winners to share equally.
pub struct Award<T> {
    pub winners: Vec<T>,
    pub percent: u64,
    pub prize: Prize,
}

/// Checks a config's terms, and puts its currency in capitals. `side_shares` is the sum of any side prizes.
pub fn check(
    stake: u64,
    currency: &mut Option<String>,
    prizes: &[u32],
    last_place: u32,
    side_shares: u64,
) -> Result<(), Refusal> {
    currency.iter_mut().for_each(|currency| currency.make_ascii_uppercase());
    let is_code = |code: &String| code.len() == 3 && code.bytes().all(|byte| byte.is_ascii_uppercase());
    let total = prizes.iter().chain([&last_place]).copied().map(u64::from).sum::<u64>() + side_shares;
    Err(Refusal::bad_config(if stake > limits::STAKE {
        format!("`stake` must be from 0 to {}.", limits::STAKE)
    } else if !currency.iter().all(is_code) {
        "`currency` is a code of three letters, such as GBP.".to_owned()
    } else if prizes.len() > limits::PRIZES {
        format!("`prizes` may have at most {} places.", limits::PRIZES)
    } else if total != 100 && side_shares > 0 {
        format!("`prizes`, `last_place` and the shares of `side_prizes` must make 100 together, not {total}.")
    } else if total != 100 {
        format!("`prizes` and `last_place` must make 100 together, not {total}.")
    } else {
        return Ok(());
    }))
}

/// What each place in a finishing order wins. Those who share a place pool the prizes that they cover.
pub fn awards<T: Clone>(places: &[Vec<T>], prizes: &[u32], last_place: u32) -> Vec<Award<T>> {
    let (mut awards, mut ahead) = (Vec::new(), 0);
    for winners in places {
        let percent = prizes.iter().skip(ahead).take(winners.len()).copied().map(u64::from).sum();
        awards.extend((percent > 0).then(|| Award {
            winners: winners.clone(),
            percent,
            prize: Prize::Place(ahead as u32 + 1),
        }));
        ahead += winners.len();
    }
    let last = places.last().filter(|_| last_place > 0).cloned();
    awards.extend(last.map(|winners| Award { winners, percent: last_place.into(), prize: Prize::Last }));
    awards
}

/// Shares out the whole of `pot`, so that whatever nobody has won goes to the awards pro rata.
pub fn share<T: Copy>(pot: u64, awards: &[Award<T>]) -> Vec<(T, u64, Prize)> {
    let amounts = awards.iter().zip(split(pot, awards.iter().map(|award| award.percent)));
    let each =
        amounts.flat_map(|(award, amount)| equally(amount, &award.winners).map(|(it, part)| (*it, part, award.prize)));
    each.collect()
}

pub fn equally<T>(amount: u64, among: &[T]) -> impl Iterator<Item = (&T, u64)> {
    among.iter().zip(split(amount, among.iter().map(|_| 1)))
}

/// Shares `total` in proportion to the weights, with the odd pence going one each to the first.
fn split(total: u64, weights: impl Iterator<Item = u64> + Clone) -> Vec<u64> {
    let whole: u64 = weights.clone().sum();
    let mut shares: Vec<_> = weights.map(|weight| total * weight / whole).collect();
    let odd = total - shares.iter().sum::<u64>();
    shares.iter_mut().take(odd as usize).for_each(|share| *share += 1);
    shares
}

/// An amount in major units and with no symbol, such as `12.50`, which a spreadsheet reads as a number.
pub fn money(minor: u64, currency: Option<&str>) -> String {
    match currency {
        Some(currency) if NO_MINOR_UNIT.contains(&currency) => minor.to_string(),
        Some(currency) if IN_THOUSANDTHS.contains(&currency) => format!("{}.{:03}", minor / 1000, minor % 1000),
        _ => format!("{}.{:02}", minor / 100, minor % 100),
    }
}
