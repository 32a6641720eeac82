//! Compiles plain calls: of script functions, of native ones, and of Rhai's keywords.

use std::rc::Rc;

use rhai::{Dynamic, EvalAltResult, Expr, FnCallExpr, FnPtr, ImmutableString, Map, Position};

use super::compiler::{Compiler, NoModule};
use super::invoke::with_slots;
use super::methods::curried;
use super::natives::{Site, placed};
use super::operand::{Operand, Read, Stored, mismatch};
use super::program::{Code, Frame, Program, code};
use super::shortcuts::shortcut;
use super::slot::Slot;
use super::usage::{self, passes_reference};
use super::value::{Outcome, Unwind, Value, hold, result};
use crate::messages::message;
use crate::script::parse::variable_name;
use crate::script::runtime::copying::Player;
use crate::script::runtime::heap;
use crate::script::runtime::meter::STEPS_PER_FUEL;
use crate::script::runtime::values::{peek, text};

/// Each set of variables among which `name!()` is called needs code of its own.
const MAX_SCOPES: usize = 256;

impl Compiler<'_> {
    pub fn call(&mut self, call: &FnCallExpr, position: Position) -> Code {
        if let Some(operator) = self.operator(call, position) {
            return operator;
        }
        if call.is_qualified() {
            return self.qualified_call(call, position);
        }
        if let Some(keyword) = self.keyword(call, position) {
            return keyword;
        }
        match self.program.find(self.file, &call.name, call.args.len(), None) {
            Some(function) if call.capture_parent_scope => {
                self.call_in_scope(function, &call.args, position)
            }
            Some(function) => self.script_call(function, &call.args, position),
            None if passes_reference(self.program, self.file, call)
                && !call.capture_parent_scope =>
            {
                self.call_by_reference(call, position)
            }
            None => self.native_call(call, position),
        }
    }

    /// In the order of evaluation, for the slots from `first` on. Rhai reads a variable in the
    /// first place last.
    fn arguments(&mut self, arguments: &[Expr], first: usize) -> Vec<Stored> {
        let mut order: Vec<_> = arguments.iter().zip(first..).collect();
        if arguments.first().and_then(variable_name).is_some() {
            order.rotate_left(1);
        }
        let all: Vec<_> = order.iter().map(|(argument, _)| *argument).collect();
        let stored = order.iter().enumerate().map(|(index, &(argument, slot))| {
            let is_lent = self.stays(argument, &all[index + 1..]);
            Stored { operand: self.operand(argument), slot, is_lent }
        });
        stored.collect()
    }

    /// The arguments go into new slots of this function, and `finish` makes the call.
    fn with_arguments(
        &mut self,
        arguments: &[Expr],
        finish: impl Fn(&mut [Slot], &Program, &mut Dynamic) -> Outcome + 'static,
    ) -> Code {
        let slots = self.scope.next_slot..self.scope.next_slot + arguments.len();
        slots.clone().for_each(|_| _ = self.new_slot());
        let arguments = self.arguments(arguments, slots.start);
        code(move |frame| {
            for argument in &arguments {
                argument.store(frame)?;
            }
            result(finish(&mut frame.slots[slots.clone()], frame.program, frame.held), frame.held)
        })
    }

    fn script_call(&mut self, function: usize, arguments: &[Expr], position: Position) -> Code {
        self.steps += STEPS_PER_FUEL;
        let arguments = self.arguments(arguments, 0);
        code(move |frame| {
            let program = frame.program;
            let function = &program.functions[function];
            let compiled = program.compiled(function);
            let outcome = with_slots(compiled.slots, |slots| {
                for argument in &arguments {
                    argument.pass(frame, slots)?;
                }
                program.run((function, compiled), slots, None, frame.held, position)
            });
            result(outcome, frame.held)
        })
    }

    /// `name!()`. The caller's variables move into the function, and back afterwards.
    fn call_in_scope(&mut self, function: usize, arguments: &[Expr], position: Position) -> Code {
        let mut names: Vec<_> =
            self.scope.variables.iter().map(|found| found.name.clone()).collect();
        names.sort();
        names.dedup();
        let outer: Vec<_> = names.iter().filter_map(|name| self.slot_of(name)).collect();
        self.steps += STEPS_PER_FUEL + outer.len() as u32;
        let argument =
            |(argument, slot)| Stored { operand: self.operand(argument), slot, is_lent: false };
        let arguments: Vec<_> = arguments.iter().zip(outer.len()..).map(argument).collect();
        code(move |frame| {
            let program = frame.program;
            let function = &program.functions[function];
            let compiled = heap::uncounted(|| {
                let mut known = function.in_scopes.borrow_mut();
                if !known.contains_key(&names) && known.len() < MAX_SCOPES {
                    known.insert(names.clone(), Rc::new(program.compile(function, &names)));
                }
                known.get(&names).cloned()
            });
            let too_many = || placed(message!("script-too-many-scoped-calls").into(), position);
            let compiled = compiled.ok_or_else(too_many)?;
            let outcome = with_slots(compiled.slots, |slots| {
                arguments.iter().try_for_each(|argument| argument.pass(frame, slots))?;
                let swap = |slots: &mut [Slot], own: &mut [Slot]| {
                    slots
                        .iter_mut()
                        .zip(&outer)
                        .for_each(|(slot, &at)| std::mem::swap(slot, &mut own[at]));
                };
                swap(slots, frame.slots);
                let outcome = program.run((function, &compiled), slots, None, frame.held, position);
                swap(slots, frame.slots);
                outcome
            });
            result(outcome, frame.held)
        })
    }

    fn qualified_call(&mut self, call: &FnCallExpr, position: Position) -> Code {
        let module = self.module(&call.namespace);
        if let Ok(Some(file)) = module
            && let Some(function) = self.program.exported(file, &call.name, call.args.len())
        {
            return self.script_call(function, &call.args, position);
        }
        let (namespace, name) = (call.namespace.clone(), call.name.clone());
        self.with_arguments(&call.args, move |arguments, program, held| {
            if let Err(NoModule) = module {
                return Err(EvalAltResult::ErrorModuleNotFound(
                    namespace.to_string(),
                    namespace.position(),
                )
                .into());
            }
            // No native function has such a name, so this is the error for a missing one.
            let missing = Site::new(format!("{namespace}::{name}"), position);
            missing.call(&program.library, arguments, held)
        })
    }

    fn native_call(&mut self, call: &FnCallExpr, position: Position) -> Code {
        let (site, shortcut) =
            (Site::new(&call.name, position), shortcut(&call.name, call.args.len()));
        self.with_arguments(&call.args, move |arguments, program, held| {
            if let Some(shortcut) = shortcut
                && let [first, rest @ ..] = &*arguments
                && let Some(result) = shortcut(first.value(), rest)
            {
                return Ok(Some(result));
            }
            site.call(&program.library, arguments, held)
        })
    }

    /// `None` unless the call is one that Rhai itself would handle, or of `player`.
    fn keyword(&mut self, call: &FnCallExpr, position: Position) -> Option<Code> {
        let (file, first) = (self.file, call.args.first()?);
        let at = first.start_position();
        Some(match (call.name.as_str(), call.args.len()) {
            ("curry", 2..) => self.closure(call, position).unwrap_or_else(|| {
                self.with_arguments(&call.args, move |arguments, program, held| {
                    let (pointer, values) = pointer_and_rest(arguments, program, at)?;
                    Ok(hold(curried(pointer, values)?, held))
                })
            }),
            ("call", _) => self.with_arguments(&call.args, move |arguments, program, held| {
                let (pointer, rest) = pointer_and_rest(arguments, program, at)?;
                program.call_pointer(pointer, None, rest, held, position)
            }),
            ("Fn", 1) => self.with_arguments(&call.args, move |arguments, program, held| {
                let name = name_in(&arguments[0], at)?;
                let pointer = program.pointer(file, name).map_or_else(|| FnPtr::new(name), Ok);
                Ok(hold(pointer.map_err(|error| placed(error, at))?.into(), held))
            }),
            ("is_shared", 1) => match self.local(first) {
                Some(local) => code(move |frame| Ok(Value::bool(is_shared(frame, local.slot)))),
                None => self.with_arguments(&call.args, |_, _, _| Ok(Some(Value::False))),
            },
            ("is_def_var", 1) => {
                let names: Vec<_> =
                    self.scope.variables.iter().map(|found| found.name.clone()).collect();
                self.with_arguments(&call.args, move |arguments, _, _| {
                    let name = name_in(&arguments[0], at)?;
                    Ok(Some(Value::bool(names.iter().any(|found| found == name))))
                })
            }
            ("is_def_fn", 2 | 3) => {
                self.with_arguments(&call.args, move |arguments, program, _| {
                    let [this_type @ .., name, count] = &*arguments else {
                        return Ok(Some(Value::False));
                    };
                    let this_type =
                        this_type.first().map(|found| name_in(found, position)).transpose()?;
                    let name = name_in(name, position)?;
                    let Value::Int(count) = count.value() else {
                        return Err(mismatch("i64", count.value().type_name(), position).into());
                    };
                    let find = |count| program.find(file, name, count, this_type);
                    Ok(Some(Value::bool(usize::try_from(count).ok().and_then(find).is_some())))
                })
            }
            ("player", 1) if self.program.entry(file, "player", 1).is_none() => {
                let Expr::StringConstant(name, _) = first else { return None };
                let file = *self.program.files[file].players.get(name.as_str())?;
                let player = Player {
                    name: name.clone(),
                    file,
                    state: Map::new().into(),
                    has_started: false,
                };
                self.known(Rc::new(Dynamic::from(player))).into_code()
            }
            _ => return None,
        })
    }

    fn closure(&mut self, call: &FnCallExpr, position: Position) -> Option<Code> {
        let (pointer, captured) = usage::closure(call, position)?;
        let (program, pointer) = (self.program, pointer.clone());
        let function =
            &program.functions[program.overloads(self.file, pointer.fn_name()).next()?];
        let name_of = |captured: &Expr| variable_name(captured).map(ImmutableString::from);
        let uncaptured = function.uncaptured.get_or_init(|| {
            captured
                .iter()
                .filter_map(name_of)
                .filter(|name| self.slot_of(name).is_none())
                .collect()
        });
        let captured = captured
            .iter()
            .filter(|found| name_of(found).is_none_or(|name| !uncaptured.contains(&name)));
        let captured: Vec<_> = captured.map(|found| self.operand(found)).collect();
        if captured.is_empty() {
            return Some(self.known(Rc::new(pointer.into())).into_code());
        }
        self.steps += STEPS_PER_FUEL;
        Some(code(move |frame| {
            let mut closure = pointer.clone();
            for variable in &captured {
                closure.add_curry(match variable {
                    Operand::Local(local) => share(frame.slots[local.slot].owned()?),
                    constant => constant.read(frame)?.into_dynamic()?,
                });
            }
            Ok(frame.hold(closure.into()))
        }))
    }
}

fn share(variable: &mut Dynamic) -> Dynamic {
    *variable = variable.take().into_shared();
    variable.clone()
}

fn is_shared(frame: &Frame, slot: usize) -> bool {
    frame.slots[slot].dynamic().is_some_and(Dynamic::is_shared)
}

fn name_in(argument: &Slot, position: Position) -> Result<&str, Unwind> {
    let wrong = || mismatch("string", argument.value().type_name(), position).into();
    argument.dynamic().and_then(text).ok_or_else(wrong)
}

fn pointer_and_rest<'a>(
    arguments: &'a mut [Slot],
    program: &Program,
    position: Position,
) -> Result<(&'a FnPtr, &'a mut [Slot]), Unwind> {
    let (first, rest) = arguments.split_at_mut(1);
    let wrong = || {
        mismatch("Fn", program.library.engine.map_type_name(first[0].value().type_name()), position)
    };
    Ok((first[0].dynamic().and_then(peek).ok_or_else(wrong)?, rest))
}
