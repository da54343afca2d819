//! The page's module. The worker has one of its own, in `worker/main.rs`.

mod app;
mod browser;
mod census;
mod digit;
mod family;
mod happy;
mod nine;
mod shell;
mod tower;
mod worker;

fn main() {
    tantalizer_words::choose_language(&browser::Address::language().unwrap_or_default());
    if let Some(root) = browser::take_over_page() {
        yew::Renderer::<app::App>::with_root(root).render();
        browser::report_panics();
    }
}
