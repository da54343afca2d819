use glam::{Vec2, vec2};
use tantalizer::Placement;
use tantalizer_notation::tower::Puzzle;
use tantalizer_play::Spot;

use super::skin::{Lights, Skins};
use crate::marks::{ink_on, symbol};
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};
use crate::solid::net::Net;

const WIDTH: f32 = 200.0;
const MARGIN: f32 = 3.0;

/// One block's net, in which each face is a button.
pub fn net(puzzle: &Puzzle, block: usize, pointed: Option<Spot>) -> Picture {
    let (solid, standing) = (puzzle.tower.solid(), Placement::default());
    let net = Net::new(solid);
    let bounds = net.bounds();
    let scale = (WIDTH - 2.0 * MARGIN) / bounds.size.x;
    let net = net.placed(scale, Vec2::splat(MARGIN) - bounds.corner * scale);
    let mut picture = Picture::new(bounds.size * scale + 2.0 * MARGIN);

    let skin = Skins::new(puzzle, Lights::of([pointed])).block(block);
    let (top, sides) = (solid.top(standing), 0..solid.sides());
    let sides = sides.map(|side| (solid.face_on(standing, side), solid.side_name(side)));
    for (face, place) in
        [(top, "top")].into_iter().chain(sides).chain([(solid.opposite(top), "bottom")])
    {
        let (look, centre) = (skin.faces[face], net.centre(face));
        let fill = Shape::filled(Path::polygon(&net.faces[face]), Paint::Hue(look.colour.hue));
        let button = Some(format!("Block {}, {place}: {}", block + 1, look.colour.name));
        picture.add(Shape { button, ..fill.outlined(Paint::Outline, 1.2).of(look.spot) });
        // Only a square has room for the name of its place.
        let roomy = net.faces[face].len() > 3;
        picture.add(symbol(look.colour, centre - vec2(0.0, if roomy { 4.0 } else { 0.0 }), 17.0));
        if roomy {
            picture.add(Shape::text(
                place,
                centre + vec2(0.0, 13.0),
                9.5,
                Paint::Hue(ink_on(look.colour.hue)),
            ));
        }
    }
    for face in (0..solid.faces()).filter(|&face| skin.faces[face].lit) {
        picture.add(Shape::stroked(Path::polygon(&net.faces[face]), Paint::Accent, 3.5));
    }
    picture
}
