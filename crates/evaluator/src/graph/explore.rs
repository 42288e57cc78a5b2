//! Finding a game's positions, by running the code from each with each outcome of its draw.

use std::rc::Rc;

use korokoro_base::convolve::TINY;
use korokoro_base::{Budgeted, OverBudget, Task, Work};
use korokoro_machine::code::{Address, Code, Draw, Instruction, Reg};
use korokoro_machine::fault::{Fault, Problem};
use korokoro_machine::interpreter::{INSTRUCTION, Machine, SLICE, Stop};

use super::position::{Position, Positions};
use super::{Edge, Gain, Graph, Node, Role, Table};
use crate::keys::{self, Interner};
use crate::strategy::{Strategy, View};

/// The work of following one outcome, besides its instructions and registers.
const EDGE: u64 = 70;

/// The work of a new position, whose key lands in memory that is not in any cache.
const POSITION: u64 = 200;

/// Work is paid for, and memory checked, in amounts of this size.
const INSTALMENT: u64 = 100_000;

/// What a graph and its tables may take of the 256 MB, which must also hold their earlier sizes.
const MOST_BYTES: usize = 170 << 20;

/// What the weights of a graph's edges are.
#[derive(Clone)]
pub(crate) enum Weights {
    Chances,
    /// For a kernel: the whole number of ways in which one draw can come out so. A choice has just
    /// the strategy's move or, with no strategy, every move.
    Ways(Option<Rc<Strategy>>),
}

/// How an outcome is put into effect.
#[derive(Clone, Copy)]
enum Step {
    /// There is only one.
    GoOn,
    /// A move is a pick from the list of moves.
    Draw(Draw, Reg),
    /// It numbers the results of a region.
    Leave,
}

/// The outcomes of one position that are still to be followed.
struct Branches<'a> {
    /// `None` at the start, where the machine already stands.
    from: Option<&'a Position>,
    step: Step,
    outcomes: &'a [(i64, f64)],
    /// Whether those that come to the same are one edge.
    merge: bool,
    /// Whether the machine has paused on the way from the first.
    is_under_way: bool,
}

pub(crate) struct Explorer {
    pub code: Rc<Code>,
    pub machine: Machine,
    pub gains: Vec<Gain>,
    /// The first fault that was found at each address.
    pub faults: Vec<(Address, Fault)>,
    pub tables: Vec<Rc<Table>>,
    /// The graph of the region that ran out of budget, if one did.
    pub unfinished: Option<Graph>,
    pub(super) work: Work,
    pub(super) weights: Weights,
    pub(super) positions: Positions,
    pub(super) table_keys: Interner,
    /// The results of regions.
    pub(super) exits: Interner,
    /// The memory of tables, and of the graph around the region that is being explored.
    pub(super) held: usize,
    pub(super) key: Vec<u8>,
    gain_keys: Interner,
    /// Room for the position that is being explored, and its outcomes.
    spare: (Position, Vec<(i64, f64)>),
    owed: u64,
}

impl Explorer {
    pub fn new(code: Rc<Code>, weights: Weights, work: &Work) -> Self {
        let mut explorer = Self {
            machine: Machine::new(code.memory.clone()),
            code,
            gains: Vec::new(),
            faults: Vec::new(),
            tables: Vec::new(),
            unfinished: None,
            work: work.clone(),
            weights,
            positions: Positions::default(),
            table_keys: Interner::default(),
            exits: Interner::default(),
            held: 0,
            key: Vec::new(),
            gain_keys: Interner::default(),
            spare: Default::default(),
            owed: 0,
        };
        explorer.gain_number(Gain::default());
        explorer
    }

    /// Puts the machine in a position, other than the start or one where the game is cut short.
    pub fn load(&mut self, graph: &Graph, node: Node) -> &mut Machine {
        self.positions.load(&self.code, graph.positions.get(node), &mut self.machine);
        &mut self.machine
    }

    /// The first fault that is an error however unlikely it is.
    pub fn error(&self) -> Option<&Fault> {
        self.faults.iter().map(|(_, fault)| fault).find(|fault| !fault.problem.is_limit())
    }

