//! Fitting a visit into links.

use std::ops::Range;

use super::{LinkMatch, TurnError, TurnLink, terms::Terms};

/// The letters that a new match must leave free, for its moves and for the table to grow less tidy.
const SPARE: usize = 300;

impl LinkMatch {
    /// What to send to the other side, each of at most [`TurnLink::LONGEST`] letters. That is one
    /// link, unless the visit was very long. Several are to be opened in order.
    pub fn links(&self) -> Result<Vec<String>, TurnError> {
        let to = 1 - self.side();
        if let Some(link) = self.one_link(&self.record.page, to) {
            return Ok(vec![link]);
        }
        let (mut links, mut first) = (vec![], self.start_of_own_visit());
        while first < self.moves() || links.is_empty() {
            let longest = |has_standing| {
                let mut ends = (self.moves().min(first + 1)..=self.moves()).rev();
                ends.find_map(|end| {
                    let link = self.link(first..end, to, has_standing);
                    Some((link.address(&self.record.page)?, end))
                })
            };
            let part = longest(true).or_else(|| longest(false));
            let (link, end) = part.ok_or(TurnError::TooLarge)?;
            links.push(link);
            first = end;
        }
        Ok(links)
    }

    /// A link to this side's own seat, for the address bar of the page at `page`.
    pub fn bookmark(&self, page: &str) -> Option<String> {
        let no_moves = |has_standing| {
            let link = self.link(self.moves()..self.moves(), self.side(), has_standing);
            link.address(page)
        };
        self.one_link(page, self.side())
            .or_else(|| no_moves(true))
            .or_else(|| no_moves(false))
    }

    pub(super) fn check_room(&self) -> Result<(), TurnError> {
        let link = self.one_link(&self.record.page, 1);
        let roomy = link.filter(|link| link.len() + SPARE <= TurnLink::LONGEST);
        roomy.map(drop).ok_or(TurnError::TooLarge)
    }

    /// It holds the whole match if it can. Or else it goes back two more visits, for a friend who
    /// played the last of theirs on another device.
    fn one_link(&self, page: &str, to: usize) -> Option<String> {
        let log = &self.record.log;
        let own = self.start_of_own_visit();
        let theirs = log.start_of_visit(1 - self.side(), own);
        let earlier = log.start_of_visit(self.side(), theirs);
        let mut starts = [log.first, earlier, theirs, own].into_iter();
        starts.find_map(|first| self.link(first..log.end(), to, true).address(page))
    }

    pub(super) fn start_of_own_visit(&self) -> usize {
        self.record.log.start_of_visit(self.side(), self.moves())
    }

    fn link(&self, moves: Range<usize>, to: usize, has_standing: bool) -> TurnLink {
        let standing = self.after(moves.end).filter(|_| has_standing);
        TurnLink {
            page: None,
            id: self.record.id,
            from: self.side(),
            to,
            terms: Terms::of(&self.saved, self.record.breaker),
            names: self.saved.play.names().to_vec(),
            log: self.record.log.part(moves),
            standing: standing.map(|play| play.snapshot()),
        }
    }
}
