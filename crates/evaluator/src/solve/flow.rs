//! How often a game visits each position, on average. For an end, that is its chance.

use korokoro_base::{Budgeted, OverBudget, Task, Work};

use super::elimination::{Cycles, Factors};
use crate::graph::{Components, Graph, Node};

/// The share of what enters a component that sweeping may leave inside it.
const LEFT_INSIDE: f64 = 1e-32;

/// The sweeps that are tried when elimination is not cheap, before it is tried in earnest.
const SWEEPS: u64 = 1_500;

/// The work of pushing a chance along an edge.
pub(super) const EDGE: u64 = 6;

/// Turns the amount that enters at each position into the amount that passes through it.
pub(super) fn flow<'a>(
    graph: &'a Graph,
    components: &'a Components,
    amounts: &'a mut [f64],
    work: &'a Work,
) -> Task<'a, Budgeted<()>> {
    Box::pin(async move {
        let (mut factors, mut inside, mut owed) = (Factors::default(), Vec::new(), 0);
        for index in (0..components.len()).rev() {
            let cycles = Cycles { graph, components, members: components.get(index) };
            if Components::is_cyclic(graph, cycles.members) {
                inside.clear();
                inside.extend(cycles.members.iter().map(|&member| amounts[member as usize]));
                go_round(cycles, &mut inside, &mut factors, work).await?;
                for (&member, &visits) in cycles.members.iter().zip(&inside) {
                    // A cycle that is left too rarely for floats has no answer.
                    amounts[member as usize] =
                        Some(visits).filter(|v| v.is_finite()).ok_or(OverBudget::Work)?;
                }
            }
            for &member in cycles.members {
                let (visits, edges) = (amounts[member as usize], graph.edges(member));
                for edge in edges.iter().filter(|edge| cycles.within(edge.to).is_none()) {
                    amounts[edge.to as usize] += visits * edge.weight;
                }
                owed += EDGE * (2 + edges.len() as u64);
            }
            if owed > 100_000 {
                work.charge(std::mem::take(&mut owed)).await?;
            }
        }
        Ok(())
    })
}

/// Elimination suits a component that is thin, and sweeping one that is soon left.
async fn go_round(
    cycles: Cycles<'_>,
    amounts: &mut [f64],
    factors: &mut Factors,
    work: &Work,
) -> Budgeted<()> {
    let sweep_cost = EDGE * (cycles.edges() + amounts.len()) as u64;
    if factors.factor(cycles, &[], 100 * sweep_cost, work).await.is_err() {
        let (mut moving, mut visits) = (amounts.to_vec(), vec![0.0; amounts.len()]);
        let size = |amounts: &[f64]| amounts.iter().map(|amount| amount.abs()).sum::<f64>();
        let negligible = LEFT_INSIDE * size(amounts);
        for count in 1.. {
            sweep(cycles, &mut moving, &mut visits);
            work.charge(sweep_cost).await?;
            if size(&moving) <= negligible {
                amounts.copy_from_slice(&visits);
                return Ok(());
            }
            if count == SWEEPS && factors.factor(cycles, &[], u64::MAX, work).await.is_ok() {
                break;
            }
        }
    }
    factors.visits(amounts);
    Ok(())
}

/// Moves on whatever stands at each member in turn.
#[inline(never)]
fn sweep(cycles: Cycles, moving: &mut [f64], visits: &mut [f64]) {
    for (offset, &member) in cycles.members.iter().enumerate().rev() {
        let amount = std::mem::take(&mut moving[offset]);
        visits[offset] += amount;
        for edge in cycles.graph.edges(member) {
            if let Some(to) = cycles.within(edge.to) {
                moving[to] += amount * edge.weight;
            }
        }
    }
}

/// A component that a game can get into, but not out of.
pub(super) fn trap<'a>(graph: &Graph, components: &'a Components) -> Option<&'a [Node]> {
    (0..components.len()).map(|index| components.get(index)).find(|members| {
        let stays = |&member: &Node| {
            let edges = graph.edges(member);
            !edges.is_empty()
                && edges
                    .iter()
                    .all(|e| e.weight == 0.0 || components.within(members, e.to).is_some())
        };
        members.iter().all(stays)
    })
}

/// Whether one path alone shows that the positions still to explore are likelier than `chance`.
pub(super) fn frontier_exceeds(graph: &Graph, chance: f64) -> bool {
    if graph.is_complete() {
        return false;
    }
    let mut likeliest = vec![0.0; graph.len()];
    likeliest[0] = 1.0;
    graph.nodes().any(|node| {
        let here = likeliest[node as usize];
        for edge in graph.edges(node) {
            likeliest[edge.to as usize] = f64::max(likeliest[edge.to as usize], here * edge.weight);
        }
        here > chance && graph.is_frontier(node)
    })
}
