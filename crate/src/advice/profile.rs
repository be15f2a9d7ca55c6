//! What one task does, as far as its own steps tell.

use crate::scenario::{Exit, Getter, GuardKind, Op, Plan, ResourceId, ResourceKind, Routine};
use crate::time::Duration;

/// If nothing throws. Lengths are means.
#[derive(Clone, Debug, Default)]
pub struct Profile {
    pub length: Duration,
    /// For how much of that it holds a connection of each pool.
    pub connections: Vec<(ResourceId, Duration)>,
    /// It sleeps or waits for I/O.
    pub blocks: bool,
    /// It waits in a way that an event loop cannot move on from.
    pub holds_loop: bool,
}

impl Profile {
    pub fn of(routine: &Routine, plan: &Plan) -> Self {
        let mut profile = Self::default();
        let (mut turns, mut guards, mut next) = (vec![1.0], Vec::new(), 0);
        while let Some(op) = routine.ops.get(next) {
            next += 1;
            let times = turns[turns.len() - 1];
            let is_tied = || guards.iter().any(|guard| ties_to_thread(guard, plan));
            match *op {
                Op::Compute(length) | Op::Block(length) | Op::Await(length) => {
                    let length = Duration::from_nanos_f64(times * length.mean_nanos());
                    let waits = length > Duration::ZERO && !matches!(op, Op::Compute(_));
                    profile.blocks |= waits;
                    profile.holds_loop |= waits && (matches!(op, Op::Block(_)) || is_tied());
                    profile.spend(length, &guards, plan);
                }
                Op::Get { getter: Getter::Get, .. } | Op::Join(_) => profile.holds_loop = true,
                Op::Get { getter: Getter::Await, .. } => profile.holds_loop |= is_tied(),
                Op::Enter(guard) => guards.push(routine.guards[guard as usize].kind),
                Op::Leave(_, Exit::Done) => _ = guards.pop(),
                Op::Repeat { times: more, .. } => turns.push(times * f64::from(more)),
                Op::Again { .. } => _ = turns.pop(),
                Op::Jump(target) => next = next.max(target as usize),
                Op::Return(_) | Op::ReturnFuture(_) => break,
                _ => {}
            }
        }
        profile
    }

    fn spend(&mut self, length: Duration, guards: &[GuardKind], plan: &Plan) {
        self.length += length;
        for guard in guards {
            let GuardKind::Permit(claim) = guard else { continue };
            if plan.resources[claim.resource].kind != ResourceKind::Connections {
                continue;
            }
            match self.connections.iter_mut().find(|(known, _)| *known == claim.resource) {
                Some((_, held)) => *held += length,
                None => self.connections.push((claim.resource, length)),
            }
        }
    }
}

fn ties_to_thread(guard: &GuardKind, plan: &Plan) -> bool {
    match guard {
        GuardKind::Permit(claim) => plan.resources[claim.resource].kind.is_lock(),
        GuardKind::OwnMonitor | GuardKind::Native | GuardKind::Binding(_) => true,
        _ => false,
    }
}
