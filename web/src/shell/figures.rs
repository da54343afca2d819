//! The Figures dialog: chooses a figure, previews it, and saves it.

use tantalizer_play::AnySession;
use tantalizer_scene::figure::{Choice, Figure, Figures, Inks, Menu, Subject, Tikz};
use tantalizer_words::{Text, text};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::controls::{Button, group, note, switch, words};
use super::icon::Icon;
use crate::browser::{self, files};

const SVG: &str = "image/svg+xml";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Svg,
    Png,
    Tikz,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: AnySession,
}

pub enum Message {
    Choose(Choice),
    Inks(Inks),
    Format(Format),
    ToggleOverlays,
    Download,
    Copy,
    Report(Text),
}

/// It shows the puzzle as it stood when it opened, whatever the worker finds meanwhile.
pub struct FigureDialog {
    figures: Box<dyn Figures>,
    /// Each subject with its name, and the address of a small picture of it.
    subjects: Vec<(Subject, Text, String)>,
    choice: Choice,
    inks: Inks,
    format: Format,
    overlays: bool,
    /// The chosen figure, and the address of its SVG.
    figure: Figure,
    preview: String,
    /// What came of the last press.
    report: Text,
}

/// A preview is the very file that is saved, as an image: it adds no elements to the page.
fn address(figure: &Figure, inks: Inks) -> String {
    files::address_of(SVG, &figure.svg("", inks)).unwrap_or_default()
}

impl FigureDialog {
    fn redraw(&mut self) {
        match self.figures.draw(self.choice) {
            Ok(figure) => (self.preview, self.figure) = (address(&figure, self.inks), figure),
            Err(cause) => self.report = cause,
        }
    }

    fn name(&self) -> Text {
        let chosen = self.subjects.iter().find(|it| it.0 == self.choice.subject);
        chosen.map(|it| it.1.clone()).unwrap_or_default()
    }

    fn title(&self, session: &AnySession) -> String {
        text!(figure_title, puzzle = session.outline().name, subject = self.name()).to_string()
    }

    fn tikz(&self, session: &AnySession) -> Result<Tikz, Text> {
        self.figure.tikz(&self.title(session), self.inks, self.overlays && self.figure.slides() > 1)
    }

    fn download(&self, context: &Context<Self>) {
        let (session, format) = (&context.props().session, self.format);
        let puzzle = files::stem(&session.outline().name.to_string());
        let (stem, size) =
            (format!("{puzzle}-{}", self.choice.subject.keyword()), self.figure.size());
        let content = match format {
            Format::Tikz => self.tikz(session).map(|it| it.code).unwrap_or_default(),
            Format::Svg | Format::Png => self.figure.svg(&self.title(session), self.inks),
        };
        context.link().send_future(async move {
            let saved = match format {
                Format::Svg => files::save(&format!("{stem}.svg"), SVG, &content),
                Format::Png => files::save_png(&format!("{stem}.png"), &content, size).await,
                Format::Tikz => files::save(&format!("{stem}.tex"), "application/x-tex", &content),
            };
            Message::Report(if saved.is_ok() { Text::default() } else { text!(export_failed) })
        });
    }

    fn copy(&self, context: &Context<Self>) {
        let Ok(Tikz { code, .. }) = self.tikz(&context.props().session) else { return };
        context.link().send_future(async move {
            let is_copied = browser::copy(&code).await;
            Message::Report(if is_copied {
                text!(figures_copied)
            } else {
                text!(figures_not_copied)
            })
        });
    }

    fn subject_buttons(&self, choose: &Callback<Choice>) -> Html {
        let button = |(subject, name, address): &(Subject, Text, String)| {
            let choice = Choice { subject: *subject, ..self.choice };
            let pressed = if choice == self.choice { "true" } else { "false" };
            html! {
                <button type="button" aria-pressed={pressed} onclick={choose.reform(move |_| choice)}>
                    <img src={address.clone()} alt="" />
                    <span>{ words(name) }</span>
                </button>
            }
        };
        group(
            "figure-subjects",
            text!(figures_subjects),
            self.subjects.iter().map(button).collect(),
        )
    }

