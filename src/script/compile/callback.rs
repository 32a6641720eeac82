//! How a native function calls a closure, or a strategy that `player` has made.

use std::any::TypeId;
use std::cell::Cell;
use std::rc::Rc;

use rhai::{Dynamic, EvalAltResult, FnPtr, NativeCallContext, Position};

use super::arithmetic::lacks;
use super::invoke::{exit_value, running_program};
use super::program::{Function, Program};
use super::slot::{Slot, Word};
use super::usage::VISITORS;
use super::value::{Outcome, Place, Unwind, Value};
use crate::messages::message;
use crate::script::runtime::copying::{self, Player};
use crate::script::runtime::heap;
use crate::script::runtime::meter::{self, STEPS_PER_FUEL};
use crate::script::{Fallible, Role};

pub(in crate::script) struct Callback<'a> {
    program: Rc<Program>,
    pointer: &'a FnPtr,
    /// The function, if the pointer is a closure.
    closure: Option<usize>,
    position: Position,
    owns_items: bool,
    /// How it was last called for an item of this type.
    last_way: Cell<Option<(TypeId, usize)>>,
}

impl<'a> Callback<'a> {
    pub fn new(context: &NativeCallContext, pointer: &'a FnPtr) -> Fallible<Self> {
        let program = running_program()?;
        let known = program.by_address.get(&pointer.fn_name().as_ptr().addr()).copied();
        let closure = known.filter(|&number| program.functions[number].is_closure);
        let owns_items = !VISITORS.contains(&context.fn_name());
        Ok(Self {
            program,
            pointer,
            closure,
            position: context.call_position(),
            owns_items,
            last_way: Cell::new(None),
        })
    }

    #[inline(always)]
    pub fn call<const N: usize>(&self, arguments: [&Dynamic; N]) -> Fallible<Dynamic> {
        let (mut slots, mut held) = ([const { Slot::EMPTY }; N], Dynamic::UNIT);
        for (slot, argument) in slots.iter_mut().zip(arguments) {
            // SAFETY: they are borrowed until the call is over.
            unsafe { slot.lend(Value::of(argument)) }
        }
        value(self.call_with(None, &mut slots, &mut held), held)
    }

    /// Calls it for an item of an array or a map, in the first of Rhai's ways that fits: with the
    /// item as `this`, with the item as an argument after `first`, or with its index as well.
    /// `caller` names the native function in an error.
    #[inline(always)]
    pub fn visit(
        &self,
        caller: &str,
        first: Option<Dynamic>,
        item: &mut Dynamic,
        index: Option<usize>,
    ) -> Fallible<Dynamic> {
        let mut held = Dynamic::UNIT;
        value(self.visit_with(first, item, index, &mut held), held)
            .map_err(|error| within(caller, error))
    }

    /// As [`Self::visit`]. Anything but `true` counts as false.
    #[inline(always)]
    pub fn holds_for(
        &self,
        caller: &str,
        first: Option<Dynamic>,
        item: &mut Dynamic,
        index: Option<usize>,
    ) -> Fallible<bool> {
        let mut held = Dynamic::UNIT;
        match self.visit_with(first, item, index, &mut held) {
            Ok(Some(answer)) => Ok(matches!(answer, Value::True)),
            Ok(None) => Ok(held.as_bool().unwrap_or(false)),
            Err(unwind) => Err(within(caller, unwind.into_error())),
        }
    }

    fn visit_with(
        &self,
        first: Option<Dynamic>,
        item: &mut Dynamic,
        index: Option<usize>,
        held: &mut Dynamic,
    ) -> Outcome {
        let count = usize::from(first.is_some());
        let most = count + 1 + usize::from(index.is_some());
        let mut arguments =
            [Slot::EMPTY, Slot::EMPTY, Slot::new(Word::Int(index.unwrap_or(0) as i64))];
        if let Some(mut first) = first {
            arguments[0].store(Value::taking(&mut first))?;
        }
        // SAFETY: the item is borrowed until the call is over, and this slot is read only if the
        // item is not `this`.
        unsafe { arguments[1].lend(Value::of(item)) };
        let arguments = &mut arguments[1 - count..];
        let takes = self.way(&arguments[..most], count, item).unwrap_or(most);
        self.call_with((takes == count).then_some(item), &mut arguments[..takes], held)
    }

    /// As `for_each` calls it: the item is `this`, and the index may follow.
    pub fn visit_as_this(&self, item: &mut Dynamic, index: usize) -> Fallible<Dynamic> {
        let count = usize::from(self.way(&[], 0, item).is_none());
        let mut held = Dynamic::UNIT;
        let result = value(
            self.call_with(
                Some(item),
                &mut [Slot::new(Word::Int(index as i64))][..count],
                &mut held,
            ),
            held,
        );
        result.map_err(|error| within("for_each", error))
    }

    /// As `zip` calls it: with two items, and the index may follow.
    pub fn visit_pair(&self, a: &Dynamic, b: &Dynamic, index: usize) -> Fallible<Dynamic> {
        let with_index = || self.call([a, b, &Dynamic::from(index as i64)]);
        let result = match self.fits(3) && !self.fits(2) {
            true => with_index(),
            false => {
                self.call([a, b]).or_else(|error| match lacks(&error, self.pointer.fn_name()) {
                    true => with_index(),
                    false => Err(error),
                })
            }
        };
        result.map_err(|error| within("zip", error))
    }

