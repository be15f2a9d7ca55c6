//! Builds Spring's `<bean>` and `<task:executor>` elements with the machine's constructors.

use std::collections::HashMap;

use indexmap::IndexMap;
use roxmltree::Node;

use super::Tree;
use crate::import::blueprint::{Maker, Setting};
use crate::import::convert::{self, Target};
use crate::import::machine::{Call, Machine};
use crate::import::outcome::{Dormancy, Expected, Limit, Reason, Remark, Spot};
use crate::import::value::{ObjectId, Shape, Traced, Value};
use crate::scenario::Fault;

/// The names of the constructors' parameters. `ThreadPoolExecutor`'s are in order.
const PARAMETERS: [&str; 9] = [
    "corePoolSize",
    "maximumPoolSize",
    "keepAliveTime",
    "unit",
    "workQueue",
    "threadFactory",
    "handler",
    "capacity",
    "fair",
];

/// Spring refuses to set any other on a `ThreadPoolTaskExecutor`.
const PROPERTIES: &str = "corePoolSize maxPoolSize queueCapacity keepAliveSeconds allowCoreThreadTimeOut \
    prestartAllCoreThreads strictEarlyShutdown taskDecorator threadFactory threadNamePrefix virtualThreads \
    rejectedExecutionHandler acceptTasksAfterContextClose waitForTasksToCompleteOnShutdown \
    awaitTerminationSeconds awaitTerminationMillis phase beanName applicationContext threadPriority \
    daemon threadGroupName threadGroup";

/// Of a bean's chain of parents.
const MOST_PARENTS: usize = 16;

#[derive(Clone, Copy)]
struct Element<'a> {
    tree: &'a Tree<'a>,
    node: Node<'a, 'a>,
}

/// What a property or a constructor's argument is given.
#[derive(Clone, Copy)]
enum Given<'a> {
    Text(&'a str),
    Reference(&'a str),
    Inner(Element<'a>),
}

struct Beans<'a, 'm, 'p> {
    machine: &'m mut Machine<'p>,
    by_name: HashMap<&'a str, Element<'a>>,
    built: HashMap<Spot, Traced>,
}

pub fn build<'a>(trees: &'a [Tree<'a>], machine: &mut Machine) {
    let elements = trees
        .iter()
        .flat_map(|tree| tree.document.descendants().map(move |node| Element { tree, node }));
    let is_top_level = |it: &Element| {
        let is_inner = it.node.ancestors().skip(1).any(|it| it.tag_name().name() == "bean");
        !is_inner && matches!(it.tag(), "bean" | "executor" | "scheduler" | "constant")
    };
    let mut top_level: Vec<(Element, bool)> =
        (elements.filter(|it| it.node.is_element()).filter(is_top_level))
            .map(|it| (it, it.is_active(machine)))
            .collect();
    // An active bean takes a name from one that is not.
    top_level.sort_by_key(|(_, is_active)| *is_active);
    let by_name =
        top_level.iter().flat_map(|(it, _)| it.names().map(move |name| (name, *it))).collect();
    let mut beans = Beans { machine, by_name, built: HashMap::new() };
    for (element, is_active) in top_level.into_iter().rev() {
        let first_new = beans.machine.next_object();
        if element.node.attribute("abstract") != Some("true") {
            let bean = beans.value(element);
            let is_primary = element.node.attribute("primary") == Some("true");
            beans.machine.name_bean(
                &bean.value,
                element.names().next().unwrap_or("executor"),
                is_primary,
            );
        }
        beans.machine.mark_dormant(first_new, (!is_active).then_some(Dormancy::Profile));
    }
}

impl<'a> Element<'a> {
    fn tag(self) -> &'a str {
        self.node.tag_name().name()
    }

    fn spot(self) -> Spot {
        self.tree.spot(self.node)
    }

    fn names(self) -> impl Iterator<Item = &'a str> {
        let aliases =
            self.node.attribute("name").into_iter().flat_map(|it| it.split([',', ';', ' ']));
        self.node.attribute("id").into_iter().chain(aliases).filter(|name| !name.is_empty())
    }

    fn is_active(self, machine: &Machine) -> bool {
        self.node.ancestors().filter_map(|it| it.attribute("profile")).all(|profiles| {
            let listed = profiles.split([',', ';', ' ']).filter(|it| !it.is_empty());
            let is_expression = profiles.contains(['&', '|']);
            let expression = if is_expression {
                profiles.to_owned()
            } else {
                listed.collect::<Vec<_>>().join("|")
            };
            expression.is_empty() || machine.environment.accepts_profiles(&expression)
        })
    }

    fn children(self) -> impl Iterator<Item = Self> {
        self.node.children().filter(Node::is_element).map(move |node| Self { node, ..self })
    }

    fn given(self) -> Option<Given<'a>> {
        let inner = || self.children().find(|it| !matches!(it.tag(), "description" | "meta"));
        (self.node.attribute("value").map(Given::Text))
            .or(self.node.attribute("ref").map(Given::Reference))
            .or_else(|| inner().map(Given::Inner))
    }

    /// Its `<property>` or `<constructor-arg>` elements, and their `p:` or `c:` shortcuts.
    fn members(
        self,
        tag: &'a str,
        namespace: &'a str,
    ) -> impl Iterator<Item = (Option<&'a str>, Given<'a>, Spot)> {
        let long = self.children().filter(move |it| it.tag() == tag).filter_map(|it| {
            Some((it.node.attribute("index").or(it.node.attribute("name")), it.given()?, it.spot()))
        });
        let short = self
            .node
            .attributes()
            .filter(move |it| it.namespace().is_some_and(|uri| uri.ends_with(namespace)));
        long.chain(short.map(move |it| {
            let spot = self.tree.spot_at(it.range().start);
            match it.name().strip_suffix("-ref") {
                Some(name) => (Some(name), Given::Reference(it.value()), spot),
                None => (Some(it.name()), Given::Text(it.value()), spot),
            }
        }))
    }
}

