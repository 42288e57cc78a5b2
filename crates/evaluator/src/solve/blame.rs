//! Saying what makes a game too large, or keeps it from ending.

use korokoro_base::OverBudget;
use korokoro_machine::code::{Address, Code, Need};
use korokoro_machine::fault::{Fault, Problem};

use crate::graph::{Explorer, Graph, Node};
use crate::keys::Interner;
use crate::results::OutOfReach;

/// The positions that are looked at, and the most variables that are named.
const SAMPLE: usize = 500;
const MOST_NAMED: usize = 3;

/// The variables that take the most values in a sample of the positions.
#[cold]
pub(super) fn positions(explorer: &mut Explorer, graph: &Graph, budget: OverBudget) -> OutOfReach {
    let region = explorer.unfinished.take().filter(|region| region.len() > graph.len());
    let (graph, code) = (region.as_ref().unwrap_or(graph), explorer.code.clone());
    let (mut seen, mut values) = (Interner::default(), vec![0; code.registers.len()]);
    let mut standing = vec![0; code.instructions.len()];
    let sample = graph.nodes().skip(1).step_by(graph.len().div_ceil(SAMPLE).max(1));
    for node in sample.filter(|&node| !graph.role(node).is_final()) {
        let machine = explorer.load(graph, node);
        standing[machine.address as usize] += 1;
        for &(register, _) in &code.layouts[machine.address as usize].needs {
            let words = [&[register.0.into()], machine.contents(&code, register)].concat();
            if code.name(register).is_some() && seen.bytes() < 1 << 24 {
                values[register.index()] +=
                    usize::from(seen.intern(bytemuck::cast_slice(&words)).1);
            }
        }
    }
    let busiest = |counts: &[usize]| {
        (0..counts.len()).rev().max_by_key(|&at| counts[at]).filter(|&at| counts[at] > 0)
    };
    let place = busiest(&standing).map(|address| code.place(address as Address));
    let (mut variables, mut least) = (Vec::new(), 3);
    while let Some(register) =
        busiest(&values).filter(|&at| values[at] >= least && variables.len() < MOST_NAMED)
    {
        least = least.max(std::mem::take(&mut values[register]) / 20);
        name(&code, register, &mut variables);
    }
    OutOfReach { budget, variables, place }
}

fn name(code: &Code, register: usize, variables: &mut Vec<String>) {
    let name = code.registers[register].name.map(|name| &code.names[name as usize]);
    variables.extend(name.filter(|name| !variables.contains(name)).cloned());
}

/// The counters of a series that takes too many values.
#[cold]
pub(super) fn counters(code: &Code, series: usize, budget: OverBudget) -> OutOfReach {
    let mut variables = Vec::new();
    for (register, need) in code.layouts.iter().flat_map(|layout| &layout.needs) {
        if matches!(need, Need::Added(factors) if factors[series] != 0)
            && variables.len() < MOST_NAMED
        {
            name(code, register.index(), &mut variables);
        }
    }
    OutOfReach { budget, variables, place: Some(code.series[series].place) }
}

/// A problem with the outermost loop that some positions go round, with the values in one of them.
#[cold]
pub(super) fn cycle(
    explorer: &mut Explorer,
    graph: &Graph,
    members: &[Node],
    problem: Problem,
) -> Fault {
    let (code, tops) =
        (explorer.code.clone(), members.iter().map(|&member| graph.loop_tops[member as usize]));
    let (top, machine) = (tops.min(), explorer.load(graph, members[0]));
    let found = code.loops.iter().rfind(|(start, _)| Some(*start) == top);
    let mut fault = Fault::new(found.map_or(code.place(machine.address), |found| found.1), problem);
    for &(register, need) in &code.layouts[machine.address as usize].needs {
        if let Some(name) = code.name(register).filter(|_| !matches!(need, Need::Added(_))) {
            fault.variables.push((name.clone(), machine.value(&code, register)));
        }
    }
    fault.variables.truncate(2 * MOST_NAMED);
    fault
}
