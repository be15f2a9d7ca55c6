//! The tree. Statements are expressions, as in Kotlin, and nodes refer to each other by index.

use std::collections::{HashMap, HashSet};

use super::is_pool_word;
use crate::import::outcome::Spot;
use crate::import::value::Value;

pub type NodeId = usize;
pub type ClassId = usize;
pub type MethodId = usize;

/// All the code of an import.
#[derive(Default)]
pub struct Program<'t> {
    /// It is only the inside of one `#{…}`.
    pub is_expression: bool,
    pub nodes: Vec<Node<'t>>,
    pub classes: Vec<Class<'t>>,
    pub methods: Vec<Method<'t>>,
    pub classes_by_name: HashMap<&'t str, Vec<ClassId>>,
    /// For each name, the classes that have a static member of that name.
    pub holders: HashMap<&'t str, Vec<ClassId>>,
    /// Kotlin's extension functions, by name.
    pub extensions: HashMap<&'t str, Vec<MethodId>>,
    /// For each file, the last two names of each import: `TimeUnit` and `SECONDS`, or `*`.
    pub imports: HashSet<(u32, &'t str, &'t str)>,
    /// For each word, the names of the methods and classes that it occurs in.
    pub users: HashMap<&'t str, HashSet<&'t str>>,
    /// Each name that is called with that many arguments, with the receiver's name if it has one.
    pub calls: HashSet<(&'t str, usize, Option<&'t str>)>,
}

pub struct Node<'t> {
    pub spot: Spot,
    pub form: Form<'t>,
}

pub enum Form<'t> {
    Literal(Value),
    Name(&'t str),
    Member(NodeId, &'t str),
    Index(NodeId, NodeId),
    List(Vec<NodeId>),
    Call {
        receiver: Option<NodeId>,
        name: &'t str,
        arguments: Vec<Argument<'t>>,
    },
    New {
        class: &'t str,
        /// It is named with a package of the JDK or of Spring, so it is not a class of the text.
        is_librarys: bool,
        arguments: Vec<Argument<'t>>,
    },
    /// Of an anonymous class, whose arguments are in its `super_arguments`.
    NewAnonymous(ClassId),
    Lambda(MethodId),
    Reference(NodeId, &'t str),
    Unary(&'t str, NodeId),
    Binary(&'t str, NodeId, NodeId),
    Cast(&'t str, NodeId),
    Assign(NodeId, NodeId),
    Declare(Vec<Variable<'t>>),
    Block(Vec<NodeId>),
    If(NodeId, NodeId, Option<NodeId>),
    /// `each` is the variable and the collection, if it has those.
    Loop {
        each: Option<(&'t str, NodeId)>,
        body: NodeId,
    },
    /// A switch: it ends at a `Break` inside it.
    Breakable(NodeId),
    Break(Option<NodeId>),
    Return(Option<NodeId>),
    Throw,
    /// Something that is not evaluated, such as `instanceof`.
    Opaque,
}

#[derive(Clone, Copy)]
pub struct Argument<'t> {
    pub name: Option<&'t str>,
    pub value: NodeId,
}

/// Without its package and outer classes.
#[derive(Clone, Copy, Default)]
pub struct Type<'t> {
    pub name: &'t str,
    /// Its last type argument, which is what a list or a map holds.
    pub element: &'t str,
}

#[derive(Clone)]
pub struct Annotation<'t> {
    pub name: &'t str,
    pub arguments: Vec<Argument<'t>>,
}

#[derive(Clone, Default)]
pub struct Modifiers<'t> {
    pub annotations: Vec<Annotation<'t>>,
    pub is_static: bool,
    pub is_final: bool,
}

/// A field, a parameter or a local variable.
#[derive(Clone, Default)]
pub struct Variable<'t> {
    pub name: &'t str,
    pub spot: Spot,
    pub declared: Type<'t>,
    pub modifiers: Modifiers<'t>,
    pub initial: Option<NodeId>,
}

/// Also a constructor or a lambda.
#[derive(Default)]
pub struct Method<'t> {
    pub name: &'t str,
    pub spot: Spot,
    pub class: ClassId,
    pub modifiers: Modifiers<'t>,
    pub returns: Type<'t>,
    pub parameters: Vec<Variable<'t>>,
    pub body: Option<NodeId>,
    /// Kotlin's `fun Type.name()`.
    pub is_extension: bool,
}

/// Also a file, whose loose declarations are its static members.
#[derive(Default)]
pub struct Class<'t> {
    /// Empty for a file or an anonymous class.
    pub name: &'t str,
    pub spot: Spot,
    /// Of its last token.
    pub end: Spot,
    pub modifiers: Modifiers<'t>,
    pub outer: Option<ClassId>,
    pub supers: Vec<&'t str>,
    pub super_arguments: Option<Vec<Argument<'t>>>,
    /// The parameters of a record or of Kotlin's primary constructor, which become fields.
    pub primary: Option<Vec<Variable<'t>>>,
    pub constructors: Vec<MethodId>,
    pub fields: Vec<Variable<'t>>,
    pub field_by_name: HashMap<&'t str, usize>,
    pub methods: Vec<MethodId>,
    pub methods_by_name: HashMap<&'t str, Vec<MethodId>>,
    pub setup: Vec<Setup>,
    /// A file, or Kotlin's `object`: all its members are static.
    pub is_singleton: bool,
    pub is_enum: bool,
}

