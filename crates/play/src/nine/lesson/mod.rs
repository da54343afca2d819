//! The Learn mode: three short arguments, and then the table.

mod pages;
mod part;

use tantalizer_words::text;

use crate::{Page, PageNumber};
pub(super) use pages::LessonContext;
use pages::pages;
pub use pages::{CountLine, PageContent, count_lines};
pub use part::Part;

/// Something that the student does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Learn {
    /// Goes to the start of a part.
    Go(Part),
    /// Answers the question on the page.
    Answer(bool),
    /// Turns the page.
    Next,
    /// Turns it back.
    Back,
}

/// The state of the Learn mode.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lesson {
    /// The page that is open.
    pub open: PageNumber<Part>,
    /// Whether the last answer was wrong.
    pub wrong: bool,
}

impl Lesson {
    /// Opened at a page, or as near to it as its part goes.
    pub(super) fn at(PageNumber { part, page }: PageNumber<Part>, context: LessonContext) -> Self {
        let page = page.min(pages(part, context).len() - 1);
        Self { open: PageNumber { part, page }, wrong: false }
    }

    pub(super) fn page(&self, context: LessonContext) -> Page<PageContent> {
        let page = pages(self.open.part, context).swap_remove(self.open.page);
        if self.wrong { Page { caption: text!(nine_parity_wrong), ..page } } else { page }
    }

    /// The page after the open one, or before it.
    pub(super) fn turned(&self, forward: bool, context: LessonContext) -> Option<PageNumber<Part>> {
        let offered = Part::ALL.into_iter().filter(|it| it.is_offered(context.hides_answers));
        self.open.turned(forward, offered.map(|part| (part, pages(part, context).len())))
    }

    pub(super) fn apply(&mut self, learn: Learn, context: LessonContext) {
        let answer = self.page(context).answer;
        let to = match learn {
            Learn::Go(part) => {
                part.is_offered(context.hides_answers).then(|| PageNumber::first_of(part))
            }
            Learn::Answer(yes) if answer != Some(yes) => return self.wrong = answer.is_some(),
            Learn::Next | Learn::Answer(_) => self.turned(true, context),
            Learn::Back => self.turned(false, context),
        };
        *self = Self { open: to.unwrap_or(self.open), wrong: false };
    }
}