    /// Explores until so many positions are done, or all, or the solver has found an error.
    /// An empty graph starts from where the machine stands.
    pub fn explore<'a>(&'a mut self, graph: &'a mut Graph, most: usize) -> Task<'a, Budgeted<()>> {
        Box::pin(async move {
            if graph.len() == 0 {
                graph.node(&[], Role::Chance);
            }
            let stops_at_errors = matches!(self.weights, Weights::Chances);
            while let Some(&role) = graph.roles.get(graph.explored()) {
                if !role.is_final() {
                    if graph.explored() >= most || stops_at_errors && self.error().is_some() {
                        break;
                    }
                    if let Err(over) = self.expand(graph).await {
                        graph.edges.truncate(graph.first_open_edge() as usize);
                        return Err(over);
                    }
                }
                graph.ends.push(graph.edges.len() as u32);
                graph.loop_tops.push(self.machine.outermost);
            }
            Ok(())
        })
    }

    /// Adds the edges of the next position.
    async fn expand(&mut self, graph: &mut Graph) -> Budgeted<()> {
        let node = graph.explored() as Node;
        let (mut position, mut outcomes) = std::mem::take(&mut self.spare);
        outcomes.clear();
        let instruction = if node == 0 {
            Instruction::Nothing
        } else {
            position.read(&self.code, graph.positions.get(node));
            self.positions.restore(&position, &mut self.machine);
            self.machine.instruction(&self.code)
        };
        let (mut table, mut merge) = (None, true);
        let step = match instruction {
            Instruction::Enter { .. } | Instruction::Draw { draw: Draw::Roll { .. }, .. } => {
                let number = match self.known_table(instruction) {
                    Ok(number) => number,
                    Err(key) => self.new_table(instruction, key, graph.bytes()).await?,
                };
                let found = table.insert(self.tables[number as usize].clone());
                if found.region.is_some() {
                    (graph.roles[node as usize], merge) = (Role::Region(number), false);
                }
                match instruction {
                    Instruction::Draw { draw, to } => Step::Draw(draw, to),
                    _ => Step::Leave,
                }
            }
            Instruction::Draw { draw, to } => {
                if let Err(problem) = self.machine.outcomes(draw, &mut outcomes) {
                    let role = self.fail(problem);
                    self.end_with(graph, role, 1.0);
                }
                if let Weights::Chances = self.weights {
                    let total: f64 = outcomes.iter().map(|outcome| outcome.1).sum();
                    outcomes
                        .iter_mut()
                        .for_each(|outcome| outcome.1 = (outcome.1 / total).max(TINY));
                }
                Step::Draw(draw, to)
            }
            Instruction::Choose { moves, to, .. } => {
                let mut offsets = 0..self.machine.memory.lists[moves.index()].len();
                if let Weights::Ways(Some(strategy)) = &self.weights {
                    let mut view = View::default();
                    view.look(&self.code, &self.machine);
                    offsets.start = strategy.best(&view);
                    offsets.end = offsets.start + 1;
                }
                outcomes.extend(offsets.map(|offset| (offset as i64, 1.0)));
                merge = false;
                Step::Draw(Draw::Pick { list: moves }, to)
            }
            _ => {
                outcomes.push((0, 1.0));
                Step::GoOn
            }
        };
        self.machine.outermost = Address::MAX;
        let mut branches = Branches {
            from: (node != 0).then_some(&position),
            step,
            outcomes: table.as_ref().map_or(&outcomes, |table| &table.outcomes),
            merge,
            is_under_way: false,
        };
        while self.follow(graph, &mut branches) {
            self.pay(graph).await?;
        }
        for &(role, weight) in table.iter().flat_map(|table| &table.lost) {
            self.end_with(graph, role, weight);
        }
        self.spare = (position, outcomes);
        Ok(())
    }

    /// Adds an edge for each branch. Returns whether it has stopped because work must be paid for.
    #[inline(never)]
    fn follow(&mut self, graph: &mut Graph, branches: &mut Branches) -> bool {
        while let [(outcome, weight), rest @ ..] = branches.outcomes {
            if !branches.is_under_way {
                self.take(branches, *outcome);
            }
            branches.is_under_way = !self.advance(graph, *weight, branches.merge);
            if !branches.is_under_way {
                branches.outcomes = rest;
            }
            if self.owed >= INSTALMENT {
                return true;
            }
        }
        false
    }

