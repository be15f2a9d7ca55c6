//! Which documents count: those of the profiles that the text itself, or an answer, activates.

use std::collections::BTreeSet;

use indexmap::IndexSet;

use super::environment::{Environment, relaxed};
use super::{Document, Entry, Rank};
use crate::import::outcome::{Limit, Reason, Refusal};
use crate::import::{Answers, limits};

pub fn activate(
    mut documents: Vec<Document>,
    answers: &Answers,
) -> Result<Environment<'_>, Refusal> {
    documents.retain(|document| !document.entries.is_empty());
    rank_imported(&mut documents);
    let is_unconditional = |it: &&Document| it.profile.is_none() && conditions(it).is_empty();
    documents.sort_by_key(|document| document.rank);
    let base = documents.iter().filter(is_unconditional).flat_map(|it| it.entries.iter().cloned());
    let base = Environment::of(base.collect(), answers);

    let mut named = base.list("spring.profiles.include");
    named.extend(base.list("spring.profiles.active"));
    // Whoever gives the settings of one profile and of nothing else means that profile.
    if named.is_empty()
        && let Some(only) = documents.first().and_then(|first| first.profile.as_ref())
        && documents.iter().all(|document| document.profile.as_ref() == Some(only))
    {
        named.push(only.clone());
    }
    if named.is_empty() {
        named = base.list("spring.profiles.default");
    }
    if named.is_empty() {
        named.push("default".to_owned());
    }
    let mut active = IndexSet::new();
    named.reverse();
    while let Some(profile) = named.pop() {
        if active.insert(profile.clone()) {
            let group = format!("spring.profiles.group.{}", profile.to_ascii_lowercase());
            named.extend(base.list(&group).into_iter().rev());
        }
        if active.len() > limits::FILES {
            return Err(Reason::too_large(Limit::Steps).into());
        }
    }

    let mut judge = Environment::of(Vec::new(), answers);
    judge.profiles = active.iter().cloned().collect();
    documents.retain(|document| {
        let conditions = conditions(document);
        let holds = conditions.iter().filter(|it| judge.accepts_profiles(it)).count() > 0;
        document.profile.as_ref().is_none_or(|profile| judge.accepts_profiles(profile))
            && (conditions.is_empty() || holds)
            && !document.entries.iter().any(needs_cloud_platform)
    });
    documents.sort_by_key(|it| it.profile.as_ref().and_then(|name| active.get_index_of(name)));
    let entries = documents.into_iter().flat_map(|document| document.entries).collect();
    let mut environment = Environment::of(entries, answers);
    (environment.profiles, environment.known_profiles) = (judge.profiles, judge.known_profiles);
    // These have been read, though from the base.
    for key in ["active", "include", "default"] {
        environment.entry(&format!("spring.profiles.{key}"));
    }
    Ok(environment)
}

fn rank_imported(documents: &mut [Document]) {
    let entries = documents.iter().flat_map(|document| &document.entries);
    let imports = entries.filter(|entry| entry.key.starts_with("spring.config.import"));
    let names: BTreeSet<String> = imports
        .flat_map(|it| it.value.split([',', ':', '/']).map(|it| it.trim().to_owned()))
        .collect();
    for document in
        documents.iter_mut().filter(|it| !it.name.is_empty() && names.contains(&it.name))
    {
        document.rank = Rank::Imported;
    }
}

/// Its profile expressions, of which one must hold. `spring.profiles` is the key before Boot 2.4.
fn conditions(document: &Document) -> Vec<&str> {
    let is_condition = |entry: &&Entry| {
        let key = entry.key.split('[').next().unwrap_or_default();
        matches!(&*relaxed(key), "spring.profiles" | "spring.config.activate.onprofile")
    };
    let values = document.entries.iter().filter(is_condition).map(|entry| &entry.value);
    values.flat_map(|value| value.split(',')).filter(|it| !it.trim().is_empty()).collect()
}

fn needs_cloud_platform(entry: &Entry) -> bool {
    relaxed(&entry.key) == "spring.config.activate.oncloudplatform" && entry.value != "none"
}

impl Environment<'_> {
    /// Written with commas or as a YAML list. What cannot be resolved names nothing.
    fn list(&self, key: &str) -> Vec<String> {
        let items = (0..).map_while(|index| self.get(&format!("{key}[{index}]")));
        let values = self.get(key).map_or_else(|| items.collect(), |single| vec![single]);
        let texts = values.iter().filter_map(|it| it.value.as_text());
        let names = texts.flat_map(|text| text.split(',')).map(str::trim);
        names.filter(|name| !name.is_empty()).map(str::to_owned).collect()
    }

    /// For an expression such as `prod & !(eu | us)`.
    pub fn accepts_profiles(&self, expression: &str) -> bool {
        let mut spaced = expression.to_owned();
        for sign in ["(", ")", "!", "&", "|"] {
            spaced = spaced.replace(sign, &format!(" {sign} "));
        }
        let mut known = self.known_profiles.borrow_mut();
        self.holds(&mut spaced.split_whitespace().take(limits::NESTING), &mut known)
    }

    /// Up to the closing bracket. Spring allows no mix of `&` and `|` within one pair.
    fn holds(&self, words: &mut dyn Iterator<Item = &str>, known: &mut BTreeSet<String>) -> bool {
        let (mut all, mut any, mut needs_all, mut is_negated) = (true, false, false, false);
        while let Some(word) = words.next().filter(|word| *word != ")") {
            let operand = match word {
                "!" | "&" | "|" => {
                    is_negated ^= word == "!";
                    needs_all |= word == "&";
                    continue;
                }
                "(" => self.holds(words, known),
                name => {
                    known.insert(name.to_owned());
                    self.profiles.iter().any(|active| active == name)
                }
            } != std::mem::take(&mut is_negated);
            (all, any) = (all && operand, any || operand);
        }
        if needs_all { all } else { any }
    }
}
