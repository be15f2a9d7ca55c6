//! Turns blueprints into a scenario's executors and resources, with every value written out.

mod effective;
mod questions;
mod spelling;

use std::collections::HashSet;

use serde_json::{Map, Value as Json, json};

use super::blueprint::{Blueprint, Maker, Setting};
use super::boot::{self, Environment};
use super::machine::{Found, PROCESSORS};
use super::outcome::*;
use super::{load, rules};
use crate::limits;
use crate::scenario::Scenario;
use spelling::{kind, written};

/// The first with virtual threads, which is what most Boot 3 applications run on.
const JDK: u32 = 21;
/// More would bury the ones that matter.
const MOST_REMARKS: usize = 50;

struct Settler<'a> {
    environment: &'a Environment<'a>,
    import: Import,
    cpus: i64,
    /// For the JDK's `pool-1-thread-` and `ForkJoinPool-1-worker-`.
    numbered: [u32; 2],
}

pub fn settle(found: Found, environment: &Environment) -> Import {
    let cpus = environment
        .answer(PROCESSORS.0)
        .and_then(|it| it.value.whole())
        .unwrap_or(PROCESSORS.1.into());
    let import = Import { notes: found.notes, ..Import::default() };
    let mut settler = Settler { environment, import, cpus, numbered: [0; 2] };
    let blueprints = settler.living(found.blueprints);
    if blueprints.len() > limits::EXECUTORS {
        return Import {
            refusals: vec![Reason::too_large(Limit::Executors).into()],
            ..Import::default()
        };
    }
    let (mut executors, mut resources) = (Map::new(), Map::new());
    for blueprint in blueprints {
        let is_executor = blueprint.maker.is_executor();
        let parts = if is_executor { &mut executors } else { &mut resources };
        let name = free_name(&blueprint, parts);
        let fields = settler.fields(blueprint, &name);
        if is_executor || fields.contains_key("permits") {
            parts.insert(name, fields.into());
        }
    }
    settler.ask_about_surroundings(found.counts_processors);
    if executors.is_empty() {
        let found = settler.instead(!resources.is_empty());
        settler.import.refusals.push(Reason::NoExecutor { found }.into());
    }
    settler.add_notes_on_keys();
    let mut import = settler.import;
    if import.refusals.is_empty() && import.questions.iter().all(|it| it.assumed.is_some()) {
        let mut tree = json!({"version": 1, "cpus": cpus, "jdk": JDK, "executors": executors});
        load::add(&mut tree, resources);
        match Scenario::from_tree(&tree).and_then(|it| it.compile().map(|_| it)) {
            Ok(scenario) => import.scenario = Some(scenario),
            Err(problem) => {
                import.refusals.push(Reason::NotRunnable { path: problem.path.clone() }.into())
            }
        }
    }
    import
}

