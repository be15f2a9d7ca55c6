//! Writes a scenario as one Java source file, for a real JVM to run.
//!
//! The file has two classes. `Main` is the scenario: its [`executors`], what is [`shared`], a
//! method for each task ([`methods`], [`steps`], [`futures`], [`guards`]) and its [`loads`]. Below
//! it, the [`harness`] keeps the time and records what happens.
//!
//! [`configuration`] writes a single executor as an application would set it up.

mod configuration;
mod executors;
mod futures;
mod guards;
mod harness;
mod loads;
mod methods;
mod names;
mod refusals;
mod shared;
mod source;
pub mod spring;
mod steps;
mod survey;

use crate::scenario::{Plan, Problem, Scenario};
pub use configuration::{Listing, Notation, listings};
use executors::Field;
use methods::Method;
use names::Names;
use source::Source;
use survey::Survey;

/// A program that `java Main.java` runs on the scenario's JDK.
pub fn java(scenario: &Scenario) -> Result<String, Problem> {
    let plan = scenario.compile()?;
    refusals::check(scenario)?;
    refusals::check_carriers(&plan)?;
    let mut program = Program::new(scenario, &plan);

    let mut main = Source::default();
    main.open("public class Main extends Harness");
    program.write_executors(&mut main);
    program.write_shared(&mut main);
    // The load can add methods, for steps written in place, and so can each method.
    let entry_point = program.main_method();
    let mut written = 0;
    while written < program.methods.len() {
        main.paragraph(&program.method_source(written));
        written += 1;
    }
    main.paragraph(&entry_point);
    main.close();

    let classes = format!("{main}\n{}", harness::for_main(&main.to_string(), &program));
    Ok(format!(
        "// A Poolscope scenario, for JDK {}.\n\
         //\n\
         //   java Main.java          prints its console and a summary\n\
         //   java Main.java --json   prints what happened to each task\n\n{}\n{classes}",
        plan.jdk,
        harness::imports(&classes),
    ))
}

/// What the parts of `Main` need to know of one another.
struct Program<'a> {
    scenario: &'a Scenario,
    plan: &'a Plan,
    survey: Survey<'a>,
    /// Of the fields and methods.
    names: Names,
    /// One for each of the plan's pools.
    fields: Vec<Field>,
    /// The fields of the plan's resources and locks, and those of its state.
    resources: Vec<String>,
    variables: Vec<String>,
    /// The named tasks in their order, and then the steps written in place.
    methods: Vec<Method<'a>>,
}

impl<'a> Program<'a> {
    fn new(scenario: &'a Scenario, plan: &'a Plan) -> Self {
        let mut program = Self {
            scenario,
            plan,
            survey: Survey::of(scenario),
            names: Names::default(),
            fields: Vec::new(),
            resources: Vec::new(),
            variables: Vec::new(),
            methods: Vec::new(),
        };
        program.name_executors();
        program.name_tasks();
        program.name_shared();
        program
    }
}
