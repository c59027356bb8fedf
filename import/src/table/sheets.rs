//! Chooses which sheet of a workbook to read, and names the others that might have been meant.

use parlour_protocol::{Refusal, import::latest::Options, text::fold};

use super::{Row, Subject, Table, heading, workbook::Workbook};
use crate::{
    warnings::Warnings,
    wording::{listed, quoted},
};

/// Sheets beyond these are read only when asked for.
const TRIED_SHEETS: usize = 8;

impl Table {
    /// The rows of the sheet asked for; else of the first with two known headings, or with one; else of the longest.
    pub(super) fn choose_sheet(
        &mut self,
        mut book: Workbook,
        options: &Options,
        subject: &Subject,
        warnings: &mut Warnings,
    ) -> Result<Vec<Row>, Refusal> {
        let sheets = book.sheets();
        self.sheets = sheets.iter().map(|(name, _)| name.clone()).collect();
        if let Some(wanted) = options.sheet.as_deref().filter(|name| !name.is_empty()) {
            let (name, stored) = sheets.iter().find(|(name, _)| fold(name) == fold(wanted)).ok_or_else(|| {
                let names = listed(self.sheets.iter().map(|name| quoted(name)));
                Refusal::bad_request(format!("`sheet`: there is no sheet {}, only {names}.", quoted(wanted)))
            })?;
            self.sheet = Some(name.clone());
            return book.rows(stored);
        }
        let (mut best, mut best_rank, mut filled, mut refusal) = (Vec::new(), (0, 0), Vec::new(), None);
        for (name, stored) in sheets.iter().take(TRIED_SHEETS) {
            let Ok(rows) = book.rows(stored).map_err(|cause| refusal = Some((name, cause))) else { continue };
            let known = heading::by_words(&rows, subject).filter(|&index| index + 1 < rows.len());
            let is_known = |cell: &&str| (subject.is_heading)(&heading::heading_key(cell));
            let rank = known.map_or((0, rows.len()), |index| (rows[index].filled().filter(is_known).count().min(2), 0));
            filled.extend((!rows.is_empty()).then_some((name, rank.0)));
            if rank > best_rank {
                (best, best_rank, self.sheet) = (rows, rank, Some(name.clone()));
            }
        }
        match refusal {
            Some((_, cause)) if best_rank.0 == 0 => return Err(cause),
            Some((name, cause)) => warnings.add(format_args!("The sheet {} was passed over. {cause}", quoted(name))),
            None => {}
        }
        filled.retain(|&(name, known)| self.sheet.as_ref() != Some(name) && (known > 0 || best_rank.0 == 0));
        let others: Vec<_> =
            filled.into_iter().map(|(name, _)| name).chain(self.sheets.iter().skip(TRIED_SHEETS)).collect();
        if let Some(sheet) = self.sheet.as_deref().filter(|_| !others.is_empty()) {
            let others = listed(others.into_iter().map(|name| quoted(name)));
            warnings.add(format_args!("The sheet {} was read, and not {others}.", quoted(sheet)));
        }
        Ok(best)
    }
}
