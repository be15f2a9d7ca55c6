//! A condition that cannot be decided. Each branch is run and then undone. What the two leave
//! differently becomes missing, so the condition is asked for only if an executor depends on it.

use indexmap::{IndexMap, IndexSet};

use super::{Exit, Flow, Machine, Slot};
use crate::import::blueprint::Setting;
use crate::import::outcome::{Ask, Spot};
use crate::import::value::{Gap, ObjectId, Shape, Traced, Value};

type Changes<'p> = IndexMap<(ObjectId, Slot<'p>), Option<Traced>>;

impl<'p> Machine<'p> {
    pub(super) fn write(&mut self, object: ObjectId, slot: Slot<'p>, value: Traced) {
        let old = self.replace(object, slot, Some(value));
        if let Some(journal) = &mut self.context.journal {
            journal.push((object, slot, old));
        }
    }

    fn replace(&mut self, object: ObjectId, slot: Slot<'p>, new: Option<Traced>) -> Option<Traced> {
        let object = &mut self.heap[object];
        match (slot, new) {
            (Slot::Field(name), Some(new)) => object.fields.insert(name, new),
            (Slot::Field(name), None) => object.fields.remove(name),
            (Slot::Setting(it), Some(new)) => {
                object.made.as_mut()?.blueprint.settings.insert(it, new)
            }
            (Slot::Setting(it), None) => object.made.as_mut()?.blueprint.settings.remove(&it),
        }
    }

    fn read(&self, object: ObjectId, slot: Slot) -> Option<Traced> {
        match slot {
            Slot::Field(name) => self.heap[object].fields.get(name).cloned(),
            Slot::Setting(it) => self.heap[object].made.as_ref()?.blueprint.effective(it),
        }
    }

    /// Runs it, and takes back what it did to the objects that were there before.
    fn try_out(&mut self, run: impl FnOnce(&mut Self) -> Flow) -> (Flow, Changes<'p>) {
        let first_new = self.heap.len();
        let outer = self.context.journal.replace(Vec::new());
        let flow = run(self);
        let journal = std::mem::replace(&mut self.context.journal, outer).unwrap_or_default();
        self.steps += journal.len();
        let mut changes = Changes::new();
        for (object, slot, old) in journal.into_iter().rev().filter(|it| it.0 < first_new) {
            let new = self.replace(object, slot, old);
            changes.entry((object, slot)).or_insert(new);
        }
        (flow, changes)
    }

    pub(super) fn choose(
        &mut self,
        condition: &Traced,
        then: impl FnOnce(&mut Self) -> Flow,
        otherwise: impl FnOnce(&mut Self) -> Flow,
    ) -> Flow {
        let doubt = match condition.value {
            Value::Flag(true) => return then(self),
            Value::Flag(false) => return otherwise(self),
            ref missing => as_condition(missing),
        };
        let first_new = self.heap.len();
        let mut sides = [self.try_out(then), self.try_out(otherwise)];
        // A branch that throws is a guard, which a working application gets past.
        if let Some(guard) = sides.iter().position(|side| matches!(side.0, Err(Exit::Throw))) {
            sides.swap(0, guard);
            let [_, (flow, changes)] = sides;
            for ((object, slot), value) in changes {
                value.into_iter().for_each(|value| self.write(object, slot, value));
            }
            return flow;
        }
        let [(flow_a, a), (flow_b, b)] = sides;
        for key @ (object, slot) in a.keys().chain(b.keys()).copied().collect::<IndexSet<_>>() {
            let [a, b] =
                [&a, &b].map(|it| it.get(&key).cloned().unwrap_or_else(|| self.read(object, slot)));
            let merged =
                self.merge(&doubt, a.unwrap_or_default(), b.unwrap_or_default(), first_new);
            self.write(object, slot, merged);
        }
        match (flow_a, flow_b) {
            (Err(Exit::Return(a)), Err(Exit::Return(b))) => {
                Err(Exit::Return(self.merge(&doubt, a, b, first_new)))
            }
            (Err(Exit::Return(early)), rest) | (rest, Err(Exit::Return(early))) => {
                self.context.early_returns.push((doubt.clone(), early));
                self.context.doubt = Some((doubt, self.heap.len()));
                rest
            }
            (Err(Exit::Break(a)), Err(Exit::Break(b))) => {
                Err(Exit::Break(self.merge(&doubt, a, b, first_new)))
            }
            (Ok(a) | Err(Exit::Break(a)), Ok(b) | Err(Exit::Break(b))) => {
                Ok(self.merge(&doubt, a, b, first_new))
            }
            _ => Err(Exit::Throw),
        }
    }

    /// For code that runs an unknown number of times. What it changes is asked for by name.
    pub(super) fn perhaps(&mut self, spot: Spot, run: impl FnOnce(&mut Self) -> Flow) -> Traced {
        let first_new = self.heap.len();
        let (flow, changes) = self.try_out(run);
        for ((object, slot), new) in changes {
            let name = match slot {
                Slot::Field(name) => name,
                Slot::Setting(setting) => setting.key().unwrap_or("executor"),
            };
            let (old, new) = (self.read(object, slot).unwrap_or_default(), new.unwrap_or_default());
            let asked = self.asked(name, spot).value;
            let merged = self.merge(&asked, new, old, first_new);
            self.write(object, slot, merged);
        }
        flow.unwrap_or_default()
    }

    /// The one value that stands for either of two.
    pub(super) fn merge(
        &mut self,
        doubt: &Value,
        a: Traced,
        b: Traced,
        first_new: ObjectId,
    ) -> Traced {
        match [&a, &b].map(|it| it.value.object().filter(|_| self.is_executor(&it.value))) {
            _ if a.value == b.value => a,
            // It is made on first use.
            [Some(_), None] => a,
            [None, Some(_)] => b,
            [Some(x), Some(y)] if x.min(y) >= first_new => {
                for rival in [x, y] {
                    self.write(rival, Slot::Setting(Setting::Obstacle), doubt.clone().into());
                }
                a
            }
            _ => Traced { value: doubt.clone(), set_by: a.set_by.or(b.set_by), via: None },
        }
    }
}

fn as_condition(missing: &Value) -> Value {
    let gaps = missing.gaps().iter().map(|gap| match gap {
        Gap::Ask { name, spot, ask: Ask::Value } => Value::asked(name, *spot, Ask::Condition),
        other => Value::missing(other.clone(), Shape::Anything),
    });
    Value::lacking(&gaps.collect::<Vec<_>>()).unwrap_or_default()
}
