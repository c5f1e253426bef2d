//! A graph with tokens on its nodes.

use std::collections::BTreeSet;
use std::f32::consts::TAU;

use gamecore::Player;

use super::grids::{Token, draw_tokens};
use super::{Figure, Look, Picture, Point};

/// The side of the square that a node takes.
const NODE: f32 = 46.0;

/// The room between a node's centre and the picture's edge, which holds the node's number.
const MARGIN: f32 = 50.0;

/// An undirected graph with tokens on its nodes, which stand in a circle.
///
/// The key of a node's spot is its number.
///
/// ```
/// use contestkit::gamecore::Player;
/// use contestkit::picture::Graph;
///
/// let board = Graph::new([[1, 2], [0, 2], [0, 1]])
///     .with_token(0, "Hole", None)
///     .with_token(1, "Mouse", Some(Player::Alice))
///     .draw();
/// ```
#[derive(Clone, Debug)]
pub struct Graph {
    nodes: usize,
    edges: BTreeSet<(usize, usize)>,
    tokens: Vec<Token>,
}

impl Graph {
    /// The graph in which each node, from 0 on, has these neighbours.
    pub fn new(neighbours: impl IntoIterator<Item = impl IntoIterator<Item = usize>>) -> Self {
        let (mut nodes, mut edges) = (0, BTreeSet::new());
        for (node, others) in neighbours.into_iter().enumerate() {
            edges.extend(others.into_iter().map(|other| (node.min(other), node.max(other))));
            nodes += 1;
        }
        Self { nodes, edges, tokens: Vec::new() }
    }

    /// Puts a token on `node`. It shows the first letter of its name, in its owner's colour.
    #[must_use]
    pub fn with_token(mut self, node: usize, name: impl ToString, owner: Option<Player>) -> Self {
        self.tokens.push(Token { place: node, name: name.to_string(), owner });
        self
    }

    /// The picture.
    pub fn draw(&self) -> Picture {
        let radius = (1.5 * NODE * self.nodes as f32 / TAU).max(Picture::WIDTH / 2.0 - MARGIN);
        let side = 2.0 * (radius + MARGIN);
        let mut picture = Picture::of_position(side, side, "Pick an outlined node to move there.");
        let around = |node: usize, distance: f32| {
            let (sine, cosine) = (TAU * node as f32 / self.nodes.max(1) as f32).sin_cos();
            Point::new(side / 2.0 + distance * sine, side / 2.0 - distance * cosine)
        };
        let centre_of = |node| around(node, radius);
        for &(one, other) in &self.edges {
            picture.draw(Figure::Line(vec![centre_of(one), centre_of(other)]), Look::EDGE);
        }
        for node in 0..self.nodes {
            picture.draw(Figure::Disc(centre_of(node), NODE / 2.0 - 2.0), Look("node"));
            picture.draw(Figure::text(around(node, radius + 41.0), node), Look::STRONG_TEXT);
            picture.add_square_spot(node, centre_of(node), NODE);
        }
        draw_tokens(&mut picture, &self.tokens, NODE, centre_of);
        picture
    }
}