impl Settler<'_> {
    /// In order of appearance. A dormant one is kept if there is nothing else to show, or if the
    /// settings that would switch it on were not given.
    fn living(&mut self, mut blueprints: Vec<Blueprint>) -> Vec<Blueprint> {
        blueprints.sort_by_key(|it| (!it.maker.is_executor(), it.spot.is_none(), it.spot));
        let mut has_common = false;
        blueprints.retain(|it| match it.maker {
            Maker::CommonPool => it.name.is_some() && !std::mem::replace(&mut has_common, true),
            Maker::Hikari => !it.settings.is_empty(),
            _ => true,
        });
        let is_alone = !blueprints.iter().any(|it| it.maker.is_executor() && it.dormancy.is_none());
        let has_settings = self.environment.has_entries();
        blueprints.retain(|it| {
            let Some(cause) = it.dormancy else { return true };
            let kept = is_alone || cause == Dormancy::Property && !has_settings;
            if it.maker.is_executor() && !(kept && cause == Dormancy::NeverCalled) {
                let executor = free_name(it, &Map::new());
                let fate = if kept { Fate::Kept } else { Fate::Dropped };
                self.import.notes.push(Remark::Dormant { executor, cause, fate }.at(it.spot));
            }
            kept
        });
        blueprints
    }

    fn fields(&mut self, mut blueprint: Blueprint, name: &str) -> Map<String, Json> {
        let refused = rules::broken(&blueprint)
            .filter(|_| !blueprint.settings.contains_key(&Setting::Obstacle));
        self.import.refusals.extend(refused);
        self.adjust(&mut blueprint, name);
        let (mut fields, keys) = kind(&blueprint);
        let mut rows = Vec::new();
        for setting in [Setting::Obstacle, Setting::Virtual] {
            blueprint
                .settings
                .get(&setting)
                .into_iter()
                .for_each(|it| self.report_gaps(it, setting, name));
        }
        for setting in keys {
            let (Some(given), Some(key)) = (blueprint.effective(setting), setting.key()) else {
                continue;
            };
            self.report_gaps(&given, setting, name);
            let written = written(setting, key, &given.value);
            if written.is_empty() && (setting.is_incidental() || !given.value.is_missing()) {
                continue;
            }
            let (key, value) =
                written.first().map_or((key, None), |(key, value)| (key, Some(value)));
            rows.push(Row {
                setting: key.to_owned(),
                value: value.map(|it| it.as_str().map_or_else(|| it.to_string(), str::to_owned)),
                set_by: given.set_by.as_deref().cloned(),
                via: given.via.as_deref().cloned(),
            });
            fields.extend(written.into_iter().map(|(key, value)| (key.to_owned(), value)));
        }
        let library = blueprint.maker.library().unwrap_or_default().to_owned();
        if let Some(kind) = fields.get("kind").and_then(Json::as_str) {
            let set_by = blueprint.settings.get(&Setting::Virtual).filter(|_| kind == "virtual");
            let set_by = set_by.and_then(|it| it.set_by.as_deref().cloned());
            let row = set_by.map(|by| Row {
                setting: "kind".to_owned(),
                value: Some(kind.to_owned()),
                set_by: Some(by),
                via: None,
            });
            rows.splice(..0, row);
        }
        self.import.tables.push(Table {
            name: name.to_owned(),
            library,
            spot: blueprint.spot,
            rows,
        });
        fields
    }

    fn instead(&self, has_connections: bool) -> Instead {
        if self
            .environment
            .known_profiles
            .borrow()
            .iter()
            .any(|it| !self.environment.profiles.contains(it))
        {
            Instead::Profiles
        } else if self.import.notes.iter().any(|it| matches!(it.remark, Remark::Scheduler { .. })) {
            Instead::Scheduler
        } else if has_connections {
            Instead::Connections
        } else {
            Instead::Nothing
        }
    }

    fn add_notes_on_keys(&mut self) {
        let Import { tables, questions, notes, .. } = &mut self.import;
        let rows = tables.iter().flat_map(|table| &table.rows);
        let mentions = rows.flat_map(|row| [&row.set_by, &row.via]).flatten();
        let (unset, used): (Vec<_>, Vec<_>) = mentions.partition(|it| it.role == Role::Unset);
        let uninjected = used.iter().filter(|it| it.role == Role::Uninjected);
        notes
            .extend(uninjected.map(|it| Remark::NotInjected { name: it.name.clone() }.at(it.spot)));
        let asked = questions.iter().filter(|it| it.ask == Ask::Property).map(|it| &*it.name);
        let unset: Vec<&str> =
            unset.iter().map(|it| &*it.name).chain(asked).take(MOST_REMARKS).collect();
        let used: HashSet<&str> = used.iter().map(|it| &*it.name).collect();
        notes.extend(boot::notes_on_unread_keys(self.environment, &unset, &used));
        notes.sort_by_key(|note| (note.spot.is_none(), note.spot));
        notes.dedup();
        notes.truncate(MOST_REMARKS);
    }
}

fn free_name(blueprint: &Blueprint, taken: &Map<String, Json>) -> String {
    let base = match (blueprint.maker, blueprint.name.as_deref()) {
        (Maker::Hikari, _) => "db",
        (_, Some(name)) if !name.is_empty() => name,
        (Maker::Tomcat, _) => "tomcat",
        _ => "executor",
    };
    let numbered = (2..).map(|number| format!("{base}{number}"));
    [base.to_owned()]
        .into_iter()
        .chain(numbered)
        .find(|it| !taken.contains_key(it))
        .unwrap_or_default()
}
