//! Which variables a piece of code mentions and may change. That decides what can be lent or
//! moved instead of copied. Variables are told apart by name alone, which errs on the safe side.

use rhai::{ASTNode, Expr, FnCallExpr, FnPtr, Position, Stmt};
use rustc_hash::FxHashMap;

use super::program::Program;
use crate::script::parse::{
    ChainSyntax, EQUALS_BY_NAME, NOT_EQUALS_BY_NAME, variable_name, visit, visit_expression,
};
use crate::script::runtime::values::peek;

/// Native functions that are known to leave their first argument alone. Any other gets a variable
/// by reference.
const READERS: &[&str] = &[
    "abs",
    "argmax",
    "argmin",
    "call",
    "contains",
    "counter",
    "curry",
    "exp",
    "is_empty",
    "judge",
    "keys",
    "len",
    "ln",
    "max",
    "mean",
    "min",
    "pick",
    "print",
    "random",
    "range",
    "score",
    "sqrt",
    "sub_string",
    "sum",
    "tanh",
    "to_float",
    "to_int",
    "to_string",
    "type_of",
    "values",
    EQUALS_BY_NAME,
    NOT_EQUALS_BY_NAME,
];
/// These change an item only through a closure that assigns to `this`.
pub(super) const VISITORS: [&str; 9] =
    ["all", "filter", "find", "find_map", "index_of", "map", "reduce", "reduce_rev", "some"];

/// A variable, or what is under one of its properties.
type Part = (String, Option<String>);

/// Statements are known by their index in the block.
#[derive(Default)]
pub(super) struct Usage {
    /// The last statement that mentions a name, and how often it does.
    mentions: FxHashMap<String, (usize, usize)>,
    /// The last statement that may change each part.
    parts: FxHashMap<Part, usize>,
    /// The same for any part of a variable.
    variables: FxHashMap<String, usize>,
    /// It has a call like `helper!()`, which can do anything.
    shares_scope: bool,
}

struct Reader<'a> {
    usage: Usage,
    program: &'a Program,
    file: usize,
    statement: usize,
    trusts_method_names: bool,
    /// The inner nodes of the chains seen so far, by address.
    links: Vec<*const Expr>,
}

impl Usage {
    /// Takes every method to change its receiver. Loans rest on this.
    pub fn of(program: &Program, file: usize, statements: &[Stmt]) -> Self {
        Reader::new(program, file, false).statements(statements)
    }

    pub fn of_expressions(program: &Program, file: usize, expressions: &[&Expr]) -> Self {
        let mut reader = Reader::new(program, file, false);
        for expression in expressions {
            visit_expression(expression, &mut |node| reader.node(node));
        }
        reader.usage
    }

    /// Takes a method such as `len` at its word, though a map could hold a closure of that name.
    pub fn likely(program: &Program, file: usize, statements: &[Stmt]) -> Self {
        Reader::new(program, file, true).statements(statements)
    }

    pub fn changes_nothing(&self) -> bool {
        self.variables.is_empty() && !self.shares_scope
    }

    pub fn changes(&self, name: &str) -> bool {
        self.changes_from(0, name, None)
    }

    /// Whether the variable, or what is under this property of it, may change from statement
    /// `first` on.
    pub fn changes_from(&self, first: usize, name: &str, property: Option<&str>) -> bool {
        let part =
            |property: Option<&str>| self.parts.get(&(name.into(), property.map(Into::into)));
        let last = match property {
            Some(_) => part(property).max(part(None)),
            None => self.variables.get(name),
        };
        self.shares_scope || last.is_some_and(|&last| last >= first)
    }

    pub fn is_last_mention(&self, name: &str, statement: usize) -> bool {
        !self.shares_scope && self.mentions.get(name) == Some(&(statement, 1))
    }
}

