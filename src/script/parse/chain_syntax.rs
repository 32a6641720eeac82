//! A chain such as `this.rows[i].push(x)` as a root and a list of links.

use rhai::{ASTFlags, Expr, FnCallExpr, ImmutableString, Position};

use super::parser::THIS;

pub(in crate::script) struct ChainSyntax<'a> {
    pub root: &'a Expr,
    pub links: Vec<LinkSyntax<'a>>,
}

pub(in crate::script) struct LinkSyntax<'a> {
    pub part: Part<'a>,
    /// It is written `?.` or `?[`.
    pub is_optional: bool,
    /// Of the dot or the bracket.
    pub position: Position,
}

pub(in crate::script) enum Part<'a> {
    Index(&'a Expr),
    Property(&'a ImmutableString, Position),
    Method(&'a FnCallExpr, Position),
}

impl<'a> ChainSyntax<'a> {
    /// Any other expression is a root without links.
    pub fn of(mut chain: &'a Expr) -> Self {
        let (mut root, mut links) = (None, Vec::new());
        while let Expr::Dot(halves, flags, position) | Expr::Index(halves, flags, position) = chain
        {
            root.get_or_insert(&halves.lhs);
            // `BREAK` tells `a[b[i]]` from `a[b][i]`.
            let (link, rest) = match &halves.rhs {
                Expr::Dot(next, ..) | Expr::Index(next, ..) if !flags.contains(ASTFlags::BREAK) => {
                    (&next.lhs, Some(&halves.rhs))
                }
                last => (last, None),
            };
            let part = match link {
                Expr::Property(property, at) => Part::Property(&property.2, *at),
                Expr::MethodCall(call, at) => Part::Method(call, *at),
                key => Part::Index(key),
            };
            let is_optional = flags.contains(ASTFlags::NEGATED);
            links.push(LinkSyntax { part, is_optional, position: *position });
            let Some(rest) = rest else { break };
            chain = rest;
        }
        Self { root: root.unwrap_or(chain), links }
    }

    /// The variable that it starts from, or `this`.
    pub fn root_name(&self) -> Option<&'a str> {
        variable_name(self.root)
    }

    pub fn first_property(&self) -> Option<&'a str> {
        match self.links.first()?.part {
            Part::Property(name, _) => Some(name),
            _ => None,
        }
    }

    pub fn methods(&self) -> impl Iterator<Item = &'a FnCallExpr> {
        self.links.iter().filter_map(|link| match link.part {
            Part::Method(call, _) => Some(call),
            _ => None,
        })
    }

    /// The indices and arguments, in the order in which Rhai evaluates them before the root.
    pub fn operands(&self) -> Vec<&'a Expr> {
        let of = |link: &LinkSyntax<'a>| match link.part {
            Part::Index(key) => std::slice::from_ref(key),
            Part::Property(..) => &[],
            Part::Method(call, _) => &call.args,
        };
        self.links.iter().flat_map(of).collect()
    }
}

/// Of a plain variable, or `this`.
pub(in crate::script) fn variable_name(expression: &Expr) -> Option<&str> {
    match expression {
        Expr::Variable(variable, ..) if variable.2.is_empty() => Some(&variable.1),
        Expr::ThisPtr(_) => Some(THIS),
        _ => None,
    }
}
