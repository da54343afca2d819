//! The steps of the graph method on paper: empty for a student, or filled in from a key.

use glam::vec2;
use tantalizer::tower::Component;
use tantalizer_notation::tower::Puzzle;
use tantalizer_play::tower::{Key, SearchTree};

use crate::area::{Area, Grid};
use crate::marks::symbol;
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};
use crate::print::{MM, Page};
use crate::solid::net::Net;
use crate::tower::multigraph::{Look, Multigraph};
use crate::tower::search_tree::Growth;

const STEP_TITLE: f32 = 15.0;
/// The most that a row of the table of sides needs, for handwriting.
const ROW: f32 = 9.0 * MM;

pub(super) struct Method<'a> {
    puzzle: &'a Puzzle,
    key: Option<&'a Key>,
    graph: Multigraph<'a>,
}

impl<'a> Method<'a> {
    pub fn new(puzzle: &'a Puzzle, key: Option<&'a Key>) -> Self {
        Self { puzzle, key, graph: Multigraph::new(puzzle) }
    }

    /// Fills the rest of a page with the blocks and every step.
    pub fn fill(&self, mut page: Page) -> Picture {
        let (tower, room) = (&self.puzzle.tower, page.rest.size.y);
        if !tower.solid().has_opposite_faces() {
            return self.fill_without_graph(page);
        }
        let half = tower.solid().sides() / 2;
        let for_sides = (ROW * (tower.height() + 2) as f32).min(room * 0.3);
        let (top, middle) =
            (page.take((room - for_sides) * 0.56), page.take((room - for_sides) * 0.44));
        let (picture, (left, right)) = (&mut page.picture, top.split_x(top.size.x * 0.46));

        let ends = match tower.solid().rests() {
            true => "The two that stick out are opposite too.",
            false => "Their outer neighbours are opposite too.",
        };
        let about = format!("Along a strip, opposite faces are {half} apart. {ends}");
        let area = picture.heading(left, "The blocks", STEP_TITLE, &about);
        self.blocks(picture, area.split_x(area.size.x - 5.0 * MM).0);
        let task = "Join the colours of each pair of opposite faces. Write the block’s number on the edge.";
        let area = picture.heading(right, "1. Draw the graph", STEP_TITLE, task);
        self.whole_graph(picture, area);
        if let Some(Key::Impossible(reason, cases)) = self.key {
            let (_, below) =
                Area { size: middle.size + vec2(0.0, for_sides), ..middle }.split_y(4.0 * MM);
            let area = picture.heading(below, "2. There is no solution", STEP_TITLE, reason);
            self.cases(picture, cases, area);
            return page.picture;
        }
        let task = "Each takes one edge from every block and touches no colour more than twice. They \
            share no edge. Add arrows, so that no two leave a colour and no two enter it.";
        let in_a_row = " Each block’s faces must then lie in a row round it.";
        let task = &format!("{task}{}", if tower.solid().has_few_maps() { "" } else { in_a_row });
        let title = format!("2. Find {half} components, and direct them");
        let area = picture.heading(middle, &title, STEP_TITLE, task);
        self.components(picture, area.inset(MM));
        let (left, right) = page.rest.split_y(3.0 * MM).1.split_x(top.size.x * 0.36);
        let task = "Each arrow starts at the colour that its block shows on that side, and ends at \
            the colour on the opposite side. Write the bottom block in the bottom row.";
        picture.heading(left, "3. Stack the blocks", STEP_TITLE, task);
        self.sides(picture, right.split_x(5.0 * MM).1);
        page.picture
    }

    fn fill_without_graph(&self, mut page: Page) -> Picture {
        let (tower, room) = (&self.puzzle.tower, page.rest.size.y);
        let for_sides = (ROW * (tower.height() + 2) as f32).min(room * 0.34);
        let (top, middle) =
            (page.take((room - for_sides) * 0.42), page.take((room - for_sides) * 0.58));
        let picture = &mut page.picture;
        let about = "The bottom triangle of each net is the base. Every face touches all the others, \
            so there are no opposite faces, and no graph.";
        let area = picture.heading(top, "The blocks", STEP_TITLE, about);
        self.blocks(picture, area);
        let task = "Add one block at a time, in each way that repeats no colour, and draw the tree of \
            your tries. At a dead end, back up.";
        let area = picture.heading(middle, "1. Search", STEP_TITLE, task);
        let tree = &SearchTree::new(tower);
        let (height, all) = (tower.height(), tree.branches.len());
        if self.key.is_some() {
            let path = &tree.first_solution().map_or(Vec::new(), |at| tree.path_to(at));
            Growth { tree, height, reached: all, path, planned: all }.draw(picture, area);
        } else {
            picture.add(Shape::stroked(Path::rounded(area, 2.0 * MM), Paint::Faint, 0.8));
        }
        let (left, right) = page.rest.split_y(3.0 * MM).1.split_x(top.size.x * 0.36);
        if let Some(Key::Impossible(reason, _)) = self.key {
            picture.heading(left, "2. There is no solution", STEP_TITLE, reason);
        } else {
            picture.heading(
                left,
                "2. Stack the blocks",
                STEP_TITLE,
                "Write the bottom block in the bottom row.",
            );
            self.sides(picture, right.split_x(5.0 * MM).1);
        }
        page.picture
    }

