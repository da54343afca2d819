const SECONDS_A_STEP: f32 = 2.4;
/// Going back, or catching up with several presses, is quicker than going on.
const HURRY: f32 = 3.0;

/// A press on the controls of a [`Timeline`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// Plays, from the start if it is at the end, or pauses.
    Toggle,
    /// Plays the next step and stops.
    Next,
    /// Rewinds one step and stops.
    Back,
    /// Goes straight to a position, in steps.
    Scrub(f32),
    /// Moves on to the next of [`Timeline::SPEEDS`].
    Faster,
}

/// A place in an animation that is made of steps. Step `k` plays from position `k - 1` to `k`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Timeline {
    steps: usize,
    position: f32,
    /// The step at which it will stop, while it is moving.
    goal: Option<usize>,
    playing: bool,
    speed: usize,
}

impl Timeline {
    /// The speeds on offer, with their labels.
    pub(crate) const SPEEDS: [(f32, &str); 4] =
        [(1.0, "1×"), (2.0, "2×"), (4.0, "4×"), (0.5, "½×")];

    /// Stops at a step of a new animation, or at its end. The speed is kept.
    pub(crate) fn load(&mut self, steps: usize, step: Option<usize>) {
        let position = step.unwrap_or(steps).min(steps) as f32;
        *self = Self { steps, position, speed: self.speed, ..Self::default() };
    }

    /// How many steps there are.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// How many steps have been played, with the fraction of the one under way.
    pub fn position(&self) -> f32 {
        self.position
    }

    /// The step under way or just finished, from 1. It is 0 at the very start.
    pub fn step(&self) -> usize {
        self.position.ceil() as usize
    }

    /// The step that single presses have asked for, whether or not it has been reached.
    pub(crate) fn aim(&self) -> usize {
        self.goal.filter(|_| !self.playing).unwrap_or(self.step())
    }

    /// The step under way as a link holds it: `None` at the end.
    pub(crate) fn step_to_store(&self) -> Option<usize> {
        Some(self.step()).filter(|&step| step < self.steps)
    }

    /// Whether it is playing to the end.
    pub fn is_playing(&self) -> bool {
        self.playing
    }

    /// Whether it needs to be told of passing time.
    pub fn is_moving(&self) -> bool {
        self.goal.is_some()
    }

    /// The label of its speed.
    pub fn speed(&self) -> &'static str {
        Self::SPEEDS[self.speed].1
    }

    /// Responds to the controls.
    pub fn cue(&mut self, cue: Cue) {
        let aimed = self.goal.filter(|_| !self.playing);
        let play = cue == Cue::Toggle && !self.playing;
        self.goal = match cue {
            Cue::Toggle if play => {
                if self.position >= self.steps as f32 {
                    self.position = 0.0;
                }
                Some(self.steps)
            }
            Cue::Toggle => None,
            Cue::Next => Some((aimed.unwrap_or(self.position as usize) + 1).min(self.steps)),
            Cue::Back => Some(aimed.unwrap_or(self.step()).saturating_sub(1)),
            Cue::Scrub(position) => {
                self.position = position.max(0.0).min(self.steps as f32);
                None
            }
            Cue::Faster => {
                self.speed = (self.speed + 1) % Self::SPEEDS.len();
                return;
            }
        };
        self.playing = play;
    }

    /// Lets time pass. With `reduced_motion`, single steps arrive at once.
    pub fn tick(&mut self, seconds: f32, reduced_motion: bool) {
        let Some(goal) = self.goal else { return };
        let gap = goal as f32 - self.position;
        let hurry = if self.playing || (0.0..=1.0).contains(&gap) {
            1.0
        } else {
            HURRY * gap.abs().max(1.0)
        };
        let travel = seconds * Self::SPEEDS[self.speed].0 * hurry / SECONDS_A_STEP;
        if travel >= gap.abs() || reduced_motion && !self.playing {
            (self.position, self.goal, self.playing) = (goal as f32, None, false);
        } else {
            self.position += travel.copysign(gap);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settle(timeline: &mut Timeline, cues: &[Cue]) -> usize {
        for &cue in cues {
            timeline.cue(cue);
        }
        while timeline.is_moving() {
            timeline.tick(0.1, false);
        }
        timeline.step()
    }

    #[test]
    fn quick_presses_add_up_and_stop_at_the_ends() {
        let mut timeline = Timeline::default();
        timeline.load(5, Some(0));
        assert_eq!(settle(&mut timeline, &[Cue::Next, Cue::Next, Cue::Next, Cue::Back]), 2);
        assert_eq!(settle(&mut timeline, &[Cue::Back; 4]), 0);
        assert_eq!(settle(&mut timeline, &[Cue::Next; 9]), 5);
    }

    #[test]
    fn a_step_under_way_is_finished_or_undone() {
        let mut timeline = Timeline::default();
        timeline.load(5, None);
        assert_eq!(settle(&mut timeline, &[Cue::Scrub(2.5), Cue::Next]), 3);
        assert_eq!(settle(&mut timeline, &[Cue::Scrub(2.5), Cue::Back]), 2);
    }

    #[test]
    fn play_at_the_end_starts_again_and_pause_holds() {
        let mut timeline = Timeline::default();
        timeline.load(5, None);
        timeline.cue(Cue::Toggle);
        timeline.tick(SECONDS_A_STEP * 1.5, false);
        assert_eq!(settle(&mut timeline, &[Cue::Toggle]), 2);
        assert_eq!(settle(&mut timeline, &[Cue::Toggle]), 5);
    }
}
