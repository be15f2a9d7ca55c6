//! Static fields, thread-locals and scoped values. A value is the request that set it, so a read
//! can tell whose it has found.

use serde::Serialize;

use super::{Found, Model, TaskId, ThreadId, Watcher, What};
use crate::exception::{Class, Exception, Message};
use crate::finding::Finding;
use crate::id::index_by;
use crate::scenario::{Decorator, StateId, StateKind};

index_by!(StateId, Vec<SharedValue>);

/// Each that has a value, with the request that set it.
pub(super) type Values = Vec<(StateId, u32)>;

/// What a thread keeps.
#[derive(Clone, Debug, Default)]
pub(super) struct Context {
    thread_locals: Values,
    /// Innermost last.
    bindings: Values,
}

#[derive(Clone, Debug, Default)]
pub struct SharedValue {
    /// A static field's value.
    pub value: Option<u32>,
    pub reads: Reads,
    pub counter: super::counter::Counter,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reads {
    pub own: u32,
    pub foreign: u32,
    pub lost: u32,
    pub empty: u32,
}

fn bit(id: StateId) -> u64 {
    1 << id.index()
}

impl<W: Watcher> Model<W> {
    /// A task on an event loop has no thread of its own, as a virtual thread does.
    fn java_thread(&self, id: ThreadId) -> ThreadId {
        if self.threads[id].is_passenger() { self.real_thread(id) } else { id }
    }

    pub fn thread_locals(&self, thread: ThreadId) -> &[(StateId, u32)] {
        let context = &self.threads[self.java_thread(thread)].context;
        context.as_ref().map_or(&[], |context| &context.thread_locals)
    }

    /// Returns the old ones. Every change passes here, so that their memory is counted.
    pub(super) fn replace_thread_locals(&mut self, thread: ThreadId, values: Values) -> Values {
        let thread = self.java_thread(thread);
        let bytes = |values: &Values| -> u128 {
            values.iter().map(|(id, _)| u128::from(self.plan.state[*id].bytes)).sum()
        };
        let kept = &mut self.threads[thread].context.get_or_insert_default().thread_locals;
        self.jvm.thread_local_bytes = self.jvm.thread_local_bytes + bytes(&values) - bytes(kept);
        std::mem::replace(kept, values)
    }

    /// `set`, or else `remove`.
    pub(super) fn write(
        &mut self,
        thread: ThreadId,
        task: TaskId,
        id: StateId,
        sets: bool,
    ) -> Result<(), Exception> {
        let value = sets.then_some(self.tasks[task].tag.request);
        if self.plan.state[id].kind == StateKind::Static {
            self.state[id].value = value;
        } else {
            let others = self.thread_locals(thread).iter().copied().filter(|it| it.0 != id);
            let values = others.chain(value.map(|value| (id, value))).collect();
            let before = self.replace_thread_locals(thread, values);
            if let (Err(no_room), true) = (self.check_heap(thread), sets) {
                self.replace_thread_locals(thread, before);
                return Err(no_room);
            }
        }
        let has_set = &mut self.tasks[task].locals().has_set;
        *has_set = if sets { *has_set | bit(id) } else { *has_set & !bit(id) };
        let kind = self.plan.state[id].kind;
        self.tell_of_thread(thread, What::Wrote { state: id, kind, removes: !sets });
        Ok(())
    }

    pub(super) fn read(
        &mut self,
        thread: ThreadId,
        task: TaskId,
        id: StateId,
    ) -> Result<(), Exception> {
        let (kind, value) = (self.plan.state[id].kind, self.value_on(thread, id));
        let (task, reads) = (&self.tasks[task], &mut self.state[id].reads);
        let (found, count) = match value {
            Some(request) if request == task.tag.request => (Found::Own, &mut reads.own),
            Some(_) => (Found::Foreign, &mut reads.foreign),
            None if task.has_set() & bit(id) != 0 => (Found::Lost, &mut reads.lost),
            None => (Found::Empty, &mut reads.empty),
        };
        *count += 1;
        self.tell(self.about_thread(thread), What::Read { state: id, kind, found, value });
        if kind == StateKind::ScopedValue && value.is_none() {
            return Err(Class::NoSuchElement.with(Message::NotBound));
        }
        Ok(())
    }

