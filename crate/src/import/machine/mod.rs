//! Runs as much of an application as it takes to see which executors it makes.
//!
//! It starts where Spring or `main` would ([`roots`]). It [`evaluate`]s the text's own code, with
//! its [`calls`], [`lambdas`], [`instances`] and [`injection`]. It knows the JDK's [`standard`] functions, and
//! the [`constructors`] and [`setters`] of executors. Anything else gives a missing value, and
//! where one decides a condition, both [`branches`] are run.

mod binding;
mod branches;
mod calls;
mod collections;
mod conditions;
mod constructors;
mod evaluate;
mod generated;
mod injection;
mod instances;
mod lambdas;
mod names;
mod operators;
mod roots;
mod setters;
mod standard;
mod threads;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use super::blueprint::{Blueprint, Maker, Setting};
use super::boot::Environment;
use super::code::{ClassId, MethodId, NodeId, Program, Type};
use super::limits;
use super::outcome::{Ask, Limit, Note, Reason, Refusal, Remark, Spot};
use super::value::{ObjectId, Traced, Value};

pub use constructors::Call;
pub use standard::PROCESSORS;

pub struct Machine<'p> {
    program: &'p Program<'p>,
    pub environment: &'p Environment<'p>,
    heap: Vec<Object<'p>>,
    /// For each class, the object that holds its static fields.
    statics: HashMap<ClassId, ObjectId>,
    /// For each class, the object that Spring would inject.
    instances: HashMap<ClassId, ObjectId>,

    bean_methods: Vec<MethodId>,
    beans: HashMap<MethodId, Traced>,
    /// Boot applies these lambdas to each pool that its builder makes.
    customizers: Vec<Traced>,
    pool_makers: HashSet<&'p str>,
    has_run: HashSet<MethodId>,
    /// The lists and maps that code has changed, by their addresses.
    changed: HashMap<usize, Rc<[(Traced, Traced)]>>,
    running: Vec<MethodId>,
    /// The objects whose constructors and initializers are running, so that Spring has yet to inject them.
    unborn: Vec<ObjectId>,
    context: Context<'p>,
    depth: usize,
    steps: usize,
    roots: usize,
    notes: Vec<Note>,
    pub uses_boots_builder: bool,
    counts_processors: bool,
}

/// What belongs to one way into the code, and is set aside while another is taken.
#[derive(Default)]
struct Context<'p> {
    root: usize,
    /// It runs after start-up, so what it sets on a running pool is not that pool's configuration.
    is_later: bool,
    /// The outermost call that is under way.
    site: Option<Spot>,
    /// The step at which to give up on a method that can make no executor.
    deadline: Option<usize>,
    /// What the slots held before, while a branch is being tried.
    journal: Option<Vec<(ObjectId, Slot<'p>, Option<Traced>)>>,
    /// What the running method may have returned already, and on which missing condition.
    early_returns: Vec<(Value, Traced)>,
    /// Such a condition, and the first object made since.
    doubt: Option<(Value, ObjectId)>,
}

/// An object, a class's static fields, a block's variables, or a lambda.
#[derive(Default)]
struct Object<'p> {
    class: Option<ClassId>,
    /// Where a name is looked for next.
    parent: Option<ObjectId>,
    fields: HashMap<&'p str, Traced>,
    /// Of a block's variables.
    types: HashMap<&'p str, Type<'p>>,
    /// It holds the parameters of a method that is no lambda.
    is_method: bool,
    /// In Kotlin's `apply`, whose members need no dot.
    receiver: Option<Traced>,
    function: Option<Function<'p>>,
    /// The key that Boot binds it to.
    prefix: Option<String>,
    made: Option<Box<Made>>,
}

#[derive(Clone)]
enum Function<'p> {
    Lambda(MethodId),
    Reference(Traced, &'p str, NodeId),
}

/// What an object of a known library class has.
#[derive(Clone)]
struct Made {
    blueprint: Blueprint,
    root: usize,
    naming: names::Naming,
    /// The settings that one of Spring's pools had when it was initialized.
    initialized_with: Option<BTreeMap<Setting, Traced>>,
    has_had_work: bool,
    /// A builder's lambdas, which it applies to what it builds.
    customizers: Vec<Traced>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Slot<'p> {
    Field(&'p str),
    Setting(Setting),
}

/// Why the rest of a block does not run.
enum Exit {
    Return(Traced),
    Break(Traced),
    Throw,
}

type Flow = Result<Traced, Exit>;

pub struct Found {
    pub blueprints: Vec<Blueprint>,
    pub notes: Vec<Note>,
    pub counts_processors: bool,
}

impl<'p> Machine<'p> {
    pub fn new(program: &'p Program<'p>, environment: &'p Environment<'p>) -> Self {
        Self {
            program,
            environment,
            heap: Vec::new(),
            statics: HashMap::new(),
            instances: HashMap::new(),
            bean_methods: roots::bean_methods(program),
            beans: HashMap::new(),
            customizers: Vec::new(),
            pool_makers: program.pool_makers(),
            has_run: HashSet::new(),
            changed: HashMap::new(),
            running: Vec::new(),
            unborn: Vec::new(),
            context: Context::default(),
            depth: 0,
            steps: 0,
            roots: 0,
            notes: Vec::new(),
            uses_boots_builder: false,
            counts_processors: false,
        }
    }

    pub fn finish(mut self) -> Result<Found, Refusal> {
        if self.is_exhausted() {
            return Err(Reason::too_large(Limit::Steps).into());
        }
        let mut blueprints = Vec::new();
        for made in std::mem::take(&mut self.heap).into_iter().filter_map(|object| object.made) {
            if made.blueprint.maker.library().is_some() {
                blueprints.push(self.as_initialized(*made));
            }
        }
        Ok(Found { blueprints, notes: self.notes, counts_processors: self.counts_processors })
    }

