//! The pictures of the lesson.

mod arrows;
mod components;
mod pairs;
mod proof;
mod search;

use glam::{Vec2, vec2};
use tantalizer::tower::{Edge, Stack};
use tantalizer_notation::tower::Puzzle;
use tantalizer_notation::tower::work::Stage;
use tantalizer_play::Spot;
use tantalizer_play::tower::{Lesson, Session, factors};

use super::layout::Layout;
use super::multigraph::{Look, Multigraph};
use super::pose::Pose;
use super::rig::usual_camera;
use super::skin::{Lights, Skins};
use super::stage::{self, rows_of};
use crate::area::Area;
use crate::graph;
use crate::path::Path;
use crate::picture::Picture;
use crate::solid::Mesh;

/// Which of a stage's pictures to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Board {
    /// The one that the stage is about.
    Main,
    /// The other half: guessing's rival in the race, or the tree of the search.
    Method,
}

/// What every picture of the lesson is drawn from.
struct Scene<'a> {
    puzzle: &'a Puzzle,
    lesson: &'a Lesson,
    graph: Multigraph<'a>,
    lights: Lights,
}

impl Board {
    /// Draws it at this size.
    pub fn draw(self, session: &Session, size: Vec2) -> Picture {
        let (puzzle, lesson) = (session.puzzle().as_ref(), &session.lesson);
        // Pointing at a face lights its opposite, which in the graph stage is the answer.
        let pointed = session
            .pointed
            .filter(|spot| lesson.work.stage != Stage::Graph || matches!(spot, Spot::Edge(..)));
        let remarked = lesson.remark.iter().flat_map(|remark| remark.spots.iter().copied());
        let lights = Lights(remarked.chain(pointed).collect());
        let scene = Scene { puzzle, lesson, graph: Multigraph::new(puzzle), lights };
        let (mut picture, area) = (Picture::new(size), Area::of(size).inset(4.0));
        match (self, lesson.work.stage) {
            (Self::Method, _) if !puzzle.tower.solid().has_few_maps() => {
                scene.draw_tree(&mut picture, area);
            }
            (Self::Method, _) => scene.draw_method(&mut picture, area),
            (_, Stage::Guessing | Stage::History | Stage::Census) => scene.draw_guess(&mut picture),
            (_, Stage::Search) => scene.draw_branch(&mut picture),
            (_, Stage::Graph) if !puzzle.tower.solid().has_opposite_faces() => {
                scene.draw_bench(&mut picture, 0, area);
            }
            (_, Stage::Graph) => scene.draw_pairs(&mut picture, area),
            (_, Stage::Components) => scene.draw_components(&mut picture, area),
            (_, Stage::Directions) => scene.draw_directions(&mut picture, area),
            (_, Stage::Tests) => scene.draw_tests(&mut picture, area),
            (_, Stage::Stack) => {
                scene.draw_arrows(&mut picture, area, Some(lesson.game.selected), false);
            }
            (_, Stage::Proof) => scene.draw_proof(&mut picture, area),
        }
        picture
    }
}

impl Scene<'_> {
    fn lit(&self, look: Look) -> Look {
        look.lit_if(self.lights.edge(self.puzzle, look.edge))
    }

    /// Makes each label of a graph a button, as large as a finger if there is room.
    fn edge_buttons(
        &self,
        picture: &mut Picture,
        looks: &[Look],
        layout: &graph::Layout,
        state: impl Fn(&Look) -> String,
    ) {
        const FINGER: f32 = 22.0;
        for (look, at) in
            looks.iter().zip(&layout.labels).filter_map(|(look, at)| Some((look, (*at)?)))
        {
            let others = layout.labels.iter().flatten().filter(|&&other| other != at);
            let radius = others.map(|other| other.distance(at) / 2.0).fold(FINGER, f32::min);
            let [one, other] = look.ends.map(|colour| &self.puzzle.colours[colour].name);
            let Edge { block, axis } = look.edge;
            let name = format!("Block {}, {one} to {other}{}", block + 1, state(look));
            picture.button(Path::circle(at, radius), Spot::Edge(block, axis), name);
        }
    }

    /// The tower that is being counted, or the one that the guesser is trying.
    fn draw_guess(&self, picture: &mut Picture) {
        let (tower, work) = (&self.puzzle.tower, &self.lesson.work);
        let written = Stack::as_written(tower);
        let stack = match (&self.lesson.race, &work.stack) {
            (Some(race), _) => &race.guess,
            (None, Some(stack)) if work.stage == Stage::History => stack,
            _ => &written,
        };
        let counted = factors(tower)
            .into_iter()
            .nth(work.beat.wrapping_sub(1))
            .and_then(|factor| factor.block);
        let skins =
            &Skins::new(self.puzzle, Lights::of([counted.map(Spot::Block)])).with_repeats(stack);
        let (mesh, layout) = (
            &Mesh::new(tower.solid()),
            Layout::scrolling(tower, picture.size, (false, false), (0.0, 1.0)),
        );
        layout.table.draw(picture, skins, &rows_of(tower.solid(), stack));
        let (camera, poses) = (usual_camera(tower.solid()), &Pose::all_of(mesh, stack));
        stage::Stage { mesh, skins, camera, poses, current: None }.draw_blocks(
            picture,
            &layout.blocks,
            layout.window,
        );
    }

    fn draw_method(&self, picture: &mut Picture, area: Area) {
        let tower = &self.puzzle.tower;
        let picks = self.lesson.race.as_ref().map_or(&[][..], |race| &race.picks);
        let look = |edge: Edge| match picks.iter().position(|&it| it == edge) {
            Some(at) => Look::plain(self.puzzle, edge).in_component(at / tower.height()),
            None => Look::plain(self.puzzle, edge).unused(),
        };
        // With their numbers, the edges would give away the next two stages.
        let looks: Vec<Look> =
            tower.edges().map(|edge| Look { numbered: false, ..look(edge) }).collect();
        self.graph.draw(picture, &looks, area);
    }
}

/// Parts an area in two, the first with this share: side by side, or one over the other if it is tall.
fn halves(area: Area, share: f32) -> (Area, Area) {
    let cut = area.size * vec2(share, share);
    if area.size.x > area.size.y { area.split_x(cut.x) } else { area.split_y(cut.y) }
}
