//! Answers the actions that only ask. They carry the lists that are too long for a view.

use parlour_protocol::{
    Player, Refusal,
    membership::{MemberId, Named, Page},
    predictor::{
        LockedPick, MatchPicks, MemberPick, MemberPicks, STANDINGS_ASKED, Standing, Standings, Waiting, code,
        latest::{self, GivenAnswer, GridPick, Outcome, RoundWon, TableRow},
    },
};

use super::{Pool, bonus::Bonus, refusals::quoted, sheet::Sheet, standings::ROUNDS_KEPT, table::Order};
use crate::membership::{Member, page};

const TABLE_ROWS: usize = 250;
/// A page of a long round has fewer rows, so that it fits in a message.
const GRID_PICKS: usize = 8_000;
const ROUND_WINNERS: usize = 5;

impl Pool {
    pub(super) fn member_picks(&self, member: MemberId) -> Result<Outcome, Refusal> {
        let name = self.roster.require(member)?.label();
        let (tournament, sheet) = (&self.tournament, self.tournament.sheet(member));
        let ids = tournament.draw.0.keys().enumerate();
        let picks = ids.filter_map(|(place, id)| Some((id.clone(), self.locked_pick(sheet, place)?))).collect();
        let jokers = sheet.jokers().filter(|place| tournament.is_locked(*place));
        let locked = tournament.bonus.questions().filter(|question| question.locked);
        Ok(Outcome::MemberPicks {
            picks: MemberPicks { member, name, points: sheet.points, picks },
            jokers: jokers.map(|place| tournament.draw.0[place].id.clone()).collect(),
            answers: locked.filter_map(|it| Some((it.id.clone(), Bonus::answer(it, sheet)?.clone()))).collect(),
        })
    }

    pub(super) fn match_picks(&self, id: &str, after: Option<MemberId>) -> Result<Outcome, Refusal> {
        let place = self.tournament.draw.place(id)?;
        if !self.tournament.is_locked(place) {
            let why = format!("The picks for match {} are secret until it locks.", quoted(id));
            return Err(Refusal::new(code::NOT_LOCKED, why));
        }
        let rows = self.roster.members().filter(|member| Some(member.id) > after).filter_map(|member| {
            let pick = self.locked_pick(self.tournament.sheet(member.id), place)?;
            Some(MemberPick { member: member.id, name: member.label(), pick })
        });
        let (picks, next) = page(rows, |row| row.member);
        let jokers =
            picks.iter().map(|row| row.member).filter(|it| self.tournament.sheet(*it).has_joker(place)).collect();
        Ok(Outcome::MatchPicks { picks: MatchPicks { picks, next }, jokers })
    }

    pub(super) fn question_answers(&self, id: &str, after: Option<MemberId>) -> Result<Outcome, Refusal> {
        let question = self.tournament.bonus.require(id)?;
        if !question.locked {
            let why = format!("The answers to question {} are secret until it locks.", quoted(id));
            return Err(Refusal::new(code::NOT_LOCKED, why));
        }
        let rows = self.roster.members().filter(|member| Some(member.id) > after).filter_map(|member| {
            let sheet = self.tournament.sheet(member.id);
            let answer = Bonus::answer(question, sheet)?.clone();
            Some(GivenAnswer::new(member.id, member.label(), answer, Bonus::earned(question, sheet)))
        });
        let (answers, next) = page(rows, |row| row.member);
        Ok(Outcome::Answers { answers, next })
    }

    /// Leaves out anyone who is not a member, since the asker's board may be a moment behind a removal.
    pub(super) fn standings(&self, members: &[MemberId]) -> Result<Standings, Refusal> {
        if members.len() > STANDINGS_ASKED {
            return Err(Refusal::bad_request(format!("`members` may name at most {STANDINGS_ASKED} members.")));
        }
        let (rounds, table) = (self.tournament.standings(), self.table());
        let standing = |member: &Member| {
            let sheet = self.tournament.sheet(member.id);
            Standing {
                member: member.id,
                name: member.label(),
                points: sheet.points,
                rank: table.season.rank(member.id),
                gained: sheet.gained,
                was: table.was(member.id),
                ranks: rounds.ranks(member.id),
            }
        };
        let members = members.iter().filter_map(|id| self.roster.get(*id)).map(standing).collect();
        Ok(Standings { rounds: rounds.rounds.clone(), members })
    }

