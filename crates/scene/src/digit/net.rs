//! The cube laid flat, as it is held at the start. There a digit with no turns is upright.

use glam::Vec2;
use tantalizer::Solid;
use tantalizer::digit::FACES;
use tantalizer_play::Spot;
use tantalizer_play::digit::CubeView;
use tantalizer_words::digit as words;

use super::HUES;
use super::cube::decorate;
use crate::area::Area;
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};
use crate::solid::net::Net;

/// The square of each face, on a net with sides of this length.
pub fn squares(side: f32, centre: Vec2) -> [Area; FACES] {
    let net = Net::new(Solid::Cube).centred(side, centre);
    std::array::from_fn(|face| Area::around(net.centre(face), Vec2::splat(side)))
}

/// The largest net that fits.
pub fn fitted(area: Area) -> [Area; FACES] {
    squares((area.size / Net::new(Solid::Cube).bounds().size).min_element(), area.centre())
}

/// Draws the net. With `pressable`, each face is a button.
pub fn draw(picture: &mut Picture, view: &CubeView, area: Area, pressable: bool) {
    let squares = fitted(area);
    for (face, &square) in squares.iter().enumerate() {
        let (outline, spot) = (Path::rounded(square, 0.0), Spot::Face(0, face));
        picture.add(
            Shape::filled(outline.clone(), Paint::Hue(HUES[face]))
                .outlined(Paint::Outline, 1.2)
                .of(spot),
        );
        if pressable {
            picture.button(outline, spot, words::describe_face(&view.cube, face).to_string());
        }
    }
    for (face, square) in squares.into_iter().enumerate() {
        let spin = if face == view.roll.to.front() { view.spin } else { 0.0 };
        decorate(picture, view, face, spin, &|point| square.centre() + point * square.size);
    }
}

#[test]
fn the_net_folds_with_each_face_upright_as_the_solver_has_it() {
    let squares = squares(1.0, Vec2::ZERO);
    for hold in tantalizer::digit::Hold::all() {
        let towards_top = squares[hold.top()].centre() - squares[hold.front()].centre();
        if (towards_top.length() - 1.0).abs() < 1e-3 {
            let up = Vec2::from_angle(f32::from(hold.tilt()) * std::f32::consts::FRAC_PI_2)
                .rotate(Vec2::NEG_Y);
            assert!(towards_top.abs_diff_eq(up, 1e-3));
        }
    }
}
