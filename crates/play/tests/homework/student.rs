//! A student at their homework.

use tantalizer::Resumable;
use tantalizer::happy::Face;
use tantalizer::tower::{Arrows, Edge, Move, Solver, Tower};
use tantalizer_notation::link::{Link, Mode};
use tantalizer_notation::tower::work::Stage;
use tantalizer_play::homework::Brief;
use tantalizer_play::store::{MemoryStorage, Store};
use tantalizer_play::tower::{Learn, Lesson, pairs_of};
use tantalizer_play::{AnySession, AppState, Arrival, Intent, Spot, happy, tower};

pub struct Student(pub AppState);

impl Student {
    pub fn at(link: &Link) -> Self {
        Self::on(link, &MemoryStorage::default())
    }

    pub fn on(link: &Link, storage: &MemoryStorage) -> Self {
        let link = Link::open(&link.fragment()).unwrap();
        Self(AppState::new(link, &Arrival::Open, Store::new(storage.clone())))
    }

    pub fn here(&self) -> Link {
        self.0.session.here()
    }

    pub fn hand_in(&self) -> String {
        self.here().url(crate::SITE)
    }

    pub fn brief(&self) -> Brief {
        Brief::of(&self.0.session)
    }

    pub fn said(&self) -> String {
        self.0.session.caption().to_string()
    }

    pub fn follow(&mut self, link: Link) {
        self.0.apply(Intent::Follow(Box::new(link), Arrival::Resume));
    }

    fn session(&self) -> &tower::Session {
        let AnySession::Tower(session) = &self.0.session else { panic!("not a tower") };
        session
    }

    pub fn lesson(&self) -> &Lesson {
        &self.session().lesson
    }

    pub fn tower(&self) -> Tower {
        self.session().puzzle().tower.clone()
    }

    pub fn learn(&mut self, learn: Learn) {
        self.0.apply(Intent::Tower(tower::Intent::Learn(learn)));
    }

    pub fn pick(&mut self, edge: Edge) {
        self.learn(Learn::Pick(Spot::Edge(edge.block, edge.axis)));
    }

    pub fn draw(&mut self, ends: [usize; 2]) {
        for colour in ends {
            self.learn(Learn::Pick(Spot::Colour(colour)));
        }
    }

    /// Draws the graph, with one end of any `wrong` edge at another colour.
    pub fn draw_graph(&mut self, wrong: Option<Edge>) {
        let tower = self.tower();
        let is_true = |block, [one, other]: [usize; 2]| {
            let mut own = tower.edges().filter(|it| it.block == block).map(|it| tower.ends(it));
            own.any(|it| it == [one, other] || it == [other, one])
        };
        for edge in tower.edges() {
            let [one, other] = tower.ends(edge);
            let mistake = || tower.colours().find(|&it| !is_true(edge.block, [one, it])).unwrap();
            self.draw([if Some(edge) == wrong { mistake() } else { other }, one]);
        }
    }

    /// The colours that an edge has been drawn with.
    pub fn drawn(&self, edge: Edge) -> Option<[usize; 2]> {
        let drawn = &self.lesson().work.drawn;
        Some(drawn[pairs_of(&self.tower(), drawn).iter().position(|&it| it == edge)?].ends)
    }

    /// The edges of the solution's map, component by component.
    pub fn map(&self) -> Vec<Edge> {
        let tower = &self.tower();
        let map = Arrows::of(tower, &Solver::new(tower).finish().unwrap()).map(tower).unwrap();
        map.components().iter().flat_map(|it| it.edges().collect::<Vec<_>>()).collect()
    }

    /// Picks that map, and points its arrows as the solution does.
    pub fn pick_and_direct(&mut self) {
        self.learn(Learn::Go(Stage::Components));
        self.map().into_iter().for_each(|edge| self.pick(edge));
        self.learn(Learn::Next);
        let tower = &self.tower();
        let wanted = Arrows::of(tower, &Solver::new(tower).finish().unwrap()).faces;
        let now = self.lesson().arrows(tower).unwrap().faces.concat();
        for (block, face) in (0..tower.height()).cycle().zip(now) {
            if !wanted.iter().any(|faces| faces[block] == face) {
                self.pick(Edge { block, axis: tower.solid().axis_of(face) });
            }
        }
    }

    pub fn solve_in_play(&mut self) {
        self.0.apply(Intent::Mode(Mode::Play));
        let solution = Solver::new(&self.tower()).finish().unwrap();
        for (block, placement) in solution.placements.into_iter().enumerate() {
            let turn = tower::Play::Move(Move::Turn { block, rotation: placement.rotation });
            self.0.apply(Intent::Tower(tower::Intent::Play(turn)));
        }
    }

    /// Lists these components, and then picks a shared edge for as long as the two on show have one.
    pub fn prove(&mut self, components: &[Vec<usize>]) {
        self.learn(Learn::Impossible);
        for axes in components {
            axes.iter().enumerate().for_each(|(block, &axis)| self.pick(Edge { block, axis }));
        }
        self.learn(Learn::Next);
        while let Some([one, other]) = tower::open_pair(&self.lesson().work.proof) {
            let is_shared = |&block: &usize| components[one][block] == components[other][block];
            let Some(block) = (0..components[one].len()).find(is_shared) else { return };
            self.pick(Edge { block, axis: components[one][block] });
        }
    }

    pub fn wait(&mut self, seconds: usize) {
        (0..seconds).for_each(|_| self.0.apply(Intent::Second));
    }

    /// Puts the Happy Cube on show together.
    pub fn assemble(&mut self) {
        let Link::Happy(link) = self.here() else { panic!("not a Happy Cube") };
        let solution = link.puzzle.set().unwrap().solutions()[0];
        let mut play = |play| self.0.apply(Intent::Happy(happy::Intent::Play(play)));
        for face in Face::ALL {
            let placement = solution.on(face).unwrap();
            play(happy::Play::Hold(Some(placement.piece())));
            play(happy::Play::Change(placement.pose()));
            play(happy::Play::Drag(
                Spot::Block(placement.piece()),
                Some(Spot::Cell(face as usize)),
            ));
        }
    }
}