    fn blocks(&self, picture: &mut Picture, area: Area) {
        let tower = &self.puzzle.tower;
        // A net is wider than it is tall, so the grid of squares is laid on a stretched area.
        let shape = Net::new(tower.solid()).bounds().size;
        let grid = Grid::new(Area::of(area.size / shape), tower.height());
        for block in 0..tower.height() {
            let centre = area.corner + grid.cell(block).centre() * shape;
            let net = Net::new(tower.solid()).centred(grid.side * 0.88, centre);
            let corner = net.bounds().corner
                + if tower.solid().sides() < 10 && tower.solid().rests() { 6.0 } else { -4.0 };
            picture.add(Shape::text((block + 1).to_string(), corner, 14.0, Paint::Ink).bold());
            for (face, corners) in net.faces.iter().enumerate() {
                let (colour, centre) = (self.puzzle.colour_of(block, face), net.centre(face));
                let fill = Shape::filled(Path::polygon(corners), Paint::Hue(colour.hue));
                picture.add(fill.outlined(Paint::Outline, 0.9));
                let inradius = corners[0].midpoint(corners[1]).distance(centre);
                picture.add(symbol(colour, centre, (inradius * 1.4).min(17.0)));
            }
        }
    }

    fn whole_graph(&self, picture: &mut Picture, area: Area) {
        let edges = self.puzzle.tower.edges().filter(|_| self.key.is_some());
        let looks: Vec<Look> = edges.map(|edge| Look::plain(self.puzzle, edge)).collect();
        // A student's loops need room outside the ring.
        let margin = if looks.is_empty() { area.size.min_element() * 0.13 } else { 0.0 };
        self.graph.draw(picture, &looks, area.inset(margin));
    }

    fn cases(&self, picture: &mut Picture, cases: &[Component], area: Area) {
        for (at, component) in cases.iter().enumerate() {
            let looks: Vec<Look> =
                component.edges().map(|it| Look::plain(self.puzzle, it)).collect();
            let name = format!("component {} of {}", at + 1, cases.len());
            let cell = Grid::new(area, cases.len()).cell(at).inset(3.0 * MM);
            self.graph.draw_apart(picture, &looks, &name, cell);
        }
    }

    pub fn components(&self, picture: &mut Picture, area: Area) {
        let tower = &self.puzzle.tower;
        let (solid, half) = (tower.solid(), tower.solid().sides() / 2);
        for (side, area) in area.columns(half).into_iter().enumerate() {
            let looks: Vec<Look> = match self.key {
                Some(Key::Solved(arrows, _)) => (0..tower.height())
                    .map(|block| Look::arrow(self.puzzle, side, arrows.arrow(side, block)))
                    .collect(),
                _ => Vec::new(),
            };
            let name = format!("{} to {}", solid.side_name(side), solid.side_name(side + half));
            let frame = Area::around(area.centre(), area.size - vec2(2.0 * MM, 0.0));
            picture.add(Shape::stroked(Path::rounded(frame, 2.0 * MM), Paint::Faint, 0.8));
            self.graph.draw_apart(picture, &looks, &name, frame.inset(1.5 * MM));
        }
    }

    /// A row for each level and a column for each side, after one for the block's number.
    pub fn sides(&self, picture: &mut Picture, area: Area) {
        let tower = &self.puzzle.tower;
        let (solid, height) = (tower.solid(), tower.height());
        let size = (area.size / vec2(solid.sides() as f32 + 1.0, height as f32 + 1.0))
            .min(vec2(20.0 * MM, ROW));
        let cell = |column: usize, row: usize| Area {
            corner: area.corner + size * vec2(column as f32, row as f32),
            size,
        };
        let text = (size.y * 0.55).max(9.0);
        for column in 0..=solid.sides() {
            let side = column.checked_sub(1);
            let name = side.map_or("block", |side| solid.side_name(side));
            let small = (size.x / 5.2).min(12.0);
            picture.add(Shape::text(name, cell(column, 0).centre(), small, Paint::Muted));
            for level in 0..height {
                let cell = cell(column, height - level);
                if let Some(Key::Solved(_, stack)) = self.key {
                    let block = stack.order[level];
                    let face = side.map(|side| solid.face_on(stack.placements[block], side));
                    if let Some(colour) = face.map(|face| self.puzzle.colour_of(block, face)) {
                        picture
                            .add(Shape::filled(Path::rounded(cell, 0.0), Paint::Hue(colour.hue)));
                        picture.add(symbol(colour, cell.centre(), text));
                    } else {
                        let number = (block + 1).to_string();
                        picture.add(Shape::text(number, cell.centre(), text, Paint::Ink).bold());
                    }
                }
                picture.add(Shape::stroked(Path::rounded(cell, 0.0), Paint::Ink, 0.8));
            }
        }
    }
}
