//! Compiles chains of indices, properties and methods, and assignments to them.

use std::rc::Rc;

use rhai::{ASTNode, Dynamic, EvalAltResult, Expr, FnCallExpr, Position};

use super::arithmetic::Assignment;
use super::compiler::Compiler;
use super::host_paths::HostPath;
use super::methods::{Kind, Method};
use super::natives::Site;
use super::operand::{Item, Operand, Read, Stored};
use super::paths::Step;
use super::prepared::Prepared;
use super::program::{Code, code};
use super::shortcuts::shortcut;
use super::usage::VISITORS;
use super::walk::{Chain, IndexKey, Link, LinkPart, Root};
use crate::script::Role;
use crate::script::parse::{ChainSyntax, LinkSyntax, Part, visit_expression};
use crate::script::runtime::meter::STEPS_PER_FUEL;

impl Compiler<'_> {
    pub fn chain(&mut self, expression: &Expr) -> Operand {
        let prepared = self.prepare(&ChainSyntax::of(expression), false);
        match prepared.as_item() {
            Some((array, index)) if prepared.operands.is_empty() => {
                Operand::Item(Item { array, index, code: prepared.reading() })
            }
            _ => Operand::Code(prepared.reading()),
        }
    }

    /// `push(list, x)`, which works as `list.push(x)` does.
    pub fn call_by_reference(&mut self, call: &FnCallExpr, position: Position) -> Code {
        let method = FnCallExpr { args: call.args[1..].iter().cloned().collect(), ..call.clone() };
        let link =
            LinkSyntax { part: Part::Method(&method, position), is_optional: false, position };
        self.prepare(&ChainSyntax { root: &call.args[0], links: vec![link] }, true).reading()
    }

    pub fn assignment_to_chain(
        &mut self,
        target: &Expr,
        assignment: Assignment,
        value: Operand,
    ) -> Code {
        let syntax = ChainSyntax::of(target);
        let is_unknown =
            matches!(syntax.root, Expr::Variable(..)) && self.local(syntax.root).is_none();
        if is_unknown && self.constant(syntax.root).is_none() {
            let root = self.expression(syntax.root);
            return code(move |frame| {
                value.read(frame)?;
                root(frame)?;
                Err(assignment.on_constant().into())
            });
        }
        let is_whole_this = matches!(target, Expr::ThisPtr(_));
        let prepared = self.prepare(&syntax, false);
        let position = prepared.chain.position;
        let assign = prepared.assigning(assignment, value);
        if !is_whole_this {
            return assign;
        }
        code(move |frame| match frame.this {
            None => Err(EvalAltResult::ErrorUnboundThis(position).into()),
            Some(_) => assign(frame),
        })
    }

    fn prepare(&mut self, syntax: &ChainSyntax, is_plain_call: bool) -> Prepared {
        // The root is evaluated after the indices and arguments.
        let mut later = syntax.operands();
        later.push(syntax.root);
        let (mut later, mut operands) = (later.as_slice(), Vec::new());
        let (mut links, mut steps, mut is_path) = (Vec::new(), Vec::new(), true);
        let has_method = syntax.methods().next().is_some();
        let mut store = |compiler: &mut Self, operand: &Expr, slot, later: &[&Expr]| {
            // A method or an assignment could change what its own operand lies in.
            let root = ChainSyntax::of(operand).root_name();
            let is_apart = root.is_some() && root != syntax.root_name() || operand.is_constant();
            let is_lent = is_apart && compiler.stays(operand, later);
            operands.push(Stored { operand: compiler.operand(operand), slot, is_lent });
        };
        for link in &syntax.links {
            self.steps += 1;
            let (part, step) = match link.part {
                Part::Property(name, position) => {
                    let site = |prefix| Site::new(format!("{prefix}${name}"), position);
                    let part = LinkPart::Property {
                        name: name.clone(),
                        get: site("get"),
                        set: site("set"),
                    };
                    (part, Some(Step::named(name)))
                }
                Part::Index(index) => {
                    later = &later[1..];
                    let is_direct =
                        (is_path || !has_method) && later.iter().all(|found| is_simple(found));
                    let (key, step) =
                        self.direct_key(index, syntax, is_direct).unwrap_or_else(|| {
                            let slot = self.new_slot();
                            store(self, index, slot, later);
                            (IndexKey::Slot(slot), Step::Slot(slot))
                        });
                    let site = |name| Site::new(name, link.position);
                    let (get, set) = (site("index$get$"), site("index$set$"));
                    (
                        LinkPart::Index { key, position: index.start_position(), get, set },
                        Some(step),
                    )
                }
                Part::Method(call, _) if call.name == "is_shared" && call.args.is_empty() => {
                    (LinkPart::IsShared, None)
                }
                Part::Method(call, position) => {
                    let slots = self.scope.next_slot..self.scope.next_slot + call.args.len();
                    slots.clone().for_each(|_| _ = self.new_slot());
                    for (argument, slot) in call.args.iter().zip(slots.clone()) {
                        later = &later[1..];
                        store(self, argument, slot, later);
                    }
                    (LinkPart::Method(self.method(call, slots, is_plain_call, position)), None)
                }
            };
            is_path &= step.is_some();
            steps.extend(step.filter(|_| is_path));
            links.push(Link { part, is_optional: link.is_optional });
        }
        let root = self.root(syntax.root, &mut operands);
        let (name, position) =
            (syntax.root_name().unwrap_or_default().into(), syntax.root.position());
        Prepared {
            host_path: HostPath::ending(&steps),
            operands,
            chain: Chain { root, name, position, links },
            steps,
        }
    }

    /// An index that needs no slot of its own: a literal, or a variable that `is_direct` says
    /// cannot change before it is used.
    fn direct_key(
        &mut self,
        index: &Expr,
        chain: &ChainSyntax,
        is_direct: bool,
    ) -> Option<(IndexKey, Step)> {
        if let Some(local) = self.local(index) {
            let is_root = chain.root_name() == Some(&local.name);
            return (is_direct && !is_root)
                .then_some((IndexKey::Slot(local.slot), Step::Slot(local.slot)));
        }
        let key = Dynamic::clone(&*self.constant(index)?);
        let step = key.as_int().map(Step::Int).ok()?;
        Some((IndexKey::Known(key), step))
    }

    fn root(&mut self, root: &Expr, operands: &mut Vec<Stored>) -> Root {
        self.steps += 1;
        if let Some(local) = self.local(root) {
            return Root::Slot(local.slot);
        }
        match root {
            Expr::ThisPtr(_) => return Root::This,
            Expr::Variable(..) => {
                if let Some(constant) = self.constant(root) {
                    return Root::Constant(self.add_constant(Rc::clone(&constant)));
                }
            }
            _ => {}
        }
        let slot = self.new_slot();
        // Nothing is evaluated after it, but a closure among the arguments could change a variable.
        operands.push(Stored { operand: self.operand(root), slot, is_lent: root.is_constant() });
        Root::Slot(slot)
    }

    fn method(
        &mut self,
        call: &FnCallExpr,
        arguments: std::ops::Range<usize>,
        is_plain: bool,
        position: Position,
    ) -> Method {
        let (program, name) = (self.program, call.name.as_str());
        let fits =
            |&number: &usize| !is_plain && program.functions[number].arity() == arguments.len();
        let this_type =
            |number: usize| program.functions[number].source.definition.this_type.clone();
        let own = program.overloads(self.file, name).filter(fits);
        let mut own: Vec<_> = own.map(|number| (this_type(number), number)).collect();
        own.sort_by_key(|(this_type, _)| this_type.is_none());
        let kind = match name {
            _ if is_plain => Kind::Plain,
            "call" => Kind::Call,
            "curry" => Kind::Curry,
            "push" => Kind::Push,
            "pop" => Kind::Pop,
            "remove" => Kind::Remove,
            _ if VISITORS.contains(&name) => Kind::Visitor,
            _ if Role::FUNCTIONS.iter().any(|role| role.name() == name) => Kind::Role,
            _ => Kind::Other,
        };
        self.steps += if own.is_empty() && kind != Kind::Call { 1 } else { STEPS_PER_FUEL };
        Method {
            site: Site::new(name, position),
            kind,
            shortcut: shortcut(name, arguments.len() + 1),
            arguments,
            first_argument: call.args.first().map_or(Position::NONE, Expr::position),
            own,
        }
    }
}

/// Whether it runs no code of the script's, and so changes no variable.
fn is_simple(expression: &Expr) -> bool {
    let mut is_simple = true;
    visit_expression(expression, &mut |node| {
        is_simple &= match node {
            ASTNode::Expr(Expr::FnCall(call, _)) => {
                call.op_token.is_some() && call.name != "contains"
            }
            ASTNode::Expr(Expr::MethodCall(..)) | ASTNode::Stmt(_) => false,
            _ => true,
        }
    });
    is_simple
}
