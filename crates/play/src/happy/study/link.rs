//! The study in a link. Links store a place in these lists, so add only to their ends.

use tantalizer_notation::happy::link::StudyView;

use super::measure::Measure;
use super::state::{Page, Study};
use super::survey::Method;

const METHODS: [Method; 5] =
    [Method::Mean, Method::TrimmedMean, Method::Median, Method::Clusters, Method::Maker];

fn place_in<T: PartialEq>(all: &[T], item: &T) -> usize {
    all.iter().take_while(|&it| it != item).count()
}

impl Study {
    /// What a link must hold to show this again.
    pub(in crate::happy) fn view(&self) -> StudyView {
        StudyView {
            of_class: self.of_class,
            kendall: self.kendall,
            of_times: self.of_times,
            page: place_in(&Page::ALL, &self.page),
            measure: place_in(&Measure::ALL, &self.measure),
            ranking: place_in(&METHODS, &self.method),
        }
    }

    /// A number that this release does not know changes nothing.
    pub(in crate::happy) fn show(&mut self, view: StudyView) {
        (self.of_class, self.kendall, self.of_times) = (view.of_class, view.kendall, view.of_times);
        self.page = *Page::ALL.get(view.page).unwrap_or(&self.page);
        self.measure = *Measure::ALL.get(view.measure).unwrap_or(&self.measure);
        self.method = *METHODS.get(view.ranking).unwrap_or(&self.method);
    }
}
