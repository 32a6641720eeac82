//! From Rhai's unoptimised syntax tree to a [`Tree`].

use std::collections::HashMap;
use std::ops::Range;

use rhai::{ASTFlags, Expr, FnCallExpr, FnPtr, Position, Stmt};

use super::tree::{Callee, Function, Kind, Node, Origin, Tree, Variable};
use crate::script::parse::{self, ChainSyntax, LinkSyntax, Parsed, Part};

struct Lowering<'a> {
    /// By name and number of parameters.
    own: HashMap<(&'a str, usize), usize>,
    closures: HashMap<&'a str, &'a parse::Function>,
    variables: Vec<Variable>,
    /// The variables in reach, innermost last.
    scope: Vec<usize>,
}

pub(super) fn lower(parsed: &Parsed) -> Tree {
    let own =
        parsed.named_functions().map(|function| (function.name(), function.parameters().len()));
    let closures = parsed.functions.iter().filter(|function| function.is_closure());
    let mut lowering = Lowering {
        own: own.zip(0..).collect(),
        closures: closures.map(|closure| (closure.name(), closure)).collect(),
        variables: Vec::new(),
        scope: Vec::new(),
    };
    let mut functions = Vec::new();
    for function in parsed.named_functions() {
        let (parameters, body) = lowering.function(function, 0);
        functions.push(Function { name: function.name().to_owned(), parameters, body });
    }
    let parameters = lowering.declare([]);
    let top_level = parsed.top_level().statements().iter().map(|statement| match statement {
        Stmt::Var(definition, _, position) => {
            let name = node(Kind::Global(definition.0.name.to_string()), [], *position);
            node(Kind::Assign(None), [name, lowering.expression(&definition.1)], *position)
        }
        _ => lowering.statement(statement),
    });
    let body = node(Kind::Block, top_level, Position::NONE);
    functions.push(Function { name: String::new(), parameters, body });
    Tree { functions, variables: lowering.variables }
}

fn node(kind: Kind, children: impl IntoIterator<Item = Node>, position: Position) -> Node {
    Node { kind, children: children.into_iter().collect(), position }
}

/// Whether the value is read from where it goes on being kept.
fn is_kept_elsewhere(value: &Node) -> bool {
    let root = value.root();
    match &root.kind {
        Kind::Variable(_) | Kind::Global(_) | Kind::This => true,
        Kind::Call { callee: Callee::Own(_), is_method, .. } => *is_method,
        Kind::Branch => root.children[1..].iter().any(is_kept_elsewhere),
        Kind::Block => root.children.last().is_some_and(is_kept_elsewhere),
        _ => {
            root.calls("?? get find values") && root.children.first().is_some_and(is_kept_elsewhere)
        }
    }
}