/// Rhai's parser writes a closure as a call of `curry` with the variables that it captures.
pub(super) fn closure(call: &FnCallExpr, position: Position) -> Option<(&FnPtr, &[Expr])> {
    let (Expr::DynamicConstant(pointer, start), captured) = call.args.split_first()? else {
        return None;
    };
    // A `curry` that is written out stands before its closure.
    let is_implicit = call.name == "curry" && *start <= position;
    Some((
        peek::<FnPtr>(pointer).filter(|pointer| is_implicit && pointer.is_anonymous())?,
        captured,
    ))
}

/// Whether the call is of a native function that gets its first argument by reference.
pub(super) fn passes_reference(program: &Program, file: usize, call: &FnCallExpr) -> bool {
    (call.op_token.is_none() || call.name == "contains")
        && !call.is_qualified()
        && call.args.first().and_then(variable_name).is_some()
        && !READERS.contains(&call.name.as_str())
        && program.find(file, &call.name, call.args.len(), None).is_none()
}

impl<'a> Reader<'a> {
    fn new(program: &'a Program, file: usize, trusts_method_names: bool) -> Self {
        let (usage, links) = Default::default();
        Self { usage, program, file, statement: 0, trusts_method_names, links }
    }

    fn statements(mut self, statements: &[Stmt]) -> Usage {
        for statement in statements {
            visit(std::slice::from_ref(statement), &mut |node| self.node(node));
            self.statement += 1;
        }
        self.usage
    }

    fn node(&mut self, node: &ASTNode) {
        match *node {
            ASTNode::Stmt(Stmt::Assignment(assignment)) => {
                self.change(&ChainSyntax::of(&assignment.1.lhs));
            }
            ASTNode::Stmt(Stmt::FnCall(call, at)) | ASTNode::Expr(Expr::FnCall(call, at)) => {
                // Capturing moves a variable, and lets any closure change it from then on.
                if let Some((_, captured)) =
                    closure(call, *at).filter(|_| !self.trusts_method_names)
                {
                    captured.iter().for_each(|variable| self.change(&ChainSyntax::of(variable)));
                }
                self.usage.shares_scope |= call.capture_parent_scope;
                if passes_reference(self.program, self.file, call) {
                    self.change(&ChainSyntax::of(&call.args[0]));
                }
            }
            ASTNode::Expr(chain @ (Expr::Dot(..) | Expr::Index(..))) => self.chain(chain),
            ASTNode::Expr(Expr::Variable(variable, ..)) => self.mention(&variable.1),
            _ => {}
        }
    }

    fn chain(&mut self, chain: &Expr) {
        // In `a[i].push(x)`, the tree has a node `i.push(x)`.
        let is_link = self.links.pop_if(|link| std::ptr::eq(*link, chain)).is_some();
        if let Expr::Dot(halves, ..) | Expr::Index(halves, ..) = chain
            && matches!(halves.rhs, Expr::Dot(..) | Expr::Index(..))
            && !chain.options().contains(rhai::ASTFlags::BREAK)
        {
            self.links.push(&halves.rhs);
        }
        if is_link {
            return;
        }
        let chain = ChainSyntax::of(chain);
        if chain.methods().next().is_some_and(|method| !self.only_reads(method)) {
            self.change(&chain);
        }
    }

    fn only_reads(&self, method: &FnCallExpr) -> bool {
        let (name, program) = (method.name.as_str(), self.program);
        self.trusts_method_names
            && program.overloads(self.file, name).next().is_none()
            && (READERS.contains(&name) && name != "call"
                || (VISITORS.contains(&name) || name == "call") && !program.a_closure_uses_this)
    }

    fn mention(&mut self, name: &str) {
        let (last, count) = self.usage.mentions.entry(name.into()).or_insert((self.statement, 0));
        *count = if *last == self.statement { *count + 1 } else { 1 };
        *last = self.statement;
    }

    fn change(&mut self, chain: &ChainSyntax) {
        if let Some(name) = chain.root_name() {
            self.change_part(name, chain.first_property());
        }
    }

    fn change_part(&mut self, name: &str, property: Option<&str>) {
        self.usage.parts.insert((name.into(), property.map(Into::into)), self.statement);
        self.usage.variables.insert(name.into(), self.statement);
    }
}
