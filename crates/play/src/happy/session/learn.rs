//! Learn's pages: the lesson's own, and after them the study's.

use std::rc::Rc;

use tantalizer_notation::link::Mode;
use tantalizer_words::Text;

use super::Session;
use crate::Page;
use crate::happy::lesson::LessonContext;
use crate::happy::study::{self, Change};
use crate::happy::{Learn, PageContent, Part};

impl Session {
    /// The lesson's open page, unless it needs a set and the pieces make none.
    pub fn page(&self) -> Option<Page<PageContent>> {
        if self.is_at_study() {
            return Some(Page::statement(PageContent::Study, Text::default()));
        }
        let (set, analysis) = (self.set.as_ref().ok()?, self.analysis.as_deref());
        Some(self.lesson.page(LessonContext { set, analysis, hides_answers: self.hides_answers() }))
    }

    pub(super) fn shows_study(&self) -> bool {
        self.mode() == Mode::Learn && self.is_at_study()
    }

    fn is_at_study(&self) -> bool {
        self.lesson.open.part == Part::Study
    }

    pub(super) fn learn(&mut self, learn: Learn) {
        let within_study = match learn {
            Learn::Next | Learn::Back if self.is_at_study() => {
                self.study.next_page(learn == Learn::Next)
            }
            _ => None,
        };
        if let Some(page) = within_study {
            return self.open_study_page(page);
        }
        let (part, hides_answers) = (self.lesson.open.part, self.hides_answers());
        let state = &mut self.state;
        match (&state.set, learn) {
            (Ok(set), _) => {
                let analysis = state.analysis.as_deref();
                state.lesson.apply(learn, LessonContext { set, analysis, hides_answers });
            }
            (Err(_), Learn::Go(part)) => state.lesson.go(part, hides_answers),
            (Err(_), _) => {}
        }
        let is_new_part = part != self.lesson.open.part;
        if is_new_part && self.is_at_study() && learn == Learn::Next {
            self.open_study_page(self.study.pages()[0]);
        }
        self.visit_if(is_new_part);
    }

    fn open_study_page(&mut self, page: study::Page) {
        Rc::make_mut(&mut self.state.study).apply(Change::Page(page), &self.store);
    }
}
