//! From a checked program and its params to register code.
//!
//! The same program is lowered in a different way for each [`Purpose`]. So the solver's shortcuts
//! are witnessed by a kernel that does not take them.

mod chance;
mod conditions;
mod effects;
mod emit;
mod expressions;
mod faces;
mod layouts;
mod loading;
mod needs;
mod options;
mod regions;
mod series;
mod statements;
mod traits;
mod tree;

use std::sync::Arc;

use emit::Label;
use korokoro_language::Place;
use korokoro_language::limits::{SERIES, VALUE};
use korokoro_language::program::{Action, Body, Expr, Kind, Number, Program, Variable};
use korokoro_machine::code::{Address, Code, Instruction, Reg, Shown};
use korokoro_machine::interpreter::SLICE;
use needs::{Allowed, analyse};
pub use options::Options;
use traits::Survey;

/// The series whose counters a crowd carries along. Those of later ones stay in the position.
pub const CROWD_COUNTERS: usize = 4;

/// Calls are written out in a program that is then no larger, and no more calls deep, than this.
/// That lets a counter pass through them.
const INLINE_SIZE: u32 = 5_000;
const INLINE_DEPTH: u32 = 12;

const LOADED: &str = "only a game that has loaded is lowered";

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Solve,
    /// Moving games together, one die at a time.
    Crowd,
    /// Playing games one by one, a pool at a time.
    Singly,
    /// Playing one game, with a note of all that happens.
    Log,
}

/// The registers of one function, or of the main body.
#[derive(Default)]
struct Frame {
    variables: Vec<Reg>,
    /// How often the whole body mentions each variable, where the solver needs to know.
    mentions: Vec<tree::Mentions>,
    result: Reg,
    returns: Label,
    /// For each loop that is open, where it goes on and where it ends.
    loops: Vec<[Label; 2]>,
}

/// A function that is called rather than written out.
struct Shared {
    frame: Frame,
    link: Reg,
    calls: Label,
}

struct Lowering<'a> {
    program: &'a Program,
    params: &'a [Number],
    purpose: Purpose,
    options: Options,
    survey: Survey,
    code: Code,
    frame: Frame,
    /// Empty if calls are written out.
    shared: Vec<Shared>,
    /// Expressions that a shortcut has taken over.
    replaced: Vec<(&'a Expr, faces::Replacement<'a>)>,
    /// Each series that has a finish, its expression, and where its whole number stands in that.
    finishes: Vec<(usize, &'a Expr, Vec<&'a Expr>)>,
    /// Where the instructions now being emitted come from.
    place: Place,
    first_read: u32,
    first_operand: u32,
    early: bool,
    /// The last address that is jumped to.
    last_label: Address,
    /// Whether the statement draws from a deck, which may change a list that it has already read.
    takes: bool,
    in_region: bool,
    loop_depth: usize,
    /// What is left for working out constants.
    folding_fuel: i64,
    zero: Reg,
    one: Reg,
    /// More than any list has entries.
    no_limit: Reg,
}

/// A program, and all else that decides its code.
#[derive(Clone)]
pub struct Source {
    pub program: Arc<Program>,
    params: Vec<Number>,
    pub options: Options,
    /// What each series' values are multiplied by to make its outcomes.
    pub scales: Vec<i64>,
}

impl Source {
    pub fn new(program: Arc<Program>, params: Vec<Number>) -> Self {
        let scales = series::scales(&program, &params);
        Self { program, params, options: Options::default(), scales }
    }

    /// Whether any of the program's expressions passes a test.
    pub fn contains(&self, test: &dyn Fn(&Expr) -> bool) -> bool {
        let Program { functions, main, .. } = &*self.program;
        let mut found = false;
        for body in functions.iter().map(|function| &function.body).chain([main]) {
            tree::walk_block(&body.statements, &mut |_, exprs| {
                found |= exprs.iter().any(|expr| tree::contains(expr, test));
            });
        }
        found
    }

    /// The same game with only one of its series. A `show` that draws from a deck is kept as a draw.
    pub fn showing(&self, wanted: usize) -> Self {
        let mut source = self.clone();
        let Program { series, main, .. } = Arc::make_mut(&mut source.program);
        (*series, source.scales) = (vec![series.swap_remove(wanted)], vec![self.scales[wanted]]);
        main.statements.retain_mut(|statement| {
            let Action::Show(index, shown) = &mut statement.action else { return true };
            if *index == wanted {
                *index = 0;
            } else if tree::takes(shown) {
                main.variables.push(Variable { name: String::new(), kind: shown.kind });
                statement.action = Action::Assign(main.variables.len() - 1, shown.clone());
            } else {
                return false;
            }
            true
        });
        source
    }

    /// The same game, with no variable listed as known at any choice.
    pub fn unknowing(&self) -> Self {
        let mut source = self.clone();
        Arc::make_mut(&mut source.program)
            .choices
            .iter_mut()
            .for_each(|choice| choice.knowing.clear());
        source
    }

