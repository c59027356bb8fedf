//! The banner and the coin, drawn in half blocks so that their pixels are square.

use std::{
    f64::consts::PI,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use parlour_protocol::flipbet::Side;

use crate::ui::{Line, Tone, width};

const BANNER: [&str; 10] = [
    "#######  ##       ######  ######   ######   #######  ########",
    "#######  ##       ######  #######  #######  #######  ########",
    "##       ##         ##    ##   ##  ##   ##  ##          ##   ",
    "##       ##         ##    ##   ##  ##   ##  ##          ##   ",
    "#####    ##         ##    #######  ######   #####       ##   ",
    "#####    ##         ##    ######   ######   #####       ##   ",
    "##       ##         ##    ##       ##   ##  ##          ##   ",
    "##       ##         ##    ##       ##   ##  ##          ##   ",
    "##       #######  ######  ##       #######  #######     ##   ",
    "##       #######  ######  ##       ######   #######     ##   ",
];
/// Where FLIP ends and BET begins.
const BANNER_SPLIT: usize = 35;

/// The coin's width and height in pixels.
const COIN: usize = 16;
/// Where its letter's corner is.
const LETTER_AT: (usize, usize) = (5, 4);
const H: [&str; 8] = ["##  ##", "##  ##", "##  ##", "######", "######", "##  ##", "##  ##", "##  ##"];
const T: [&str; 8] = ["######", "######", "  ##  ", "  ##  ", "  ##  ", "  ##  ", "  ##  ", "  ##  "];
/// An even number, so that a toss that starts on a side ends on it.
const HALF_TURNS: f64 = 6.0;

fn blocks(width: usize, height: usize, inked: impl Fn(usize, usize) -> bool) -> Vec<String> {
    let cell = |x, y| match (inked(x, y), inked(x, y + 1)) {
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
        (false, false) => ' ',
    };
    (0..height).step_by(2).map(|y| (0..width).map(|x| cell(x, y)).collect()).collect()
}

fn marked(picture: &[&str], x: usize, y: usize) -> bool {
    picture.get(y).and_then(|row| row.as_bytes().get(x)) == Some(&b'#')
}

pub fn banner() -> Vec<Line> {
    let flip = blocks(BANNER_SPLIT, BANNER.len(), |x, y| marked(&BANNER, x, y));
    let bet = blocks(BANNER[0].len() - BANNER_SPLIT, BANNER.len(), |x, y| marked(&BANNER, x + BANNER_SPLIT, y));
    flip.iter().zip(bet).map(|(flip, bet)| Tone::Gold.line(flip).and(Tone::Silver, bet)).collect()
}

pub fn tone(side: Side) -> Tone {
    if side == Side::Heads { Tone::Gold } else { Tone::Silver }
}

/// The coin on its way to landing on `side`, which it does, slowing down, as `progress` reaches 1.
pub fn coin(side: Side, progress: f64) -> Vec<Line> {
    let tilt = (HALF_TURNS * PI * (1.0 - progress).powf(1.6)).cos();
    let face = if (tilt > 0.0) == (side == Side::Heads) { Side::Heads } else { Side::Tails };
    let (radius, squash) = (COIN as f64 / 2.0, tilt.abs().max(0.1));
    let inked = |x: usize, y: usize| {
        let (across, down) = (x as f64 + 0.5 - radius, (y as f64 + 0.5 - radius) / squash);
        let in_letter = (x.checked_sub(LETTER_AT.0), ((down + radius) as usize).checked_sub(LETTER_AT.1));
        let cut_out =
            matches!(in_letter, (Some(x), Some(y)) if marked(if face == Side::Heads { &H } else { &T }, x, y));
        across.hypot(down) <= radius && !(cut_out && squash > 0.4)
    };
    blocks(COIN, COIN, inked).iter().map(|row| tone(face).line(row).centred(width())).collect()
}

/// Confetti that falls through the coin's place as `progress` goes to 1.
pub fn confetti(progress: f64) -> Vec<Line> {
    const PIECES: [(Tone, &str); 5] =
        [(Tone::Gold, "$"), (Tone::Good, "*"), (Tone::Silver, "+"), (Tone::Bad, "•"), (Tone::Gold, "★")];
    let piece = |x: usize, y: usize| {
        let fallen = (progress * (14 + x % 3 * 7) as f64) as usize;
        let scattered = BuildHasherDefault::<DefaultHasher>::new().hash_one((x, y.wrapping_sub(fallen)));
        PIECES.get(scattered as usize % 32).copied().unwrap_or((Tone::Plain, " "))
    };
    let row = |y| (0..width()).map(|x| piece(x, y)).fold(Line::default(), |line, (tone, piece)| line.and(tone, piece));
    (0..COIN / 2).map(row).collect()
}
