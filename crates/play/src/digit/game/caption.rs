//! What Play says.

use tantalizer::digit::Riddle;
use tantalizer_words::{Text, digit as words, text};

use super::Game;
use crate::digit::script_run::{ScriptRun, unreadable_face};

impl Game {
    pub(in crate::digit) fn caption(&self, riddle: &Riddle) -> Text {
        match (&self.check, self.hints.advice()) {
            (check, _) if self.is_solved() && check.as_ref().is_none_or(ScriptRun::has_ended) => {
                if let Some(answer) = ScriptRun::new(riddle, *self.position(), None).answer(riddle)
                {
                    text!(digit_play_solved_with_answer, answer)
                } else {
                    text!(digit_play_solved)
                }
            }
            // Its steps come too fast to be read out.
            (Some(check), _) if check.timeline.is_playing() => text!(digit_play_checking),
            (Some(check), _) => check.caption(riddle),
            (None, Some(advice)) => advice.caption(self.hints.strongest().is_some(), self.hold()),
            (None, None) if self.hints.is_waiting() => text!(digit_hint_waiting),
            (None, None) if (*self.position(), self.hold()) == Default::default() => {
                text!(digit_play_start)
            }
            (None, None) => self.face_in_front(riddle),
        }
    }

    fn face_in_front(&self, riddle: &Riddle) -> Text {
        let (hold, face) = (self.hold(), words::face(self.hold().front()));
        let Some(mark) = self.position()[hold.front()].map(|it| it.seen(hold)) else {
            return text!(digit_play_blank, face);
        };
        match mark.read(riddle.rules()) {
            Some(digit) if mark.turns == 0 => text!(digit_play_upright, face, digit),
            Some(digit) => text!(digit_play_turned, face, mark = words::mark(mark), digit),
            None => unreadable_face(hold.front(), mark),
        }
    }
}
