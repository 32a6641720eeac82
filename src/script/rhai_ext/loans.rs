//! Finds the method calls that may run on a copy of their variable.
//!
//! Rhai locks a captured variable while a method runs on it, so the closure in
//! `game.candidates.filter(|code| code[0] == game.turn)` could not read `game`. A game, a set or a
//! constant cannot be changed in place, so such a call is lent a copy and locks nothing.

use std::collections::BTreeSet;

use rhai::{ASTNode, Dynamic, Expr, ImmutableString, Stmt};

use super::syntax::{Function, leading_method, visit};
use crate::hit_and_blow::{CodeSet, View};
use crate::janken::{History, Position};

/// Whether the value is cheap to copy and can only be replaced, never changed.
pub(super) fn is_handle(value: &Dynamic) -> bool {
    value.is::<View>() || value.is::<CodeSet>() || value.is::<Position>() || value.is::<History>()
}

/// The names of the methods that need the variable itself, because they may assign to `this`.
#[derive(Clone)]
pub(super) struct Assigners(BTreeSet<String>);

impl Default for Assigners {
    fn default() -> Self {
        Self(["take", "set_tag", "is_shared"].map(str::to_owned).into())
    }
}

impl Assigners {
    pub fn add(&mut self, functions: &[Function]) {
        // Each round finds the callers of those found in the round before.
        loop {
            let unknown = functions.iter().filter(|function| !self.0.contains(function.name()));
            let found: Vec<_> = unknown.filter(|function| self.assigns_this(function)).collect();
            if found.is_empty() {
                return;
            }
            self.0.extend(found.iter().map(|function| function.name().to_owned()));
            self.0.insert("call".to_owned());
        }
    }

    fn assigns_this(&self, function: &Function) -> bool {
        let is_this = |expression: &Expr| matches!(expression, Expr::ThisPtr(_));
        let mut found = false;
        visit(&function.body, &mut |node| {
            found |= match node {
                ASTNode::Stmt(Stmt::Assignment(assignment)) => is_this(&assignment.1.lhs),
                ASTNode::Expr(Expr::Dot(chain, ..)) => {
                    is_this(&chain.lhs) && self.leads(&chain.rhs)
                }
                ASTNode::Stmt(Stmt::FnCall(call, _)) | ASTNode::Expr(Expr::FnCall(call, _)) => {
                    call.name == "take" && call.args.first().is_some_and(is_this)
                }
                _ => false,
            }
        });
        found
    }

    /// Whether `rest`, the part of a chain after the dot, begins with one of these methods.
    fn leads(&self, rest: &Expr) -> bool {
        leading_method(rest).is_some_and(|(call, _)| self.0.contains(call.name.as_str()))
    }
}

/// The loans in the body of one function.
pub(super) struct Loans {
    /// Single uses of a variable, which get a copy if it holds a handle. Rhai's resolver is given
    /// a name and no position, so a use is known by the address of its own copy of the name.
    handles: Vec<ImmutableString>,
    /// Names of which every use gets a copy if they stand for a constant.
    constants: Vec<ImmutableString>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Loan {
    pub if_handle: bool,
    pub if_constant: bool,
}

impl Loans {
    /// `captured` are the variables that closures made before this code hold.
    pub fn find(code: &[Stmt], mut captured: Vec<ImmutableString>, assigners: &Assigners) -> Self {
        visit(code, &mut |node| {
            if let ASTNode::Stmt(Stmt::Share(shared)) = node {
                captured.extend(shared.iter().map(|(variable, _)| variable.name.clone()));
            }
        });
        let (mut handles, mut constants) = (Vec::new(), Vec::new());
        visit(code, &mut |node| {
            let ASTNode::Expr(Expr::Dot(chain, ..) | Expr::Index(chain, ..)) = node else { return };
            let Expr::Variable(variable, ..) = &chain.lhs else { return };
            if !calls_method(&chain.rhs) {
                return;
            }
            let (is_local, name) = (variable.0.is_some(), &variable.1);
            let is_captured = captured.contains(name);
            if (is_captured || !is_local) && !assigners.leads(&chain.rhs) {
                handles.push(name.clone());
            }
            if is_captured && !constants.contains(name) {
                constants.push(name.clone());
            }
        });
        Self { handles, constants }
    }

    /// `name` must be the text that Rhai has handed to the resolver.
    #[inline]
    pub fn to(&self, name: &str) -> Loan {
        Loan {
            if_handle: self.handles.iter().any(|lent| std::ptr::eq(lent.as_str(), name)),
            if_constant: self.constants.iter().any(|lent| lent == name),
        }
    }
}

fn calls_method(chain: &Expr) -> bool {
    match chain {
        Expr::Dot(links, ..) | Expr::Index(links, ..) => {
            calls_method(&links.lhs) || calls_method(&links.rhs)
        }
        other => matches!(other, Expr::MethodCall(..)),
    }
}