    #[inline(always)]
    fn take(&mut self, branches: &Branches, outcome: i64) {
        if let Some(position) = branches.from {
            self.positions.restore(position, &mut self.machine);
        }
        match branches.step {
            Step::Draw(draw, to) => self.machine.apply(draw, to, outcome),
            Step::Leave => {
                self.positions.load(&self.code, self.exits.get(outcome as u32), &mut self.machine);
                self.machine.address += 1;
            }
            Step::GoOn => {}
        }
        (self.machine.fuel, self.machine.steps) = (SLICE, 0);
    }

    /// Runs to the next position and adds an edge to it, unless the machine has to pause first.
    #[inline(always)]
    fn advance(&mut self, graph: &mut Graph, weight: f64, merge: bool) -> bool {
        let fuel = self.machine.fuel;
        let stop = self.machine.run(&self.code, None);
        self.owed += EDGE + INSTRUCTION * (fuel - self.machine.fuel) as u64;
        let role = match stop {
            Ok(Stop::Chance) => Role::Chance,
            Ok(Stop::Choice) => Role::Choice,
            Ok(Stop::End) => Role::End,
            // A loop that draws nothing is cut into positions too, so that an endless one is found.
            Ok(Stop::Looped)
                if !matches!(self.machine.instruction(&self.code), Instruction::Choose { .. }) =>
            {
                Role::Chance
            }
            Ok(Stop::Looped | Stop::Paused | Stop::Note) => {
                self.machine.fuel = 0;
                return false;
            }
            Ok(Stop::Rejected) => Role::Rejected,
            Err(problem) => self.fail(problem),
        };
        self.key.clear();
        let mut gain = 0;
        if matches!(role, Role::Rejected | Role::Fault(_)) {
            self.name(role);
        } else if let Some(counted) =
            self.positions.store(&self.code, &mut self.machine, &mut self.key)
        {
            gain = self.gain_number(counted);
        }
        let before = graph.len();
        let to = graph.node(&self.key, role);
        graph.link(Edge { to, gain, weight }, merge);
        self.owed += POSITION * (graph.len() - before) as u64;
        self.owed += 4 * std::mem::take(&mut self.positions.handled) as u64;
        true
    }

    /// Appends the key of a position where the game is cut short: a number that is no address.
    fn name(&mut self, role: Role) {
        let number = match role {
            Role::Fault(index) => 3 + i64::from(index),
            Role::Cut => 2,
            _ => 1,
        };
        keys::write(&mut self.key, -number);
    }

    #[inline(never)]
    fn end_with(&mut self, graph: &mut Graph, role: Role, weight: f64) {
        self.key.clear();
        self.name(role);
        let to = graph.node(&self.key, role);
        graph.link(Edge { to, gain: 0, weight }, true);
    }

    #[cold]
    pub(super) fn fail(&mut self, problem: Problem) -> Role {
        let address = self.machine.address;
        let same = |(at, fault): &(Address, Fault)| {
            *at == address && fault.problem.is_limit() == problem.is_limit()
        };
        Role::Fault(self.faults.iter().position(same).unwrap_or_else(|| {
            self.faults.push((address, self.machine.fault(&self.code, problem)));
            self.faults.len() - 1
        }) as u32)
    }

    fn gain_number(&mut self, gain: Gain) -> u32 {
        // Most games gain the same again and again.
        if let Some(last) = self.gains.last()
            && last.iter().zip(&gain).all(|(a, b)| a == b)
        {
            return self.gains.len() as u32 - 1;
        }
        let used = &gain[..self.code.series.len()];
        let (number, new) = self.gain_keys.intern(bytemuck::cast_slice(used));
        if new {
            self.gains.push(gain);
        }
        number
    }

    async fn pay(&mut self, graph: &Graph) -> Budgeted<()> {
        let tables = self.table_keys.bytes() + self.exits.bytes() + self.held;
        let gains = self.gain_keys.bytes() + size_of::<Gain>() * self.gains.capacity();
        if graph.bytes() + self.positions.bytes() + tables + gains > MOST_BYTES {
            return Err(OverBudget::Memory);
        }
        self.work.charge(std::mem::take(&mut self.owed)).await
    }
}
