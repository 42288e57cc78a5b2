//! The outcomes of a roll or of a region, worked out once for each set of its inputs.

use std::rc::Rc;

use korokoro_base::convolve::TINY;
use korokoro_base::{Budgeted, Chances, Distribution, OverBudget, Task, Work, lazy};
use korokoro_dice::{pool_chances, sum_chances};
use korokoro_machine::code::{Draw, Instruction};
use korokoro_machine::fault::Problem;
use korokoro_machine::operators::within_limit;
use korokoro_notation::Pool;

use super::{Components, Explorer, Graph, Node, Role, Table, Weights};
use crate::keys;

/// What the chances of an exploding roll may leave out. Many such rolls must still leave out too
/// little to change a mean.
const LEFT_OUT: f64 = 1e-32;

/// The work and the bytes of a table, besides its entries.
const OVERHEAD: usize = 2_000;

type SolvePool =
    for<'a> fn(&'a Pool, Option<&'a Chances>, f64, &'a Work) -> Task<'a, Budgeted<Distribution>>;

/// The solver of pools that keep or explode.
pub(crate) fn pool_solver() -> Option<SolvePool> {
    lazy!(modifiers, pool_chances as SolvePool)
}

impl Explorer {
    /// The number of the table for the machine's position, or else its key.
    #[inline(never)]
    pub(super) fn known_table(&mut self, instruction: Instruction) -> Result<u32, Vec<u8>> {
        self.key.clear();
        if let Instruction::Draw { draw: Draw::Roll { pool }, .. } = instruction {
            keys::write(&mut self.key, -1 - i64::from(pool));
            for register in &self.code.pools[pool as usize] {
                keys::write(&mut self.key, self.machine.memory.words[register.index()]);
            }
        } else {
            self.machine.address += 1;
            self.positions.store(&self.code, &mut self.machine, &mut self.key);
        }
        self.table_keys.find(&self.key).ok_or_else(|| self.key.clone())
    }

    /// `around` is the memory of the graph that waits for it.
    pub(super) fn new_table(
        &mut self,
        instruction: Instruction,
        key: Vec<u8>,
        around: usize,
    ) -> Task<'_, Budgeted<u32>> {
        Box::pin(async move {
            let table = if let Instruction::Draw { draw: Draw::Roll { pool }, .. } = instruction {
                type Roll = fn(&mut Explorer, u32) -> Task<Budgeted<Table>>;
                const ROLL: Roll = |explorer, pool| Box::pin(explorer.roll(pool));
                lazy!(pools, ROLL as Roll).ok_or(OverBudget::Work)?(self, pool).await?
            } else {
                let mut graph = Graph::default();
                self.held += around;
                let explored = self.explore(&mut graph, usize::MAX).await;
                self.held -= around;
                if let Err(over) = explored {
                    self.unfinished = Some(graph);
                    return Err(over);
                }
                let order = Components::new(&graph, &self.work).await?.nodes;
                self.summary(graph, order)
            };
            self.work.charge((OVERHEAD + 10 * table.outcomes.len()) as u64).await?;
            self.held += OVERHEAD / 8 + size_of::<(i64, f64)>() * table.outcomes.capacity();
            self.held += table.region.as_ref().map_or(0, |(graph, _)| graph.bytes());
            self.tables.push(Rc::new(table));
            Ok(self.table_keys.intern(&key).0)
        })
    }

    async fn roll(&mut self, pool: u32) -> Budgeted<Table> {
        let (pool, mut table) = (self.machine.pool(&self.code, pool), Table::default());
        if let Weights::Chances = self.weights {
            let rolled = if pool.is_plain_sum() {
                sum_chances(pool, &self.work).await?.into()
            } else {
                let solve = pool_solver().ok_or(OverBudget::Work)?;
                solve(pool, None, LEFT_OUT, &self.work).await?
            };
            table.lost.extend((rolled.remainder > 0.0).then_some((Role::Cut, rolled.remainder)));
            for &(total, chance) in rolled.chances.entries().iter().filter(|entry| entry.1 > 0.0) {
                match within_limit(total) {
                    Ok(_) => table.outcomes.push((total, chance)),
                    Err(_) => table.lost.push((self.fail(Problem::TooLarge), chance)),
                }
            }
        } else if pool.reroll.is_none() && pool.explode.is_none() {
            // A crowd's code rolls any such pool one plain die at a time.
            for faces in pool.die.faces() {
                table.outcomes.extend(faces.values().map(|face| (face, faces.weight as f64)));
            }
        } else {
            table.lost.push((Role::Cut, 1.0));
        }
        Ok(table)
    }

    /// A region has no cycle, so one pass in order gives the chance of each of its ends.
    #[inline(never)]
    fn summary(&mut self, graph: Graph, mut order: Vec<Node>) -> Table {
        order.reverse();
        let mut chances = vec![0.0; graph.len()];
        chances[0] = 1.0;
        let for_kernel = matches!(self.weights, Weights::Ways(_));
        for &node in order.iter().filter(|_| !for_kernel) {
            for edge in graph.edges(node) {
                chances[edge.to as usize] += chances[node as usize] * edge.weight;
            }
        }
        let mut table = Table::default();
        for (node, chance) in graph.nodes().zip(chances) {
            match graph.role(node) {
                Role::End => {
                    let (exit, _) = self.exits.intern(graph.positions.get(node));
                    table.outcomes.push((exit.into(), f64::max(chance, TINY)));
                }
                role if role.is_final() => table.lost.push((role, f64::max(chance, TINY))),
                _ => {}
            }
        }
        table.region = for_kernel.then_some((graph, order));
        table
    }
}
