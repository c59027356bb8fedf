//! What the headings of a table of matches mean, in the main European languages.

use parlour_protocol::{import::Role, predictor::End};

use crate::{date::zone::Zone, words::Words};

const LONGEST_KEY: usize = 40;
/// Headings that mean one thing as a whole, the surest first.
const WHOLE: [(Role, Words); 13] = [
    (
        Role::Date,
        Words(
            "date matchdate datetime dateutc utcdate dateandtime datum fecha data dato kickoff start startsat starttime \
             anstoss day dia jour tag time",
        ),
    ),
    (
        Role::Time,
        Words(
            "time matchtime kickoff kickofftime ko starttime start uhrzeit zeit anstoss heure hora ora orario tijd aanvang tid godzina",
        ),
    ),
    (
        Role::Round,
        Words(
            "round roundname roundnumber roundno rd stage stagename phase matchday gameweek week wk runde spieltag tour \
             journee ronda jornada fase turno giornata rodada ronde speelronde kolejka runda omgang",
        ),
    ),
    (Role::Group, Words("group groupname pool gruppe groupe grupo gruppo girone groep poule grupa grupp")),
    (
        Role::Score,
        Words(
            "score finalscore ft fulltime ftscore result ergebnis endstand spielstand resultat resultado marcador risultato punteggio \
             placar uitslag wynik sets scores",
        ),
    ),
    (Role::Regular, Words("regular regulartime regularscore score90 90 90min 90mins 90minutes after90 normaltime")),
    (
        Role::Shootout,
        Words(
            "shootout scorepenalties penalties pens pen p pk pso penalty penaltyshootout elfmeterschiessen tirsaubut penaltis penales rigori strafschoppen",
        ),
    ),
    (
        Role::Status,
        Words(
            "status matchstatus gamestatus statut estado stato state comment comments note notes remark remarks outcome",
        ),
    ),
    (
        Role::Number,
        Words(
            "matchnumber matchnum matchno matchnr match# gamenumber number no nr # match game spiel spielnr matchid gameid id",
        ),
    ),
    (
        Role::Sides,
        Words(
            "match fixture game teams matchup matchname spiel begegnung paarung rencontre partido partita jogo wedstrijd mecz",
        ),
    ),
    (Role::HomeShootout, Words("hp")),
    (Role::AwayShootout, Words("ap vp")),
    (
        Role::Name,
        Words(
            "name player players playername team teamname entrant club draw spieler joueur jugador mannschaft equipe equipo",
        ),
    ),
];

/// Words for a side, with the role of the column that holds its name.
const SIDES: [(Role, Words); 4] = [
    (
        Role::Home,
        Words("home heim domicile dom local casa mandante thuis gospodarz gospodarze hemma hjemme host h fth"),
    ),
    (
        Role::Away,
        Words(
            "away visitor visitors visiting guest opponent gast auswarts exterieur visiteur ext visitante fuera ospite ospiti \
             trasferta fora uit gosc goscie borta ude a v fta",
        ),
    ),
    (Role::Winner, Words("winner winning sieger gewinner vainqueur gagnant ganador vincitore vencedor winnaar w")),
    (Role::Loser, Words("loser losing verlierer perdant perdedor perdente verliezer l")),
];
const TEAM: Words = Words(
    "team player side club mannschaft spieler equipe joueur equipo jugador squadra giocatore equipa time ploeg speler lag hold country nation land pays pais paese p",
);
const NAME: Words = Words("name nom nombre nome naam");
const SCORE: Words = Words("score goals goal sets g ft tore buts goles gol gols golos reti doelpunten");
/// Words for a score that may also head the points of a ranking or a league.
const POINTS: Words = Words("pts points punkte puntos punti runs");
const SHOOTOUT: Words = Words("scorepenalties penalties penalty pens pen shootout");
/// In one team's own list of its matches: its score, and its opponent's.
pub const FOR_AND_AGAINST: [(Role, Words); 2] = [
    (Role::HomeScore, Words("gf pf f for goalsfor pointsfor scored tm")),
    (Role::AwayScore, Words("ga pa a against goalsagainst pointsagainst conceded opp")),
];

pub fn is_heading(key: &str) -> bool {
    !meanings(key).is_empty()
}