impl<'a> Beans<'a, '_, '_> {
    fn value(&mut self, element: Element<'a>) -> Traced {
        let spot = element.spot();
        if let Some(value) = self.built.get(&spot) {
            return value.clone();
        }
        // In case it refers to itself.
        self.built.insert(spot, Traced::default());
        if !self.machine.descend() {
            return Value::from(Reason::too_large(Limit::Nesting).at(spot)).into();
        }
        let node = element.node;
        let value = match element.tag() {
            "bean" => self.bean(element),
            "executor" if node.tag_name().namespace().is_some_and(|it| it.ends_with("/task")) => {
                self.task_executor(element)
            }
            "scheduler" => {
                self.machine
                    .note(Remark::Scheduler { name: "<task:scheduler>".to_owned() }.at(spot));
                Traced::default()
            }
            "value" => self.machine.expand(node.text().unwrap_or_default(), spot),
            "ref" => self.resolve(
                Given::Reference(
                    node.attribute("bean").or(node.attribute("local")).unwrap_or_default(),
                ),
                spot,
            ),
            "constant" => self.machine.expand(
                &format!("#{{{}}}", node.attribute("static-field").unwrap_or_default()),
                spot,
            ),
            _ => Traced::default(),
        };
        self.machine.ascend();
        self.built.insert(spot, value.clone());
        value
    }

    fn resolve(&mut self, given: Given<'a>, spot: Spot) -> Traced {
        match given {
            Given::Text(text) => self.machine.expand(text, spot),
            Given::Inner(element) => self.value(element),
            Given::Reference(name) => match self.by_name.get(name) {
                Some(element) => self.value(*element),
                None => self.machine.asked(name, spot),
            },
        }
    }

    fn bean(&mut self, element: Element<'a>) -> Traced {
        let parent = |it: &Element| self.by_name.get(it.node.attribute("parent")?).copied();
        let lineage: Vec<Element> =
            std::iter::successors(Some(element), parent).take(MOST_PARENTS).collect();
        let inherited = |name| lineage.iter().find_map(|it| it.node.attribute(name));
        let class = inherited("class")
            .and_then(|it| it.trim().rsplit(['.', '$']).next())
            .unwrap_or_default();
        let arguments = lineage
            .iter()
            .map(|it| self.arguments(*it))
            .find(|it| !it.is_empty())
            .unwrap_or_default();
        let properties = lineage.iter().rev().flat_map(|it| it.members("property", "/p"));
        let properties: IndexMap<_, _> =
            properties.filter_map(|(name, given, spot)| Some((name?, (given, spot)))).collect();
        self.machine.spend(properties.len());
        if self.machine.declares(class) && inherited("factory-method").is_none() {
            let resolved = |(name, (given, spot))| (Call { name, spot }, self.resolve(given, spot));
            let properties: Vec<_> = properties.into_iter().map(resolved).collect();
            let call = Call { name: class, spot: element.spot() };
            return self
                .machine
                .create_bean(call, arguments, &properties, inherited("init-method"))
                .unwrap_or_default();
        }
        let bean = match inherited("factory-method") {
            Some(method) => self.machine.factory(class, method, &arguments, element.spot()),
            None => self.machine.construct(class, &arguments, element.spot()),
        };
        let bean = bean.unwrap_or_else(|| {
            let unknown = self.machine.asked(class, element.spot());
            unknown.with(unknown.value.clone().shaped(Shape::Foreign))
        });
        for (name, (given, spot)) in properties {
            // An inner bean can be an executor, whatever holds it.
            let is_wanted = bean.value.object().is_some() || !matches!(given, Given::Text(_));
            let value = is_wanted.then(|| self.resolve(given, spot));
            if let Some((object, value)) = bean.value.object().zip(value) {
                self.machine.set_property(object, name, &[value], spot);
                if class == "ThreadPoolTaskExecutor" {
                    self.check_property(object, name, spot);
                }
            }
        }
        bean
    }

