//! Resolves `${key:default}`, as Spring 6.2 does.

use std::rc::Rc;

use super::environment::{Environment, mention};
use crate::import::limits;
use crate::import::outcome::{Ask, Limit, Mention, Reason, Role, Spot};
use crate::import::value::{Traced, Value};

struct Resolver<'a> {
    environment: &'a Environment<'a>,
    /// The keys whose values are being resolved.
    inside: Vec<String>,
    via: Option<Mention>,
}

impl Environment<'_> {
    pub fn resolve(&self, text: &str, spot: Option<Spot>) -> Traced {
        let mut resolver = Resolver { environment: self, inside: Vec::new(), via: None };
        let value =
            resolver.text(text, spot, 0).map_or_else(|missing| missing, |it| Value::text(&it));
        Traced { value, set_by: None, via: resolver.via.map(Rc::new) }
    }
}

impl Resolver<'_> {
    fn text(&mut self, text: &str, spot: Option<Spot>, depth: usize) -> Result<String, Value> {
        if depth > limits::NESTING {
            return Err(Reason::too_large(Limit::Nesting).at(spot).into());
        } else if let Some(token) = build_token(text) {
            return self.placeholder(token, spot, depth);
        }
        let mut resolved = String::new();
        let mut rest = text;
        while let Some((before, after)) = rest.split_once("${") {
            let end = outside_braces(after, '}');
            self.spend(end.unwrap_or(after.len()) + resolved.len(), spot)?;
            rest = after;
            match (end, before.strip_suffix('\\')) {
                (None, _) => resolved.extend([before, "${"]),
                (Some(_), Some(before)) => resolved.extend([before, "${"]),
                (Some(end), None) => {
                    resolved += before;
                    resolved += &self.placeholder(&after[..end], spot, depth)?;
                    rest = &after[end + 1..];
                }
            }
        }
        self.spend(resolved.len() + rest.len(), spot)?;
        Ok(resolved + rest)
    }

    fn spend(&self, bytes: usize, spot: Option<Spot>) -> Result<(), Value> {
        let steps = &self.environment.steps;
        steps.set(steps.get() + 1 + bytes / 64);
        if self.environment.is_exhausted() || bytes > limits::TEXT_VALUE_BYTES {
            return Err(Reason::too_large(Limit::Steps).at(spot).into());
        }
        Ok(())
    }

    fn placeholder(
        &mut self,
        body: &str,
        spot: Option<Spot>,
        depth: usize,
    ) -> Result<String, Value> {
        let colon = outside_braces(body, ':');
        let key = self.text(&body[..colon.unwrap_or(body.len())], spot, depth + 1)?;
        if self.inside.contains(&key) {
            return Err(Reason::Circular { name: key }.at(spot).into());
        }
        if let Some(entry) = self.environment.entry(&key) {
            self.via = Some(mention(entry));
            self.inside.push(key);
            let value = self.text(&entry.value, entry.spot, depth + 1);
            self.inside.pop();
            return value;
        }
        let colon = colon.ok_or_else(|| Value::asked(&key, spot, Ask::Property))?;
        self.via = Some(Mention { name: key, spot, role: Role::Unset });
        self.text(&body[colon + 1..], spot, depth + 1)
    }
}

/// Text that resolves to the given one.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once("${") {
        escaped.extend([before, if outside_braces(after, '}').is_some() { "\\${" } else { "${" }]);
        rest = after;
    }
    escaped + rest
}

/// Where a sign first stands outside any inner pair of braces.
fn outside_braces(text: &str, sign: char) -> Option<usize> {
    let mut depth = 0_usize;
    text.find(|character| {
        let is_it = depth == 0 && character == sign;
        depth = (depth + usize::from(character == '{')).saturating_sub((character == '}').into());
        is_it
    })
}

/// The name in `@name@`, which Maven fills in.
fn build_token(text: &str) -> Option<&str> {
    let name = text.strip_prefix('@')?.strip_suffix('@')?;
    let is_name = name.chars().all(|it| it.is_ascii_alphanumeric() || "._-".contains(it));
    (is_name && name.len() > 1).then_some(name)
}
