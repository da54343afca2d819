//! The card that a won game ends with.

use tantalizer_notation::link::{Link, Mode};
use tantalizer_notation::results::Score;
use tantalizer_play::{Arrival, Command, Intent, Outcome};
use tantalizer_words::count::clock;
use tantalizer_words::{Text, link, text};
use yew::prelude::*;

use super::controls::{Button, note, sending, words};
use super::finisher::FinisherCard;
use super::icon::Icon;
use super::share::Offer;
use super::view::{DialogKind, ShellControls};
use crate::browser::{self, Address, Invitation};

pub struct ResultCard {
    pub outcome: Outcome,
    pub achievement: Text,
    pub challenge: Link,
    /// The name of the way to the mathematics, and what it does, unless a challenge withholds that.
    pub explain: (Text, Option<Callback<()>>),
}

impl ResultCard {
    pub fn view(self, shell: &ShellControls) -> Html {
        let Self { outcome, achievement, challenge, explain: (name, explain) } = self;
        // The challenge is over, so its puzzle is opened afresh, as anyone could have it.
        let explain = explain.unwrap_or_else(|| {
            let mut free = challenge.clone().untouched();
            free.view_mut().mode = Mode::Solve;
            sending(&shell.send, Intent::Follow(Box::new(free), Arrival::Resume))
        });
        let next = shell.send.reform(|()| Intent::NextPuzzle(browser::random_seed()));
        let again =
            Button::new(text!(result_again), sending(&shell.send, Intent::Command(Command::Reset)));
        html! {
            <section class="result" aria-label={words(text!(result_title))}>
                <h2>{ words(outcome.headline()) }</h2>
                { note("achievement", achievement) }
                { outcome.score.map(|score| match outcome.to_beat {
                    Some(theirs) => comparison(score, theirs),
                    None => figures(score, outcome.days_running),
                }) }
                { note("about", if outcome.to_beat.is_some() { text!(result_ranking) } else { outcome.personal_best() }) }
                <div class="ways-on">
                    { Button::new(text!(result_next), next).class("primary onward").view() }
                    { challenge_button(&outcome, challenge, shell).view() }
                    { Button::new(name, explain).view() }
                </div>
                { again.icon(Icon::RESET).class("iconic quiet again").view() }
                if let Some(score) = outcome.score.filter(|_| outcome.is_race) {
                    <FinisherCard {score} />
                }
            </section>
        }
    }
}

/// Each of a score's figures, after its name.
fn named(Score { hints, seconds, moves }: Score) -> [(Text, Text); 3] {
    [
        (text!(result_time), clock(seconds)),
        (text!(result_moves, count = moves), moves.into()),
        (text!(result_hints, count = hints), hints.into()),
    ]
}

fn figures(score: Score, days_running: Option<usize>) -> Html {
    let days = days_running.map(|count| (text!(result_days, count), count.into()));
    let figure = |(name, value): (Text, Text)| html! { <div><dt>{ words(name) }</dt><dd>{ words(value) }</dd></div> };
    html! { <dl class="figures">{ for named(score).into_iter().chain(days).map(figure) }</dl> }
}

fn comparison(own: Score, theirs: Score) -> Html {
    let row = |who: Text, score: Score| {
        let cells = named(score).map(|(_, value)| html! { <td>{ words(value) }</td> });
        html! { <tr class={(score == own.min(theirs)).then_some("ahead")}><th scope="row">{ words(who) }</th>{ for cells }</tr> }
    };
    let headings =
        named(Score::default()).map(|(name, _)| html! { <th scope="col">{ words(name) }</th> });
    html! {
        <table class="comparison">
            <thead><tr><td />{ for headings }</tr></thead>
            <tbody>{ row(text!(result_you), own) }{ row(text!(result_friend), theirs) }</tbody>
        </table>
    }
}

fn challenge_button(outcome: &Outcome, challenge: Link, shell: &ShellControls) -> Button {
    let (puzzle, time) = (link::name(&challenge), outcome.score.map(|it| clock(it.seconds)));
    let label = match (time.clone(), outcome.to_beat) {
        (Some(time), None) => text!(result_challenge, time),
        (Some(time), Some(_)) => text!(result_challenge_back, time),
        (None, _) => text!(result_challenge_plain),
    };
    let message = if let Some(time) = time {
        text!(result_invitation, puzzle, time)
    } else {
        text!(result_invitation_plain, puzzle)
    };
    let copy_instead = sending(&shell.show, Some(DialogKind::Share(Offer::Challenge)));
    let send = move |()| {
        let invitation =
            Invitation { text: message.to_string(), url: challenge.url(&Address::base()) };
        browser::open_share_sheet(&invitation, copy_instead.clone());
    };
    Button::new(label, send.into())
}