    fn check_property(&mut self, pool: ObjectId, name: &str, spot: Spot) {
        // Only the first letter's case is free, and `p:` allows dashes.
        let is_it = |known: &str| {
            known.get(1..) == name.get(1..)
                || name.contains('-') && convert::letters(known) == convert::letters(name)
        };
        if !PROPERTIES.split_whitespace().any(is_it) {
            let nearest = match Fault::misspelt(name, PROPERTIES.split_whitespace()) {
                Some(Fault::Misspelt { nearest, .. }) => nearest,
                _ => "none".to_owned(),
            };
            let reason = Reason::NoSuchSetter { name: name.to_owned(), nearest };
            self.machine.put(
                pool,
                Setting::Obstacle,
                Value::from(reason.at(spot)),
                Call { name, spot },
            );
        }
    }

    fn arguments(&mut self, element: Element<'a>) -> Vec<Traced> {
        let mut given: Vec<_> = element.members("constructor-arg", "/c").enumerate().collect();
        self.machine.spend(given.len());
        given.sort_by_key(|(position, (name, ..))| {
            let index = |name: &str| {
                name.trim_start_matches('_')
                    .parse()
                    .ok()
                    .or(PARAMETERS.iter().position(|it| *it == name))
            };
            name.and_then(index).unwrap_or(*position)
        });
        given.into_iter().map(|(_, (_, given, spot))| self.resolve(given, spot)).collect()
    }

    fn task_executor(&mut self, element: Element<'a>) -> Traced {
        let pool = self.machine.begin(Maker::TaskExecutor, element.spot());
        let given = |beans: &mut Self, name| {
            let (text, spot) =
                element.tree.attribute(element.node, name).filter(|it| !it.0.trim().is_empty())?;
            Some((beans.machine.expand(text, spot).set_by(name, spot), Call { name, spot }))
        };
        let setters = [
            ("queue-capacity", "queueCapacity"),
            ("keep-alive", "keepAliveSeconds"),
            ("rejection-policy", "rejectedExecutionHandler"),
        ];
        for (attribute, property) in setters {
            if let Some((value, call)) = given(self, attribute) {
                self.machine.set_as(pool, property, &[value], call);
            }
        }
        if let Some((size, call)) = given(self, "pool-size") {
            let has_queue =
                element.node.attribute("queue-capacity").is_some_and(|it| !it.trim().is_empty());
            for (setting, value) in pool_size(&size, has_queue, call.spot) {
                self.machine.put(pool, setting, size.with(value), call);
            }
        }
        Value::Object(pool).into()
    }
}

/// What `5`, `5-25` or `0-25` sets.
fn pool_size(size: &Traced, has_queue: bool, spot: Spot) -> Vec<(Setting, Value)> {
    let text = size.value.printed().unwrap_or_default();
    let (core, max) = text.split_once('-').unwrap_or((&text, &text));
    let [core, max] = [core, max].map(|it| Target::Int.read(&Value::text(it)));
    let (Some(core), Some(max)) = (core, max) else {
        let is_missing = size.value.is_missing();
        let value = if is_missing {
            size.value.clone()
        } else {
            convert::refused(size, Expected::Range).value
        };
        return vec![(Setting::Core, value.clone()), (Setting::Max, value)];
    };
    match core {
        _ if has_queue || !text.contains('-') || core.whole() > max.whole() => {
            vec![(Setting::Core, core), (Setting::Max, max)]
        }
        Value::Int(0) => vec![
            (Setting::Core, max.clone()),
            (Setting::Max, max),
            (Setting::CoreTimeout, Value::Flag(true)),
        ],
        _ => vec![
            (Setting::Core, core),
            (Setting::Max, max),
            (Setting::Queue, Reason::RangeNeedsQueue.at(spot).into()),
        ],
    }
}
