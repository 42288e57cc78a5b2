//! A graph laid out for playing: a table of what each face does, never of chances.

use korokoro_base::Stream;
use korokoro_machine::interpreter::below;

use super::coins::hits;
use crate::graph::{Graph, Node, Role};

/// So few games make their draws one at a time.
const FEW: u32 = 3;

#[derive(Clone, Copy)]
pub(super) enum Spot {
    /// One draw. Its links are `first..end`.
    Draw {
        first: u32,
        end: u32,
    },
    /// A region, with a link from `first` on for each of its ends.
    Region {
        region: u32,
        first: u32,
    },
    /// With its number among the ends.
    End(u32),
    Rejected,
    /// The interpreter takes over: the position is unexplored, may fail, or rolls exploding dice.
    Stray,
}

#[derive(Clone, Copy)]
pub(super) struct Link {
    pub to: Node,
    pub gain: u32,
    /// The ways to get this outcome or an earlier one.
    ways: u64,
}

#[derive(Default)]
pub(super) struct Map {
    pub spots: Vec<Spot>,
    pub links: Vec<Link>,
    /// For a region: its positions, with every link leading onward.
    pub order: Vec<Node>,
}

/// One game's draw.
#[inline(always)]
pub(super) fn pick(links: &[Link], before: u64, stream: &mut Stream) -> usize {
    let [.., _, last] = links else { return 0 };
    let way = before + below(stream, last.ways - before);
    if links.len() <= 8 {
        links.iter().filter(|link| link.ways <= way).count()
    } else {
        links.partition_point(|link| link.ways <= way)
    }
}

/// Makes a draw in each of some games, and adds how many got each link to `counts`. The ways up
/// to `before` are ruled out already.
#[inline(never)]
pub(super) fn split(
    mut links: &[Link],
    mut before: u64,
    mut games: u32,
    stream: &mut Stream,
    mut counts: &mut [u32],
) {
    while let [_, .., last] = links
        && games > FEW
    {
        let (lower, upper) = links.split_at(links.len() / 2);
        let (lower_counts, upper_counts) = counts.split_at_mut(lower.len());
        let middle = lower[lower.len() - 1].ways;
        let low = hits(stream, games, middle - before, last.ways - before);
        if let [only] = lower_counts {
            *only += low;
        } else {
            split(lower, before, low, stream, lower_counts);
        }
        (links, before, games, counts) = (upper, middle, games - low, upper_counts);
    }
    if links.len() == 1 {
        counts[0] += games;
    } else {
        (0..games).for_each(|_| counts[pick(links, before, stream)] += 1);
    }
}

impl Map {
    #[inline(never)]
    pub(super) fn new(graph: &Graph, order: &[Node], regions: &[Self]) -> Self {
        let (mut map, mut ends) = (Self { order: order.to_vec(), ..Self::default() }, 0);
        for node in graph.nodes() {
            let (edges, first, mut ways) = (graph.edges(node), map.links.len() as u32, 0);
            for edge in edges {
                ways += edge.weight as u64;
                map.links.push(Link { to: edge.to, gain: edge.gain, ways });
            }
            let may_stray =
                edges.iter().any(|edge| matches!(graph.role(edge.to), Role::Cut | Role::Fault(_)));
            map.spots.push(match graph.role(node) {
                Role::End => Spot::End(ends),
                Role::Rejected => Spot::Rejected,
                _ if may_stray || edges.is_empty() => Spot::Stray,
                Role::Region(region) => match regions[region as usize].only_draw() {
                    Some(links) => {
                        map.links[first as usize..]
                            .iter_mut()
                            .zip(links)
                            .for_each(|(outer, inner)| outer.ways = inner.ways);
                        Spot::Draw { first, end: map.links.len() as u32 }
                    }
                    None => Spot::Region { region, first },
                },
                _ => Spot::Draw { first, end: map.links.len() as u32 },
            });
            ends += u32::from(graph.role(node) == Role::End);
        }
        map
    }

    /// The links of a region that is just one draw, with one for each end in order.
    fn only_draw(&self) -> Option<&[Link]> {
        let links = &self.links[1..];
        let leads_to = |(end, link): (u32, &Link)| matches!(self.spots[link.to as usize], Spot::End(to) if to == end);
        (!links.is_empty() && (0..).zip(links).all(leads_to)).then_some(links)
    }

    /// Plays one game through a region. Returns the number of its end, and its draws.
    #[inline(always)]
    pub fn cross(&self, stream: &mut Stream) -> (u32, u32) {
        let (mut node, mut draws) = (self.links[0].to, 0);
        loop {
            match self.spots[node as usize] {
                Spot::Draw { first, end } => {
                    let links = &self.links[first as usize..end as usize];
                    (node, draws) = (links[pick(links, 0, stream)].to, draws + 1);
                }
                Spot::End(end) => return (end, draws),
                _ => unreachable!("a region that can go astray is left to the interpreter"),
            }
        }
    }
}