    pub(super) fn table_page(&self, by: &Player, round: Option<&str>, offset: u32) -> Result<Outcome, Refusal> {
        let (tournament, table) = (&self.tournament, self.table());
        let no_such_round = || Refusal::bad_request("`round` is not the round of any match.");
        let (places, order) =
            round.map_or(Some((&[][..], &table.season)), |it| table.round(self, it)).ok_or_else(no_such_round)?;
        let locked: Vec<_> = places.iter().copied().filter(|place| tournament.is_locked(*place)).collect();
        let row = |member| self.table_row(member, order, &locked);
        let (offset, most) = (offset as usize, TABLE_ROWS.min(GRID_PICKS / locked.len().max(1)));

        let mut page = latest::Table::default();
        page.rows = order.rows.iter().skip(offset).take(most).map(|(member, _)| row(*member)).collect();
        page.own = self.roster.member_of(by.id).map(|member| row(member.id));
        (page.total, page.next) =
            (order.rows.len() as u32, (offset + most < order.rows.len()).then(|| (offset + most) as u32));
        page.matches = locked.iter().map(|place| tournament.draw.0[*place].id.clone()).collect();
        page.teams = order.teams.iter().take(TABLE_ROWS).cloned().collect();
        let won = &tournament.standings().won;
        for (round, (points, winners)) in won.iter().skip(won.len().saturating_sub(ROUNDS_KEPT)) {
            let named =
                winners.iter().take(ROUND_WINNERS).map(|&member| Named { member, name: self.roster.label(member) });
            let mut row = RoundWon::default();
            (row.round, row.points, row.winners, row.shared_by) =
                (round.clone(), *points, named.collect(), winners.len() as u32);
            page.rounds.push(row);
        }
        Ok(Outcome::Ranked { table: Box::new(page) })
    }

    fn table_row(&self, member: MemberId, order: &Order, locked: &[usize]) -> TableRow {
        let (tournament, table) = (&self.tournament, self.table());
        let (sheet, record) = (tournament.sheet(member), tournament.standings().record(member));
        let pick = |&place: &usize| {
            let mut pick = GridPick::default();
            pick.score = tournament.fixed(sheet, place)?;
            (pick.points, pick.joker) = (tournament.earned(sheet, place), sheet.has_joker(place));
            Some(pick)
        };
        let mut row = TableRow::new(member, self.roster.label(member));
        (row.team, row.prize) = (self.teams.get(&member).cloned(), table.prize(member));
        (row.rank, row.points) = (order.rank(member) as u32, order.points(member));
        (row.exact, row.round_wins) = (record.exact, record.round_wins);
        (row.bonus, row.adjusted) = (tournament.bonus.total(sheet), sheet.adjusted);
        (row.gained, row.was) = (sheet.gained, table.was(member) as u32);
        row.picks = locked.iter().map(pick).collect();
        row
    }

    pub(super) fn yet_to_pick(&self, ids: &[String], after: Option<MemberId>) -> Result<Page<Waiting>, Refusal> {
        let places = self.open_places(ids)?;
        let waiting = self.roster.members().filter_map(|member| {
            let sheet = Some(self.tournament.sheet(member.id)).filter(|sheet| sheet.default_now().is_none())?;
            let missing = places.iter().filter(|place| sheet.pick(**place).is_none()).count();
            (missing > 0).then(|| Waiting { member: member.id, name: member.label(), missing })
        });
        let waiting: Vec<_> = waiting.collect();
        let total = waiting.len() as u32;
        let (members, next) = page(waiting.into_iter().filter(|row| Some(row.member) > after), |row| row.member);
        Ok(Page { members, total, next })
    }

    fn locked_pick(&self, sheet: &Sheet, place: usize) -> Option<LockedPick> {
        let score = self.tournament.fixed(sheet, place)?;
        Some(LockedPick {
            score,
            by_default: sheet.pick(place).is_none(),
            points: self.tournament.earned(sheet, place),
        })
    }
}