    /// The format, what there is to say of it, and the buttons that save it.
    fn saving(&self, context: &Context<Self>) -> Html {
        let (link, slides) = (context.link(), self.figure.slides());
        let formats = [
            (Format::Svg, text!(figures_svg)),
            (Format::Png, text!(figures_png)),
            (Format::Tikz, text!(figures_tikz)),
        ];
        let tikz = (self.format == Format::Tikz).then(|| self.tikz(&context.props().session));
        let about = match &tikz {
            Some(Err(refusal)) => note("error", refusal),
            Some(Ok(it)) => note("about", it.note.clone().unwrap_or(text!(figures_about_tikz))),
            None if self.format == Format::Png => note("about", text!(figures_about_png)),
            None => note("about", text!(figures_about_svg)),
        };
        let overlays = (tikz.is_some() && slides > 1).then(|| {
            let toggle = link.callback(|()| Message::ToggleOverlays);
            Button::toggle(text!(figures_overlays, count = slides), self.overlays, toggle).view()
        });
        let is_possible = tikz.as_ref().is_none_or(Result::is_ok);
        let download = Button::new(text!(figures_download), link.callback(|()| Message::Download));
        let copy = tikz.is_some().then(|| {
            Button::new(text!(figures_copy), link.callback(|()| Message::Copy))
                .enabled(is_possible)
                .view()
        });
        html! {
            <>
                { switch(text!(figures_format), &formats, &self.format, &link.callback(Message::Format)) }
                { overlays.unwrap_or_default() }
                { about }
                <div class="row">
                    { download.icon(Icon::SAVE).class("primary").enabled(is_possible).view() }
                    { copy.unwrap_or_default() }
                    <p role="status" class="about">{ words(&self.report) }</p>
                </div>
            </>
        }
    }
}

impl Component for FigureDialog {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let figures = tantalizer_scene::figures(&context.props().session);
        let choice = figures.first();
        let subjects = figures.subjects().into_iter().zip(figures.one_of_each());
        let previewed = |((subject, name), figure)| (subject, name, address(&figure, Inks::Colour));
        let mut dialog = Self {
            subjects: subjects.map(previewed).collect(),
            figures,
            choice,
            inks: Inks::Colour,
            format: Format::Svg,
            overlays: false,
            figure: Figure::default(),
            preview: String::new(),
            report: Text::default(),
        };
        dialog.redraw();
        dialog
    }

    fn changed(&mut self, _: &Context<Self>, _: &Props) -> bool {
        false
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        self.report = Text::default();
        match message {
            Message::Choose(choice) => {
                self.choice = choice;
                self.redraw();
            }
            Message::Inks(inks) => {
                self.inks = inks;
                self.redraw();
            }
            Message::Format(format) => self.format = format,
            Message::ToggleOverlays => self.overlays = !self.overlays,
            Message::Download => self.download(context),
            Message::Copy => self.copy(context),
            Message::Report(report) => self.report = report,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (link, remark) = (context.link(), self.figures.remark());
        let choose = link.callback(Message::Choose);
        let menus = self.figures.menus(self.choice).into_iter().map(|it| select(it, &choose));
        let inks = [(Inks::Colour, text!(figures_colour)), (Inks::Grey, text!(figures_grey))];
        html! {
            <>
                { self.subject_buttons(&choose) }
                <div class="figure-maker">
                    <img src={self.preview.clone()} alt={words(text!(figures_preview, name = self.name()))} />
                    <div class="figure-choices">
                        <>{ for menus }</>
                        { switch(text!(figures_inks), &inks, &self.inks, &link.callback(Message::Inks)) }
                        { self.saving(context) }
                    </div>
                </div>
                if !remark.is_empty() {
                    { note("about", remark) }
                }
            </>
        }
    }
}

fn select(Menu { label, options, chosen }: Menu, choose: &Callback<Choice>) -> Html {
    let (choices, names): (Vec<Choice>, Vec<Text>) = options.into_iter().unzip();
    // Once a person has chosen, a browser ignores which option is marked, so each list is new.
    let key = format!("{label}{:?}", choices.first());
    let onchange = choose.reform(move |event: Event| {
        choices[event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize]
    });
    let option = |(at, name)| html! { <option selected={at == chosen}>{ words(name) }</option> };
    html! {
        <label class="order" {key}>
            { words(label) }<select {onchange}>{ for names.into_iter().enumerate().map(option) }</select>
        </label>
    }
}