    /// Whether it is a closure that takes another number of arguments.
    pub fn is_closure_without(&self, given: usize) -> bool {
        self.closure.is_some() && !self.fits(given)
    }

    /// Whether a script function has the pointer's name and takes so many arguments.
    #[inline]
    fn fits(&self, given: usize) -> bool {
        self.target(given, None).is_some()
    }

    /// Whether `visit` would find a function for this item.
    pub fn accepts(&self, item: &Dynamic) -> bool {
        let mut arguments = [Slot::EMPTY, Slot::new(Word::Int(0))];
        // SAFETY: the item is borrowed meanwhile.
        unsafe { arguments[0].lend(Value::of(item)) };
        self.way(&arguments, 0, item).is_some()
    }

    /// How many of the `arguments` make a call. With just `count`, the item is `this`.
    #[inline]
    fn way(&self, arguments: &[Slot], count: usize, item: &Dynamic) -> Option<usize> {
        if let Some(closure) = self.closure {
            let takes =
                self.program.functions[closure].arity().wrapping_sub(self.pointer.curry().len());
            return (count..=arguments.len()).contains(&takes).then_some(takes);
        }
        if let Some((_, way)) = self.last_way.get().filter(|(last, _)| *last == item.type_id()) {
            return Some(way);
        }
        let this = |takes| (takes == count).then_some(item);
        let is_native = |&takes: &usize| {
            let types = this(takes).into_iter().chain(self.pointer.curry()).map(Dynamic::type_id);
            let types: Vec<_> = types.chain(arguments[..takes].iter().map(Slot::type_id)).collect();
            let native =
                || heap::uncounted(|| self.program.library.find(self.pointer.fn_name(), &types));
            !(takes == count && self.pointer.is_curried()) && native().is_some()
        };
        // Unlike in Rhai, the script's own function always wins, so that the library can grow.
        let own =
            (count..=arguments.len()).find(|&takes| self.target(takes, this(takes)).is_some());
        let way = own.or_else(|| (count..=arguments.len()).find(is_native))?;
        self.last_way.set(Some((item.type_id(), way)));
        Some(way)
    }

    #[inline]
    fn target(&self, given: usize, this: Option<&Dynamic>) -> Option<&Function> {
        match self.closure {
            Some(number) => Some(&self.program.functions[number])
                .filter(|closure| closure.arity() == self.pointer.curry().len() + given),
            None => self.program.target(self.pointer, given, this, self.position),
        }
    }

    #[inline]
    fn call_with(
        &self,
        this: Option<&mut Dynamic>,
        arguments: &mut [Slot],
        held: &mut Dynamic,
    ) -> Outcome {
        meter::step(STEPS_PER_FUEL, self.position)?;
        let program = &self.program;
        let Some(function) = self.target(arguments.len(), this.as_deref()) else {
            // The array may be only lent, so a native function gets a copy of its item.
            let mut copy = this.as_deref().map(copying::copy).transpose()?;
            let this = if self.owns_items { this } else { copy.as_mut() }.map(Place::Own);
            return program.call_pointer(self.pointer, this, arguments, held, self.position);
        };
        // The array itself may be only lent; see `Program::may_change_items`.
        let this =
            this.map(
                |this| if function.may_change_this { Place::Own(this) } else { Place::Lent(this) },
            );
        program.run_curried(function, self.pointer.curry(), this, arguments, held, self.position)
    }
}

#[inline(always)]
fn value(outcome: Outcome, held: Dynamic) -> Fallible<Dynamic> {
    match outcome.map_err(Unwind::into_error)? {
        Some(scalar) => scalar.into_dynamic(),
        None => Ok(held),
    }
}

#[cold]
fn within(caller: &str, error: Box<EvalAltResult>) -> Box<EvalAltResult> {
    EvalAltResult::ErrorInFunctionCall(caller.to_owned(), String::new(), error, Position::NONE)
        .into()
}

/// Has the player make a move, after its `init` if this is its first.
pub(in crate::script) fn call_player(
    context: &NativeCallContext,
    player: &mut Player,
    role: Role,
    arguments: &[Dynamic],
) -> Fallible<Dynamic> {
    let program = running_program()?;
    let file = program.file_of_player(&player.name, player.file);
    let find = |role: Role| program.entry(file?, role.name(), role.parameters().len());
    let missing = || {
        message!(
            "script-no-role",
            name = player.name.as_str(),
            functions = format!("`{}`", role.signature())
        )
    };
    let function = find(role).ok_or_else(missing)?;
    let init = find(Role::Init).filter(|_| !player.has_started);
    player.has_started = true;
    let mut call = |function, arguments: &[Dynamic]| {
        let position = context.call_position();
        program
            .call_with_state(function, &mut player.state, arguments, position)
            .or_else(exit_value)
    };
    if let Some(init) = init {
        drop(call(init, &arguments[..1])?);
    }
    call(function, arguments)
}
