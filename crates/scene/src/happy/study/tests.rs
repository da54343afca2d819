use glam::{Vec2, vec2};
use tantalizer_notation::happy::times;
use tantalizer_play::happy::study::{
    Change, Cube, EXAMPLE, Measure, Method, Page, Study, TimesChange, paper_cubes,
};
use tantalizer_play::store::Store;

use super::figure;
use crate::area::Area;
use crate::picture::{Form, Picture};

fn texts(picture: &Picture) -> impl Iterator<Item = (&str, Vec2)> {
    picture.shapes.iter().filter_map(|shape| match &shape.form {
        Form::Text { text, at, .. } => Some((text.as_str(), *at)),
        Form::Path(_) => None,
    })
}

#[test]
fn every_figure_names_its_cubes_within_its_bounds() {
    let (mut study, store) = (Study::default(), Store::default());
    let mut extreme = paper_cubes()[0].1;
    extreme.levels = [40, 900, 9000, 30_000, 30_000];
    study.current = Cube { name: "Very many".into(), number: None, indicators: Some(extreme) };
    study.of_class = true;
    for table in [EXAMPLE, "Watt,Newton,Rubens\n30,30,30", "A,B\n30,23:59:59"] {
        study.apply(Change::Times(TimesChange::Text(table.into())), &store);
        study.receive(times::read(table, &[]));
        let plots = Measure::ALL.map(|measure| (Page::Plot, measure));
        for (page, measure) in
            plots.into_iter().chain([Page::Rankings, Page::Components].map(|it| (it, Measure::C1)))
        {
            study.apply(Change::Page(page), &store);
            study.apply(Change::Plot(measure, Method::Mean), &store);
            for size in [vec2(350.0, 250.0), vec2(740.0, 560.0)] {
                let picture = figure(&study, size);
                assert!(
                    texts(&picture).all(|it| Area::of(size).contains(it.1)),
                    "{page:?} {table}"
                );
                for cube in &study.survey().unwrap().cubes {
                    assert!(texts(&picture).any(|it| it.0 == cube.name), "{page:?} {table}");
                }
            }
        }
    }
}

#[test]
fn the_open_cube_is_on_the_plots_scale() {
    let mut study = Study::default();
    study.current =
        Cube { name: "Mine".into(), number: None, indicators: Some(paper_cubes()[0].1) };
    study.apply(Change::Plot(Measure::C1, Method::Median), &Store::default());
    study.current.indicators.as_mut().unwrap().c1 = 4;
    let picture = figure(&study, vec2(700.0, 500.0));
    let x = |text: &str| texts(&picture).find(|it| it.0 == text).unwrap().1.x;
    assert!((x("Mine: 4") - x("4")).abs() < 0.01);
}
