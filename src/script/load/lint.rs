//! Mistakes that are refused at load, because Rhai would report them late or not at all.

use rhai::{ASTFlags, ASTNode, Engine, Expr, FnCallExpr, Position, Stmt};

use crate::script::api::{self, hands};
use crate::script::rhai_ext::parse::{Function, Parsed, visit};
use crate::script::{Diagnostic, Role};

pub(in crate::script) type Refusal = (Diagnostic, Position);

/// Names that earlier entries of a REPL session have defined.
#[derive(Default)]
pub(in crate::script) struct Known {
    /// Constants and functions.
    pub everywhere: Vec<String>,
    pub variables: Vec<String>,
}

pub(in crate::script) fn check(
    parsed: &Parsed,
    known: &Known,
    engine: &Engine,
) -> Result<(), Refusal> {
    let mut everywhere: Vec<&str> = known.everywhere.iter().map(String::as_str).collect();
    let mut variables: Vec<&str> = known.variables.iter().map(String::as_str).collect();
    let mut constants = Vec::new();
    for statement in &parsed.statements {
        let Stmt::Var(definition, flags, _) = statement else { continue };
        let name = definition.0.as_str();
        if constants.contains(&name) {
            return Err((
                Diagnostic::new(format!("the constant `{name}` is defined twice")),
                definition.0.pos,
            ));
        }
        if flags.contains(ASTFlags::CONSTANT) { &mut constants } else { &mut variables }.push(name);
    }
    everywhere.extend(constants);
    everywhere.extend(
        parsed.functions.iter().filter(|function| !function.is_closure()).map(Function::name),
    );

    undefined_variable(&parsed.statements, &variables, &everywhere, &[])?;
    captured_method(&parsed.statements, parsed, engine)?;
    for function in &parsed.functions {
        let is_role = Role::FUNCTIONS.iter().any(|role| role.name() == function.name());
        if function.name().starts_with("on_") && !is_role {
            let title = format!(
                "function names that start with `on_` are reserved, so rename `{}`",
                function.name()
            );
            return Err((Diagnostic::new(title), function.position()));
        }
        let parameters: Vec<_> =
            function.definition.params.iter().map(|name| name.as_str()).collect();
        undefined_variable(&function.body, &parameters, &everywhere, &variables)?;
        captured_method(&function.body, parsed, engine)?;
    }
    Ok(())
}

/// Whether any of the code calls a function or method named `name`.
pub(in crate::script) fn calls(parsed: &Parsed, name: &str) -> bool {
    let mut found = false;
    for function in &parsed.functions {
        visit(&function.body, &mut |node| {
            if let ASTNode::Stmt(Stmt::FnCall(call, _))
            | ASTNode::Expr(Expr::FnCall(call, _) | Expr::MethodCall(call, _)) = node
            {
                found |= call.name == name;
            }
        });
    }
    found && parsed.functions.iter().all(|function| function.name() != name)
}

fn undefined_variable(
    body: &[Stmt],
    given: &[&str],
    everywhere: &[&str],
    out_of_reach: &[&str],
) -> Result<(), Refusal> {
    let mut locals = Vec::new();
    let mut undefined = None;
    visit(body, &mut |node| match node {
        ASTNode::Stmt(Stmt::Var(definition, ..)) => locals.push(definition.0.name.clone()),
        ASTNode::Stmt(Stmt::For(parts, _)) => locals.push(parts.0.name.clone()),
        ASTNode::Expr(Expr::Variable(variable, None, position)) => {
            let (index, name, namespace, _) = &**variable;
            let defined = index.is_some()
                || !namespace.is_empty()
                || given.contains(&name.as_str())
                || everywhere.contains(&name.as_str())
                || hands::constant(name).is_some();
            if !defined {
                undefined.get_or_insert((name.clone(), *position));
            }
        }
        _ => {}
    });
    let Some((name, position)) = undefined else { return Ok(()) };
    let diagnostic = Diagnostic::new(format!("there is no variable `{name}` here"));
    let diagnostic = if out_of_reach.contains(&name.as_str()) {
        diagnostic.help(
            "functions cannot see a top-level `let`: make it a `const`, or keep state in `this`",
        )
    } else {
        let locals = locals.iter().map(|local| local.as_str()).filter(|local| *local != name);
        diagnostic.suggest(
            &name,
            locals.chain(given.iter().chain(everywhere).copied()).chain(hands::NAMES),
        )
    };
    Err((diagnostic, position))
}

/// `fn count(h)` would take over `history.count(PAPER)`, whatever the receiver.
fn captured_method(body: &[Stmt], parsed: &Parsed, engine: &Engine) -> Result<(), Refusal> {
    let mut refusal = None;
    visit(body, &mut |node| {
        let ASTNode::Expr(Expr::Dot(chain, ..)) = node else { return };
        let Some((call, position)) = leading_method(&chain.rhs) else { return };
        let shadows = |function: &&Function| {
            let definition = &function.definition;
            definition.name == call.name
                && definition.params.len() == call.args.len()
                && definition.this_type.is_none()
        };
        let Some(function) = parsed.functions.iter().find(shadows) else { return };
        let meant_for_host = match &chain.lhs {
            Expr::ThisPtr(_) => false,
            Expr::Property(property, _) if api::yields_handle(&property.2) => true,
            Expr::Variable(variable, ..) if variable.1 == "game" => true,
            _ => !uses_this(function),
        };
        if meant_for_host && api::has_method(engine, &call.name, call.args.len()) {
            let name = &call.name;
            let diagnostic = Diagnostic::new(format!(
                "your function `{name}` would take over the method `.{name}`"
            ))
            .help(format!("rename `fn {name}`"));
            refusal.get_or_insert((diagnostic, position));
        }
    });
    refusal.map_or(Ok(()), Err)
}

fn leading_method(chain: &Expr) -> Option<(&FnCallExpr, Position)> {
    match chain {
        Expr::MethodCall(call, position) => Some((call, *position)),
        Expr::Dot(rest, ..) | Expr::Index(rest, ..) => leading_method(&rest.lhs),
        _ => None,
    }
}

fn uses_this(function: &Function) -> bool {
    let mut found = false;
    visit(&function.body, &mut |node| found |= matches!(node, ASTNode::Expr(Expr::ThisPtr(_))));
    found
}