    /// Spring initializes a bean again, but any other pool keeps what it was first built with.
    fn as_initialized(&mut self, mut made: Made) -> Blueprint {
        if !made.blueprint.is_bean {
            self.take_back_late_settings(&mut made);
        }
        made.blueprint
    }

    fn take_back_late_settings(&mut self, Made { blueprint, initialized_with, .. }: &mut Made) {
        let Some(then) = initialized_with.take() else { return };
        for setting in [Setting::Queue, Setting::CoreTimeout, Setting::Rejection, Setting::Prestart]
        {
            let now = blueprint.settings.remove(&setting);
            if let Some(late) =
                now.filter(|now| Some(now) != then.get(&setting)).and_then(|it| it.set_by)
            {
                self.note(Remark::AfterInitialize { name: late.name.clone() }.at(late.spot));
            }
            blueprint.settings.extend(then.get(&setting).map(|it| (setting, it.clone())));
        }
    }

    pub fn note(&mut self, note: Note) {
        self.notes.push(note);
    }

    pub fn add(&mut self, blueprint: Blueprint) -> ObjectId {
        let made = Some(self.made_of(blueprint));
        self.allocate(Object { made, ..Object::default() })
    }

    fn made_of(&self, blueprint: Blueprint) -> Box<Made> {
        Box::new(Made {
            blueprint,
            root: self.context.root,
            naming: names::Naming::None,
            initialized_with: None,
            has_had_work: false,
            customizers: Vec::new(),
        })
    }

    fn allocate(&mut self, object: Object<'p>) -> ObjectId {
        self.steps += 4;
        self.heap.push(object);
        self.heap.len() - 1
    }

    fn scope_in(&mut self, parent: ObjectId) -> ObjectId {
        self.allocate(Object { parent: Some(parent), ..Object::default() })
    }

    pub fn blueprint(&self, value: &Value) -> Option<&Blueprint> {
        Some(&self.heap[value.object()?].made.as_ref()?.blueprint)
    }

    fn is_executor(&self, value: &Value) -> bool {
        self.blueprint(value).is_some_and(|it| it.maker.is_executor())
    }

    fn blueprints(&self) -> impl Iterator<Item = &Blueprint> {
        self.heap.iter().filter_map(|object| Some(&object.made.as_ref()?.blueprint))
    }

    /// What code sets on Tomcat's connector, in the order in which it does.
    pub fn connector_settings(&self) -> Vec<Blueprint> {
        let active = self.blueprints().filter(|it| it.dormancy.is_none());
        active.filter(|it| it.maker == Maker::Connector).cloned().collect()
    }

    /// The name of the application's first executor bean.
    pub fn executor_bean(&self) -> Option<String> {
        let mut beans = self.blueprints().filter(|it| it.is_bean && it.dormancy.is_none());
        beans.find(|it| it.maker.is_executor())?.name.clone()
    }

    fn is_exhausted(&self) -> bool {
        self.steps > limits::STEPS || self.environment.is_exhausted()
    }

    /// Runs something that the code at hand only happens to be the first to need.
    fn apart<T>(&mut self, is_later: bool, run: impl FnOnce(&mut Self) -> T) -> T {
        self.roots += 1;
        let fresh = Context { root: self.roots, is_later, ..Context::default() };
        let outside = std::mem::replace(&mut self.context, fresh);
        let result = run(self);
        self.context = outside;
        result
    }

    /// Runs a lambda that is only kept for now, and called once the objects around it are complete.
    fn deferred<T>(&mut self, run: impl FnOnce(&mut Self) -> T) -> T {
        let unborn = std::mem::take(&mut self.unborn);
        let result = run(self);
        self.unborn = unborn;
        result
    }

    /// Guards every recursion, and counts a step.
    fn deeper(&mut self, spot: Spot, run: impl FnOnce(&mut Self) -> Traced) -> Traced {
        self.deeper_flow(spot, |machine| Ok(run(machine))).unwrap_or_default()
    }

    fn deeper_flow(&mut self, spot: Spot, run: impl FnOnce(&mut Self) -> Flow) -> Flow {
        self.steps += 1;
        let is_overdue = self.context.deadline.is_some_and(|deadline| self.steps > deadline);
        if self.is_exhausted() || is_overdue {
            return Err(Exit::Throw);
        } else if !self.descend() {
            return Ok(Value::from(Reason::too_large(Limit::Nesting).at(spot)).into());
        }
        let flow = run(self);
        self.ascend();
        flow
    }

    /// False if it is too deep already. A level takes up to 5 KB of stack, of which Wasm and
    /// Windows have 1 MB.
    pub fn descend(&mut self) -> bool {
        let has_room = self.depth < limits::NESTING * 3 / 2 && !self.is_exhausted();
        self.depth += usize::from(has_room);
        has_room
    }

    pub fn ascend(&mut self) {
        self.depth -= 1;
    }

    pub fn spend(&mut self, steps: usize) {
        self.steps += steps;
    }

    /// A value that only the user can give.
    pub fn asked(&self, name: &str, spot: Spot) -> Traced {
        self.environment.answer(name).unwrap_or_else(|| Value::asked(name, spot, Ask::Value).into())
    }

    fn unknown(&self, node: NodeId) -> Traced {
        self.asked(&self.program.describe(node), self.spot(node))
    }

    fn spot(&self, node: NodeId) -> Spot {
        self.program.nodes[node].spot
    }
}
