//! The futures that a task has named so far.

use indexmap::IndexMap;

use super::compile::index_of;
use super::plan::Variable;
use super::problem::Fault;

#[derive(Debug, Default)]
pub struct Scope {
    visible: IndexMap<String, Named>,
    /// How many of those belong to enclosing blocks.
    outer: usize,
    /// Of every variable, visible or not.
    pub names: Vec<String>,
}

#[derive(Clone, Copy, Debug)]
pub struct Named {
    pub variable: Variable,
    pub is_completable: bool,
    pub is_list: bool,
}

impl Scope {
    pub fn any(&self, name: &str) -> Result<Named, Fault> {
        index_of(&self.visible, "future", name).map(|index| self.visible[index])
    }

    pub fn completable(&self, name: &str) -> Result<Named, Fault> {
        let named = self.any(name)?;
        if named.is_completable {
            Ok(named)
        } else {
            Err(Fault::NotCompletable { name: name.to_owned() })
        }
    }

    pub fn single(&self, name: &str) -> Result<Variable, Fault> {
        let named = self.completable(name)?;
        if named.is_list {
            Err(Fault::IsList { name: name.to_owned() })
        } else {
            Ok(named.variable)
        }
    }

    /// A name from an enclosing block is refused, since the block might not get as far as this.
    pub fn define(
        &mut self,
        name: Option<&String>,
        is_completable: bool,
        is_list: bool,
    ) -> Result<Option<Variable>, Fault> {
        let Some(name) = name else { return Ok(None) };
        let variable = match self.visible.get_full(name) {
            Some((index, ..)) if index < self.outer => {
                return Err(Fault::OuterName { name: name.clone() });
            }
            Some((.., earlier)) => earlier.variable,
            None => self.hidden(name),
        };
        self.visible.insert(name.clone(), Named { variable, is_completable, is_list });
        Ok(Some(variable))
    }

    /// A variable that no step can name.
    pub fn hidden(&mut self, label: &str) -> Variable {
        self.names.push(label.to_owned());
        Variable::new(self.names.len() - 1)
    }

    /// Returns what [`Self::leave_block`] needs.
    pub fn enter_block(&mut self) -> usize {
        std::mem::replace(&mut self.outer, self.visible.len())
    }

    pub fn leave_block(&mut self, outer: usize) {
        self.visible.truncate(std::mem::replace(&mut self.outer, outer));
    }
}