impl Lowering<'_> {
    fn declare<'a>(&mut self, names: impl IntoIterator<Item = (&'a str, Origin)>) -> Range<usize> {
        let first = self.variables.len();
        for (name, origin) in names {
            self.scope.push(self.variables.len());
            self.variables.push(Variable { name: name.to_owned(), origin, is_shared: false });
        }
        first..self.variables.len()
    }

    fn find(&self, name: &str) -> Option<usize> {
        self.scope.iter().copied().rfind(|&variable| self.variables[variable].name == name)
    }

    /// A block that has these variables of its own, and their numbers.
    fn block_with<'a>(
        &mut self,
        names: impl IntoIterator<Item = (&'a str, Origin)>,
        statements: &[Stmt],
    ) -> (Range<usize>, Node) {
        let outer = self.scope.len();
        let variables = self.declare(names);
        let block = node(Kind::Block, statements.iter().map(|s| self.statement(s)), Position::NONE);
        self.scope.truncate(outer);
        (variables, block)
    }

    fn block(&mut self, statements: &[Stmt]) -> Node {
        self.block_with([], statements).1
    }

    /// Rhai makes the variables that a closure has `captured` its first parameters.
    fn function(&mut self, function: &parse::Function, captured: usize) -> (Range<usize>, Node) {
        let names = function.parameters().into_iter().skip(captured);
        self.block_with(names.map(|name| (name, Origin::Parameter)), function.code().statements())
    }

    fn statement(&mut self, statement: &Stmt) -> Node {
        let (kind, children) = match statement {
            Stmt::Expr(expression) => return self.expression(expression),
            Stmt::FnCall(call, position) => return self.call(None, call, *position),
            Stmt::Block(block) => return self.block(block.statements()),
            Stmt::Var(definition, ..) => {
                let value = self.expression(&definition.1);
                let origin = if is_kept_elsewhere(&value) { Origin::Copy } else { Origin::Fresh };
                (Kind::Let(self.declare([(definition.0.as_str(), origin)]).start), vec![value])
            }
            Stmt::Assignment(parts) => {
                let operator = parts.0.get_op_assignment_info().map(|info| info.5.to_owned());
                (Kind::Assign(operator), self.expressions([&parts.1.lhs, &parts.1.rhs]))
            }
            Stmt::If(flow, _) => {
                let test = self.expression(&flow.expr);
                let arms = [&flow.body, &flow.branch].map(|arm| self.block(arm.statements()));
                (Kind::Branch, [test].into_iter().chain(arms).collect())
            }
            Stmt::Switch(parts, position) => {
                let cases = &parts.1.expressions;
                let tests = [&parts.0].into_iter().chain(cases.iter().map(|case| &case.lhs));
                let mut children = vec![node(Kind::Other, self.expressions(tests), *position)];
                children.extend(self.expressions(cases.iter().map(|case| &case.rhs)));
                children.extend(parts.1.def_case.is_none().then(|| self.block(&[])));
                (Kind::Branch, children)
            }
            Stmt::While(flow, _) | Stmt::Do(flow, ..) => {
                let test = self.expression(&flow.expr);
                (Kind::Loop(0..0), vec![test, self.block(flow.body.statements())])
            }
            Stmt::For(parts, _) => {
                let (item, counter, flow) = &**parts;
                let collection = self.expression(&flow.expr);
                let origin =
                    if collection.calls(".. ..= range") { Origin::Fresh } else { Origin::Item };
                let counter = counter.iter().map(|counter| (counter.as_str(), Origin::Fresh));
                let names = [(item.as_str(), origin)].into_iter().chain(counter);
                let (variables, body) = self.block_with(names, flow.body.statements());
                (Kind::Loop(variables), vec![collection, body])
            }
            Stmt::TryCatch(flow, _) => {
                let body = self.block(flow.body.statements());
                let error = match &flow.expr {
                    Expr::Variable(variable, ..) => Some((variable.1.as_str(), Origin::Fresh)),
                    _ => None,
                };
                (Kind::Try, vec![body, self.block_with(error, flow.branch.statements()).1])
            }
            Stmt::BreakLoop(value, flags, _) if flags.contains(ASTFlags::BREAK) => {
                (Kind::Break, self.expressions(value.as_deref()))
            }
            Stmt::BreakLoop(..) => (Kind::Continue, Vec::new()),
            Stmt::Return(value, ..) => (Kind::Return, self.expressions(value.as_deref())),
            _ => (Kind::Block, Vec::new()),
        };
        node(kind, children, statement.position())
    }

    fn expressions<'a>(&mut self, all: impl IntoIterator<Item = &'a Expr>) -> Vec<Node> {
        all.into_iter().map(|expression| self.expression(expression)).collect()
    }

    fn expression(&mut self, expression: &Expr) -> Node {
        let operator = |name: &str| Kind::Call {
            name: name.to_owned(),
            callee: Callee::BuiltIn,
            is_method: false,
        };
        let (kind, children) = match expression {
            Expr::FnCall(call, position) => return self.call(None, call, *position),
            Expr::Stmt(block) => {
                let closure = self.capturing_closure(block.statements());
                return closure.unwrap_or_else(|| self.block(block.statements()));
            }
            Expr::Dot(..) | Expr::Index(..) => {
                let chain = ChainSyntax::of(expression);
                let root = self.expression(chain.root);
                return chain.links.iter().fold(root, |object, link| self.link(object, link));
            }
            Expr::DynamicConstant(_, position) => {
                let closure = self.closure(expression, 0);
                return closure.unwrap_or_else(|| node(Kind::Other, [], *position));
            }
            Expr::Variable(variable, ..) => {
                let (_, name, module, _) = &**variable;
                let kind = match self.find(name) {
                    _ if !module.is_empty() => Kind::Global(format!("{module}::{name}")),
                    Some(variable) => Kind::Variable(variable),
                    None => Kind::Global(name.to_string()),
                };
                (kind, Vec::new())
            }
            Expr::IntegerConstant(whole, _) => (Kind::Int(*whole), Vec::new()),
            Expr::FloatConstant(number, _) => (Kind::Float(**number), Vec::new()),
            Expr::StringConstant(..) => (Kind::Text, Vec::new()),
            Expr::InterpolatedString(parts, _) => (Kind::Text, self.expressions(parts)),
            Expr::Array(items, _) => (Kind::Array, self.expressions(items)),
            Expr::Map(entries, _) => {
                let keys = entries.0.iter().map(|(key, _)| key.name.to_string()).collect();
                (Kind::Map(keys), self.expressions(entries.0.iter().map(|(_, value)| value)))
            }
            Expr::ThisPtr(_) => (Kind::This, Vec::new()),
            Expr::Unit(_) => (Kind::Block, Vec::new()),
            Expr::And(operands, _) => (operator("&&"), self.expressions(operands.iter())),
            Expr::Or(operands, _) => (operator("||"), self.expressions(operands.iter())),
            Expr::Coalesce(operands, _) => (operator("??"), self.expressions(operands.iter())),
            _ => (Kind::Other, Vec::new()),
        };
        node(kind, children, expression.position())
    }

    fn link(&mut self, object: Node, link: &LinkSyntax) -> Node {
        match link.part {
            Part::Method(call, at) => self.call(Some(object), call, at),
            Part::Property(name, at) => node(Kind::Property(name.to_string()), [object], at),
            Part::Index(key) => node(Kind::Index, [object, self.expression(key)], key.position()),
        }
    }

    fn call(&mut self, receiver: Option<Node>, call: &FnCallExpr, position: Position) -> Node {
        if call.capture_parent_scope {
            self.scope.iter().for_each(|&variable| self.variables[variable].is_shared = true);
        }
        let callee = match self.own.get(&(call.name.as_str(), call.args.len())) {
            _ if call.is_qualified() => Callee::Module,
            Some(&function) => Callee::Own(function),
            None => Callee::BuiltIn,
        };
        let kind =
            Kind::Call { name: call.name.to_string(), callee, is_method: receiver.is_some() };
        node(kind, receiver.into_iter().chain(self.expressions(&call.args)), position)
    }

    /// Rhai writes one as a block that shares the variables, and curries the closure with them.
    fn capturing_closure(&mut self, statements: &[Stmt]) -> Option<Node> {
        let [Stmt::Share(captured), Stmt::Expr(curry)] = statements else { return None };
        let Expr::FnCall(curry, _) = &**curry else { return None };
        for (name, _) in captured.iter() {
            if let Some(variable) = self.find(name.as_str()) {
                self.variables[variable].is_shared = true;
            }
        }
        self.closure(curry.args.first()?, captured.len())
    }

    fn closure(&mut self, pointer: &Expr, captured: usize) -> Option<Node> {
        let Expr::DynamicConstant(value, position) = pointer else { return None };
        let closure = *self.closures.get(value.read_lock::<FnPtr>()?.fn_name())?;
        let (parameters, body) = self.function(closure, captured);
        Some(node(Kind::Closure(parameters), [body], *position))
    }
}
