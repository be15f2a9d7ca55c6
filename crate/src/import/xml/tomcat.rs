//! `<Executor>` and `<Connector>` in Tomcat's `server.xml`.

use std::collections::HashMap;

use roxmltree::Node;

use super::Tree;
use crate::import::blueprint::{Blueprint, Maker, Setting};
use crate::import::convert::Target;
use crate::import::machine::{Call, Machine};
use crate::import::value::{MILLISECOND, ObjectId, Value};

type Attribute = (&'static str, Setting, Target);

const THREADS: [Attribute; 6] = [
    ("minSpareThreads", Setting::Core, Target::Int),
    ("maxThreads", Setting::Max, Target::Int),
    ("maxQueueSize", Setting::Queue, Target::Int),
    ("maxIdleTime", Setting::KeepAlive, Target::Time(MILLISECOND)),
    ("threadsMaxIdleTime", Setting::KeepAlive, Target::Time(MILLISECOND)),
    ("namePrefix", Setting::ThreadName, Target::Text),
];

const CONNECTIONS: [Attribute; 2] = [
    ("maxConnections", Setting::MaxConnections, Target::Int),
    ("acceptCount", Setting::AcceptCount, Target::Int),
];

pub fn build(tree: &Tree, machine: &mut Machine) {
    let named = |name| tree.document.descendants().filter(move |it| it.tag_name().name() == name);
    let mut shared = HashMap::new();
    for node in named("Executor") {
        let name = node.attribute("name").unwrap_or("tomcat");
        shared.insert(name, pool(tree, node, Maker::TomcatExecutor, name, machine));
    }
    for node in named("Connector") {
        let pool = node
            .attribute("executor")
            .and_then(|name| shared.get(name).copied())
            .unwrap_or_else(|| {
                let pool = pool(tree, node, Maker::Tomcat, "tomcat", machine);
                if let Some((port, spot)) =
                    tree.attribute(node, "port").filter(|it| it.0.parse::<u16>().is_ok())
                {
                    let is_ajp = node
                        .attribute("protocol")
                        .is_some_and(|it| it.to_ascii_lowercase().contains("ajp"));
                    let prefix =
                        format!("{}-nio-{port}-exec-", if is_ajp { "ajp" } else { "http" });
                    machine.put(
                        pool,
                        Setting::ThreadName,
                        Value::text(&prefix),
                        Call { name: "port", spot },
                    );
                }
                pool
            });
        set(tree, node, pool, &CONNECTIONS, machine);
    }
}

fn pool(tree: &Tree, node: Node, maker: Maker, name: &str, machine: &mut Machine) -> ObjectId {
    let blueprint = Blueprint::new(maker, Some(tree.spot(node)));
    let pool = machine.add(Blueprint { name: Some(name.to_owned()), ..blueprint });
    set(tree, node, pool, &THREADS, machine);
    pool
}

fn set(tree: &Tree, node: Node, pool: ObjectId, attributes: &[Attribute], machine: &mut Machine) {
    for (name, setting, target) in attributes {
        let Some((text, spot)) = tree.attribute(node, name) else { continue };
        let given = machine.environment.resolve(text, Some(spot)).set_by(name, spot);
        machine.put(pool, *setting, target.convert(&given), Call { name, spot });
    }
}