/// The roles that a heading could have, each with its rank among that role's headings. The contents decide.
pub fn meanings(key: &str) -> Vec<(Role, usize)> {
    if key.is_empty() || key.len() > LONGEST_KEY {
        return Vec::new();
    }
    let mut found: Vec<_> = WHOLE.iter().filter_map(|&(role, words)| Some((role, words.rank(key)?))).collect();
    if found.is_empty() && key.len() > 6 && key.ends_with("date") {
        found.push((Role::Date, usize::MAX));
    }
    for (mark, role) in [('w', Role::HomeScore), ('l', Role::AwayScore)] {
        // `PtsW` is the winner's score, though `WPts` is a ranking's points.
        found.extend(key.strip_suffix(mark).filter(|stem| POINTS.has(stem) || *stem == "score").map(|_| (role, 2)));
    }
    // A zone may follow, as in `kickoff_utc` and `Time ET`.
    let stems = (2..=5).filter_map(|length| key.split_at_checked(key.len().checked_sub(length)?));
    if let Some((stem, _)) = stems
        .filter(|_| found.is_empty())
        .find(|(stem, zone)| is_when(stem) && (*zone == "local" || Zone::parse(zone).is_some()))
    {
        return meanings(stem);
    }
    for (side, rest, is_word) in sided(key) {
        let rest = TEAM
            .iter()
            .filter(|team| team.len() > 1)
            .find_map(|team| rest.strip_prefix(team))
            .map_or((rest, is_word), |rest| (rest, true));
        let pick = |home, away| if matches!(side, Role::Home | Role::Winner) { home } else { away };
        match rest {
            // `Home` may head the names, the goals, or both in turn.
            ("", true) => found.extend([(side, 1), (pick(Role::HomeScore, Role::AwayScore), 1)]),
            (rest, _) if NAME.has(rest) => found.push((side, 0)),
            (rest, _) if SCORE.has(rest) => found.push((pick(Role::HomeScore, Role::AwayScore), 0)),
            (rest, true) if POINTS.has(rest) => found.push((pick(Role::HomeScore, Role::AwayScore), 2)),
            (rest, _) if SHOOTOUT.has(rest) => found.push((pick(Role::HomeShootout, Role::AwayShootout), 0)),
            _ => {}
        }
    }
    found
}

fn is_when(key: &str) -> bool {
    WHOLE.iter().any(|(role, words)| matches!(role, Role::Date | Role::Time) && words.has(key))
}

/// Whether this heads a column of statuses alone. A column of remarks may hold a status too, but also anything else.
pub fn is_status(key: &str) -> bool {
    key.ends_with("status") || matches!(key, "statut" | "estado" | "stato")
}

/// Whether a heading could be that of one side's score, without saying whose.
pub fn is_goals(key: &str) -> bool {
    SCORE.has(key) || POINTS.has(key) || meanings(key).iter().any(|&(role, _)| role == Role::Score)
}

/// Each way to read a key as the winner or the loser and something else, with the winner as the home side.
pub fn outcomes(key: &str) -> impl Iterator<Item = (End, &str)> {
    sided(key).into_iter().filter_map(|found| match found {
        (Role::Winner, rest, true) => Some((End::Home, rest)),
        (Role::Loser, rest, true) => Some((End::Away, rest)),
        _ => None,
    })
}

/// Whether a heading says that its side is at home: `Home team` does, and `Team 1` does not.
pub fn names_home(key: &str) -> bool {
    SIDES[0].1.iter().any(|word| word.len() > 3 && key.contains(word))
}

/// Each way to read a key as the home or the away side and something else: `homeslot` is the home side's `slot`.
pub fn ends(key: &str) -> impl Iterator<Item = (End, &str)> {
    sided(key).into_iter().filter(|&(.., is_word)| is_word).filter_map(|(side, rest, _)| match side {
        Role::Home => Some((End::Home, rest.strip_prefix("team").unwrap_or(rest))),
        Role::Away => Some((End::Away, rest.strip_prefix("team").unwrap_or(rest))),
        _ => None,
    })
}

pub fn is_sided(key: &str, end: End, rests: Words) -> bool {
    ends(key).any(|(found, rest)| found == end && rests.has(rest))
}

/// Each way to read a key as a side and something else, and whether the side is more than an initial.
fn sided(key: &str) -> Vec<(Role, &str, bool)> {
    let mut found = Vec::new();
    for (side, words) in SIDES {
        for word in words.iter() {
            let rests = [key.strip_prefix(word), key.strip_suffix(word).filter(|_| word.len() > 1)];
            found.extend(rests.into_iter().flatten().map(|rest| (side, rest, word.len() > 1)));
        }
    }
    // `Team 1`, `Player B`, `Score 2`, `Player 1 sets`
    for (side, marks) in [(Role::Home, ['1', 'a']), (Role::Away, ['2', 'b'])] {
        let after_team = TEAM.iter().filter_map(|team| key.strip_prefix(team)?.strip_prefix(marks));
        found.extend(
            after_team
                .chain(key.strip_suffix(marks).filter(|rest| rest.len() > 2 && SCORE.has(rest)))
                .map(|rest| (side, rest, true)),
        );
    }
    found
}

/// For a heading such as `Set 2`, `W2` or `Home set 2`: the set's number, and whose games it holds if not both sides'.
pub fn set(key: &str) -> Option<(u8, Option<End>)> {
    let of_set = |rest: &str, may_be_bare: bool| {
        let number = ["set", "satz", "s"].iter().find_map(|word| rest.strip_prefix(word).or(rest.strip_suffix(word)));
        number.or(may_be_bare.then_some(rest))?.parse().ok().filter(|number| (1..=7).contains(number))
    };
    let one_side = sided(key).into_iter().find_map(|(side, rest, _)| {
        let end = if matches!(side, Role::Home | Role::Winner) { End::Home } else { End::Away };
        Some((of_set(rest, matches!(side, Role::Winner | Role::Loser))?, Some(end)))
    });
    of_set(key, false).map(|number| (number, None)).or(one_side)
}
