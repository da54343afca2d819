//! A tower that is too tall for its panel.

use glam::Vec2;
use tantalizer_notation::link::Mode;
use tantalizer_play::tower::Session;

use super::TowerView;
use crate::tower::layout::Layout;
use crate::tower::window::Window;

impl TowerView {
    /// How many times taller the tower is for the gaps between its blocks.
    fn stretch(&self, session: &Session) -> f32 {
        1.0 + if session.mode() == Mode::Solve { 0.0 } else { self.gap() }
    }

    pub(super) fn layout(&self, session: &Session, size: Vec2) -> Layout {
        let stereographic = session.stereographic && session.mode() != Mode::Learn;
        let view = (stereographic, session.mode() == Mode::Play);
        match self.scroll {
            Some(scroll) => {
                Layout::scrolling(&self.tower, size, view, (scroll, self.stretch(session)))
            }
            None => Layout::new(&self.tower, size, view.0, view.1),
        }
    }

    pub(super) fn window(&self, session: &Session, size: Vec2) -> Option<Window> {
        self.layout(session, size).window.filter(|_| session.mode() != Mode::Edit)
    }

    /// Scrolls up by so many pixels, and says whether this is a tower that scrolls.
    pub fn scroll_by(&mut self, session: &Session, size: Vec2, pixels: f32) -> bool {
        let Some(window) = self.window(session, size) else { return false };
        self.scroll = Some(window.scroll + pixels / window.level);
        true
    }

    /// The first and last levels that are wholly in view, from 1, if this is a tower that scrolls.
    pub fn levels_in_view(&self, session: &Session, size: Vec2) -> Option<[usize; 2]> {
        let (window, stretch) = (self.window(session, size)?, self.stretch(session));
        let last = ((window.scroll + window.visible) / stretch) as usize;
        Some([(window.scroll / stretch).ceil() as usize + 1, last.min(self.tower.height())])
    }

    /// Brings the block that is selected or being stacked into view, each time that it changes.
    pub fn scroll_to_current(&mut self, session: &Session, size: Vec2) {
        let (walkthrough, game) = (&session.walkthrough, session.game_on_show());
        let (timeline, solving) = (&walkthrough.timeline, session.mode() == Mode::Solve);
        let level = match solving {
            true if walkthrough.shown_obstacle().is_some() => 0,
            true => timeline.step().min(self.tower.height()).saturating_sub(1),
            false => game.position().level(game.selected),
        };
        let Some(window) = self.window(session, size) else { return };
        let stacking = solving && timeline.is_moving();
        if self.scrolled_to.replace(level) != Some(level) && self.press.is_none() || stacking {
            let middle = if stacking { timeline.position() - 0.5 } else { level as f32 + 0.5 };
            let stretch = if session.stereographic { 1.0 } else { self.stretch(session) };
            self.scroll = Some(window.scroll_to_show(middle * stretch));
        }
    }
}