    pub fn lower(&self, purpose: Purpose) -> Code {
        lower(&self.program, &self.params, purpose, self.options)
    }
}

fn lower(program: &Program, params: &[Number], purpose: Purpose, options: Options) -> Code {
    let survey = Survey::new(program);
    let whole = survey.block(&program.main.statements);
    let inline = whole.depth == 0 || whole.size <= INLINE_SIZE && whole.depth <= INLINE_DEPTH;
    let merges = matches!(purpose, Purpose::Solve | Purpose::Crowd);
    let options = Options {
        counters: options.counters && merges,
        summaries: options.summaries && merges && inline,
        thresholds: options.thresholds && purpose != Purpose::Log,
        face_by_face: options.face_by_face && purpose == Purpose::Solve,
        ..options
    };
    let mut lowering = Lowering {
        program,
        params,
        purpose,
        options,
        survey,
        code: Code::default(),
        frame: Frame::default(),
        shared: Vec::new(),
        replaced: Vec::new(),
        finishes: Vec::new(),
        place: Place::default(),
        first_read: 0,
        first_operand: 0,
        early: false,
        last_label: 0,
        takes: false,
        in_region: false,
        loop_depth: 0,
        folding_fuel: 2 * SLICE,
        zero: Reg(0),
        one: Reg(1),
        no_limit: Reg(2),
    };
    lowering.all(inline);
    lowering.shorten_jumps();
    let mut code = lowering.code;
    if purpose != Purpose::Log {
        let series = if purpose == Purpose::Crowd { CROWD_COUNTERS } else { SERIES };
        let counted = if options.counters { series } else { 0 };
        let allowed = Allowed {
            counted,
            any_order: options.any_order,
            skips_draws: purpose == Purpose::Solve && options.separately,
        };
        analyse(&mut code, allowed);
        if regions::drop_useless(&mut code) {
            analyse(&mut code, allowed);
        }
    }
    code
}

impl<'a> Lowering<'a> {
    fn all(&mut self, inline: bool) {
        let program = self.program;
        [self.zero, self.one, self.no_limit] = [0, 1, VALUE].map(|value| self.constant(value));
        for function in program.functions.iter().filter(|_| !inline) {
            let frame = self.new_frame(&function.body, function.result);
            let link = self.register(Kind::WHOLE);
            self.shared.push(Shared { frame, link, calls: Label::default() });
        }
        self.frame = self.new_frame(&program.main, Kind::WHOLE);
        for choice in &program.choices {
            let known = choice.knowing.iter().map(|&slot| self.frame.variables[slot]).collect();
            self.code.knowing.push(known);
        }
        for series in &program.series {
            let shown =
                Shown { register: self.zero, finish: None, linear: true, place: series.place };
            self.code.series.push(shown);
        }
        self.block(&program.main.statements);
        self.emit(Instruction::End);
        self.finish_series();
        // Callers come later in the list, so each function's calls are all known by its turn.
        while let Some(Shared { frame, link, calls }) = self.shared.pop() {
            self.bind(calls);
            self.run_function(frame, &program.functions[self.shared.len()].body);
            self.emit(Instruction::Return { link });
        }
    }

    fn new_frame(&mut self, body: &Body, result: Kind) -> Frame {
        let mut frame = Frame { result: self.register(result), ..Frame::default() };
        for variable in &body.variables {
            let register = self.register(variable.kind);
            if !variable.name.is_empty() {
                self.code.registers[register.index()].name = Some(self.code.names.len() as u32);
                self.code.names.push(variable.name.clone());
            }
            frame.variables.push(register);
        }
        if self.options.face_by_face {
            frame.mentions =
                tree::count_mentions(self.program, &body.statements, body.variables.len());
        }
        frame
    }

    fn run_function(&mut self, frame: Frame, body: &'a Body) {
        let (caller, takes) = (std::mem::replace(&mut self.frame, frame), self.takes);
        self.block(&body.statements);
        let Frame { returns, .. } = std::mem::replace(&mut self.frame, caller);
        self.bind(returns);
        (self.takes, self.first_read) = (takes, self.code.reads.len() as u32);
    }

    fn call(&mut self, index: usize, arguments: &'a [Expr]) -> Reg {
        let function = &self.program.functions[index];
        let values = self.values(arguments);
        let Some(Shared { frame, link, .. }) = self.shared.get(index) else {
            let frame = self.new_frame(&function.body, function.result);
            frame.variables.iter().zip(values).for_each(|(&to, from)| self.copy(to, from));
            let result = frame.result;
            self.run_function(frame, &function.body);
            return result;
        };
        let (variables, result, link) = (frame.variables.clone(), frame.result, *link);
        variables.into_iter().zip(values).for_each(|(to, from)| self.copy(to, from));
        let call = self.forward(Instruction::Call { link, target: 0 });
        self.shared[index].calls.extend(call);
        self.first_read = self.code.reads.len() as u32;
        self.copied(result)
    }
}
