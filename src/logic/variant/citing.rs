//! The words with which a hint cites a law, a total or a label.

use std::collections::BTreeSet;

use super::{
    Condition, Label, Source, TotalPlace,
    fields::{Law, Members},
    groups::GroupFault,
    statements::{Figure, either, figure, in_words, kind, signed},
};
use crate::logic::{
    message::{Phrase, say},
    rules::{Cell, Face, Line, Rules},
};

/// A label that stands for more values than this is not spelled out.
const MOST_MEANINGS: usize = 4;

impl Rules {
    /// What it is to break the law of `condition`, as words that follow "would".
    pub(crate) fn breach(&self, condition: &Condition, fault: Option<GroupFault>) -> Option<Phrase> {
        let Source::Law(index) = condition.source else { return None };
        Some(match (&self.variant.fields.laws[index], fault) {
            (Law::Never { pattern, turned }, _) => match figure(pattern, *turned, &self.grid().tiling) {
                (Figure::Line(count, way), is_mine) => {
                    say!("breach-line", count = in_words(count), kind = kind(is_mine), way = way)
                }
                (Figure::Block(size), is_mine) => say!("breach-block", size = size, kind = kind(is_mine)),
                (Figure::Other, _) => say!("breach-pattern"),
            },
            (Law::Groups { of, count, size, .. }, Some(fault)) => {
                let members = say!("law-members", kind = kind(*of == Members::Mines));
                match fault {
                    GroupFault::TooLarge => say!("breach-too-large", members = members),
                    GroupFault::WrongSize => {
                        say!("breach-wrong-size", members = members, sizes = either(size.iter().flatten()))
                    }
                    GroupFault::CutOffFromEdge => say!("breach-cut-off", members = members),
                    GroupFault::TooMany if count.as_deref() == Some(&[1]) => say!("breach-split", members = members),
                    GroupFault::TooMany | GroupFault::WrongCount => say!("breach-wrong-count", members = members),
                }
            }
            _ => say!("breach-law", law = self.law_sentence(index)),
        })
    }

    /// Such as "the row's total".
    pub(crate) fn total_name(&self, index: usize) -> Phrase {
        say!(
            "total-name",
            place = match self.variant.totals[index].place {
                TotalPlace::Line(Line::Row, _) => "row",
                TotalPlace::Line(Line::Column, _) => "column",
                TotalPlace::Before(_) => "line",
                TotalPlace::Region(_) => "region",
            }
        )
    }

    /// The values that a label stands for, where they are few, and say more to a player than the label does.
    fn telling_values(&self, label: Label) -> Option<Vec<i32>> {
        let is_packed = self.variant.fields.packs_counts();
        Some(self.variant.numbers.as_ref()?.values_of(label)).filter(|it| !is_packed && it.len() <= MOST_MEANINGS)
    }

    /// The values that a face stands for, in words, where those are not just what it shows.
    pub(crate) fn meaning(&self, face: Face) -> Option<String> {
        let Face::Label(label) = face else { return None };
        let values = self.telling_values(label)?;
        (self.variant.text_of(face)? != either(&values)).then(|| either(values.into_iter().map(signed)))
    }

    /// What would be wrong with the label in `cell` if any one of `turned` held the opposite of `is_mine`, as words
    /// that follow its letter. With none turned, that is for the cells as they are `known`.
    pub(crate) fn mismatch(
        &self,
        (cell, face): (Cell, Face),
        known: &[Option<bool>],
        turned: &[Cell],
        is_mine: bool,
    ) -> Option<Phrase> {
        let (Face::Label(label), Some(numbers)) = (face, &self.variant.numbers) else { return None };
        let in_values = || {
            let wanted = self.telling_values(label)?;
            let (mut known, mut values) = (known.to_vec(), BTreeSet::new());
            for &other in turned {
                let before = known[other as usize].replace(!is_mine);
                values.extend(numbers.possible_values(&self.topology, cell, &known)?);
                known[other as usize] = before;
            }
            if turned.is_empty() {
                values.extend(numbers.possible_values(&self.topology, cell, &known)?);
            }
            let (&least, &most) = (values.first()?, values.last()?);
            let found = match values.len() {
                2.. if Some(&least) > wanted.last() => say!("value-at-least", value = signed(least)).into(),
                2.. if Some(&most) < wanted.first() => say!("value-at-most", value = signed(most)).into(),
                ..=MOST_MEANINGS => either(values.into_iter().map(signed)),
                _ => return None,
            };
            Some(match self.meaning(face) {
                Some(wanted) => {
                    say!("meaning-mismatch", found = found, label = &**numbers.text(label)?, wanted = wanted)
                }
                None => say!("value-mismatch", found = found, wanted = either(wanted.into_iter().map(signed))),
            })
        };
        in_values().or_else(|| Some(say!("label-mismatch", label = &**numbers.text(label)?)))
    }
}
