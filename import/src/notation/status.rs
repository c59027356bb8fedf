//! The words for how far a match has got, in the main European languages and in the codes of results services.

use parlour_protocol::{import::latest::Progress, predictor::Status};

use crate::words::{Words, key, plain, words};

pub const EXTRA_TIME: Words = Words("aet et afterextratime extra nv ap dts prol asdet");
const ENDED: [(Status, Words); 5] = [
    (
        Status::Retired,
        Words("ret retd rtd retired retirement def default defaulted disqualified dq aufgabe abandon ab rit"),
    ),
    (Status::Walkover, Words("wo walkover forfait forfeit awarded awd")),
    (
        Status::Void,
        Words(
            "void cancelled canceled canc abandoned abd abn annulled abgesagt abgebrochen annule cancelado anulado \
             annullata afgelast",
        ),
    ),
    (Status::Played, EXTRA_TIME),
    (
        Status::Played,
        Words(
            "completed complete finished played post final ft fulltime ended closed done result pen afterpenalties ot so on \
             won win after time beendet gespielt termine finalizado terminado finita terminata encerrado afgelopen \
             gespeeld",
        ),
    ),
];
const TO_COME: Words = Words(
    "v vs x tba tbc tbd scheduled rescheduled timed notstarted ns notplayed unplayed upcoming pending planned fixture \
     pre prematch delayed geplant angesetzt ausstehend avenir programme programado pendiente programmata agendado gepland",
);
const POSTPONED: Words =
    Words("pp ppd pst postp postponed verlegt verschoben reporte aplazado rinviata adiado uitgesteld");
const IN_PLAY: Words = Words(
    "live inplay inprogress playing started ongoing paused suspended susp interrupted ht halftime 1h 2h firsthalf \
     secondhalf 1sthalf 2ndhalf lauft halbzeit unterbrochen encours enjuego envivo suspendido incorso sospesa aovivo bezig",
);

/// How a match ended, if the cell says that it has.
pub fn ended(cell: &str) -> Option<Status> {
    let key = bare(cell);
    ENDED.iter().find(|(_, words)| words.has(&key)).map(|&(status, _)| status)
}

/// Whether the cell is empty, or says that the match has not begun.
pub fn is_unplayed(cell: &str) -> bool {
    let key = bare(cell);
    key.is_empty() || TO_COME.has(&key) || POSTPONED.has(&key)
}

/// Whether the cell says that the match is still to end.
pub fn is_unfinished(cell: &str) -> bool {
    TO_COME.has(&bare(cell)) || progress(cell).is_some()
}

/// Whether the cell says that the match is put off, or in play, perhaps by its minute, as `67'`.
pub fn progress(cell: &str) -> Option<Progress> {
    let key = bare(cell);
    let is_minute = cell.starts_with(|c: char| c.is_ascii_digit()) && cell.ends_with(['\'', '’', '′']);
    if POSTPONED.has(&key) {
        Some(Progress::Postponed)
    } else {
        (is_minute || IN_PLAY.has(&key)).then_some(Progress::InPlay)
    }
}

/// Whether the cell says how far a match has got, in a word and not in a mark such as `x`.
pub fn is_known(cell: &str) -> bool {
    cell.len() > 1 && (ended(cell).is_some() || is_unfinished(cell))
}

/// The first word for an unfinished match in a remark such as `Postponed, frozen pitch`.
pub fn unfinished_in(remark: &str) -> Option<String> {
    words(&plain(remark)).find(|word| word.len() > 3 && is_unfinished(word)).map(str::to_owned)
}

/// How a match was stopped, by a remark such as `Abandoned after 60 mins`; and whether it begins with that word.
pub fn stopped_in(remark: &str) -> Option<(Status, bool)> {
    let stop = |word: &str| ended(word).filter(|&status| word.len() > 6 && status != Status::Played);
    words(&plain(remark)).enumerate().find_map(|(index, word)| Some((stop(word)?, index == 0)))
}

/// The key of `Match Finished` or `STATUS_SCHEDULED`, without its first word.
fn bare(cell: &str) -> String {
    let key = key(cell);
    let rest = ["match", "status"].iter().find_map(|word| key.strip_prefix(word)).filter(|rest| rest.len() > 2);
    rest.map(str::to_owned).unwrap_or(key)
}