/// What runs, in order, when a class is loaded or an object is made.
#[derive(Clone, Copy)]
pub enum Setup {
    Field(usize),
    Run { node: NodeId, is_static: bool },
}

impl<'t> Modifiers<'t> {
    pub fn annotation(&self, name: &str) -> Option<&Annotation<'t>> {
        self.annotations.iter().find(|annotation| annotation.name == name)
    }

    pub fn has(&self, name: &str) -> bool {
        self.annotation(name).is_some()
    }
}

impl Annotation<'_> {
    /// An argument without a name is `value`.
    pub fn argument(&self, names: &[&str]) -> Option<NodeId> {
        let found = self.arguments.iter().find(|it| names.contains(&it.name.unwrap_or("value")));
        found.map(|argument| argument.value)
    }
}

impl<'t> Program<'t> {
    /// The names of the methods and classes that can lead to an executor.
    pub fn pool_makers(&self) -> HashSet<&'t str> {
        let mut makers = HashSet::new();
        let mut open: Vec<&str> =
            self.users.keys().copied().filter(|it| is_pool_word(it)).collect();
        while let Some(word) = open.pop() {
            let users = self.users.get(word).into_iter().flatten();
            open.extend(users.filter(|user| makers.insert(**user)));
        }
        makers
    }

    /// Of several with one name, the one declared in the innermost class around the place, or else
    /// one in the same file.
    pub fn class_named(&self, name: &str, near: Spot) -> Option<ClassId> {
        let classes = self.classes_by_name.get(name)?;
        let index = classes.partition_point(|class| self.classes[*class].spot.file < near.file);
        const MOST: usize = 64;
        let in_scope = classes[index..].iter().take(MOST).filter_map(|id| {
            let outer = &self.classes[self.classes[*id].outer?];
            (outer.spot..=outer.end).contains(&near).then_some((outer.spot, id))
        });
        in_scope.max().map(|it| it.1).or(classes.get(index)).or(classes.first()).copied()
    }

    pub fn class_inside(&self, outer: ClassId, name: &str) -> Option<ClassId> {
        self.classes_by_name
            .get(name)?
            .iter()
            .copied()
            .find(|it| self.classes[*it].outer == Some(outer))
    }

    /// The class, and those of the text that it extends or implements.
    pub fn lineage(&self, class: ClassId) -> Vec<ClassId> {
        const MOST: usize = 16;
        let mut lineage = vec![class];
        for index in 0..MOST {
            let Some(Class { supers, spot, .. }) = lineage.get(index).map(|it| &self.classes[*it])
            else {
                break;
            };
            for parent in supers.iter().take(MOST).filter_map(|it| self.class_named(it, *spot)) {
                if !lineage.contains(&parent) {
                    lineage.push(parent);
                }
            }
        }
        lineage
    }

    /// What to call an expression in a question. Of its literals, only a getter's key is shown.
    pub fn describe(&self, node: NodeId) -> String {
        self.describe_last(node, 4)
            .unwrap_or_else(|| format!("line-{}", self.nodes[node].spot.line))
    }

    fn describe_last(&self, node: NodeId, links: usize) -> Option<String> {
        let after = |receiver: Option<NodeId>, name: String| {
            let receiver = receiver.filter(|_| links > 0);
            match receiver.and_then(|it| self.describe_last(it, links - 1)) {
                Some(receiver) if receiver != "this" => format!("{receiver}.{name}"),
                _ => name,
            }
        };
        let key = |node: NodeId| match &self.nodes[node].form {
            Form::Literal(value) => value.printed().filter(|key| {
                key.len() < 100 && key.chars().all(|it| it.is_alphanumeric() || "._-".contains(it))
            }),
            Form::Name(name) | Form::Member(_, name) => Some((*name).to_owned()),
            _ => None,
        };
        Some(match &self.nodes[node].form {
            Form::Name(name) | Form::New { class: name, .. } => (*name).to_owned(),
            Form::Member(receiver, name) => after(Some(*receiver), (*name).to_owned()),
            Form::Index(receiver, index) => after(Some(*receiver), key(*index)?),
            Form::Call { receiver, name, arguments } => {
                let first = arguments.first().filter(|_| name.starts_with("get") && links == 4);
                let key = first.and_then(|argument| key(argument.value)).unwrap_or_default();
                after(*receiver, format!("{name}({key})"))
            }
            _ => return None,
        })
    }
}