    /// What a `read` on this thread would find.
    pub fn value_on(&self, thread: ThreadId, id: StateId) -> Option<u32> {
        let values = match self.plan.state[id].kind {
            StateKind::Static => return self.state[id].value,
            StateKind::ScopedValue => &self.threads[thread].context.as_ref()?.bindings,
            _ => self.thread_locals(thread),
        };
        values.iter().rfind(|(known, _)| *known == id).map(|(_, value)| *value)
    }

    /// What a log line on this thread carries.
    pub(super) fn trace_id(&self, thread: ThreadId) -> Option<u32> {
        let mut values = self.thread_locals(thread).iter();
        values.find(|(id, _)| self.plan.state[*id].kind == StateKind::Mdc).map(|(_, value)| *value)
    }

    pub(super) fn bind(&mut self, thread: ThreadId, task: TaskId, id: StateId) {
        let (thread, task) = (&mut self.threads[thread], &mut self.tasks[task]);
        thread.ties.others += 1;
        thread.context.get_or_insert_default().bindings.push((id, task.tag.request));
        task.locals().has_set |= bit(id);
    }

    pub(super) fn unbind(&mut self, thread_id: ThreadId) {
        let task = self.innermost(thread_id).task;
        let thread = &mut self.threads[thread_id];
        thread.ties.others -= 1;
        if let Some((id, _)) = thread.context.get_or_insert_default().bindings.pop()
            && self.value_on(thread_id, id).is_none()
        {
            self.tasks[task].locals().has_set &= !bit(id);
        }
    }

    pub(super) fn inherit_bindings(&mut self, forker: ThreadId, subtask: ThreadId) {
        if let Some(bindings) = self.threads[forker].context.as_ref().map(|it| it.bindings.clone())
        {
            self.threads[subtask].context.get_or_insert_default().bindings = bindings;
        }
    }

    /// From whichever thread happens to make the new one.
    pub(super) fn inherit_thread_locals(&mut self, new: ThreadId) {
        let Some(creator) = self.running.filter(|_| !self.plan.state.is_empty()) else { return };
        let inherits = |(id, _): &(StateId, u32)| {
            self.plan.state[*id].kind == StateKind::InheritableThreadLocal
        };
        let values: Values = self.thread_locals(creator).iter().copied().filter(inherits).collect();
        if !values.is_empty() {
            self.replace_thread_locals(new, values);
        }
    }

    /// A decorator wraps the task as it is submitted.
    #[inline(never)]
    pub(super) fn decorate(&mut self, submitter: ThreadId, task: TaskId, decorator: Decorator) {
        let values = self.thread_locals(submitter).to_vec();
        self.tasks[task].locals().decoration = Some((decorator, values));
    }

    /// Before a decorated task and again after it: what it carries changes places with the
    /// thread's own.
    pub(super) fn swap_decoration(&mut self, thread: ThreadId, task: TaskId) {
        let Some((decorator, carried)) = self.tasks[task].locals().decoration.take() else {
            return;
        };
        let mut own = self.replace_thread_locals(thread, carried);
        if decorator == Decorator::CopyThenClear {
            own.clear();
        }
        self.tasks[task].locals().decoration = Some((decorator, own));
    }

    pub(super) fn state_findings(&self) -> impl Iterator<Item = Finding> {
        self.plan.state.iter().zip(&self.state).flat_map(|(planned, variable)| {
            let (name, kind) = (|| planned.name.clone(), planned.kind);
            let Reads { foreign, lost, .. } = variable.reads;
            [
                (foreign > 0).then(|| Finding::StateLeak { name: name(), kind, reads: foreign }),
                (lost > 0).then(|| Finding::ContextLost { name: name(), kind, reads: lost }),
                variable.counter.lost_updates(&planned.name),
            ]
            .into_iter()
            .flatten()
        })
    }
}
