//! Takes off what a forum, a listing, a review or a blog has put around pasted lines. Each line
//! stays where it was, so that places still point into the user's text.

const ENTITIES: [(&str, &str); 5] =
    [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&#39;", "'"), ("&amp;", "&")];
const GIT_HEADERS: [&str; 6] = ["diff --git ", "index ", "new file mode ", "--- ", "@@ ", "\\ No "];

pub fn remove(text: &str) -> String {
    let mut lines: Vec<&str> = text.split('\n').collect();
    strip_runs(&mut lines, 2, |line, _| {
        let rest = line.strip_prefix('>')?;
        rest.strip_prefix(' ').or(rest.is_empty().then_some(rest))
    });
    strip_runs(&mut lines, 3, |line, before| {
        let (number, rest) = numbered(line)?;
        before.is_none_or(|it| numbered(it).map(|it| it.0 + 1) == Some(number)).then_some(rest)
    });
    let text = as_changed(&lines);
    // Markup with a tag of its own means its entities.
    let entities = if text.contains('<') { &[][..] } else { &ENTITIES };
    entities.iter().fold(text, |text, (entity, sign)| text.replace(entity, sign))
}

/// `strip` is given each line, and the one before it in its run.
fn strip_runs<'t>(
    lines: &mut [&'t str],
    least: usize,
    strip: impl Fn(&'t str, Option<&'t str>) -> Option<&'t str>,
) {
    let mut start = 0;
    while start < lines.len() {
        let stripped = |at: usize| strip(lines[at], (at > start).then(|| lines[at - 1]));
        let run: Vec<&str> = (start..lines.len()).map_while(stripped).collect();
        if run.len() >= least {
            lines[start..][..run.len()].copy_from_slice(&run);
        }
        start += run.len().max(1);
    }
}

fn numbered(line: &str) -> Option<(u64, &str)> {
    let line = line.trim_start();
    let (number, rest) = line.split_once([' ', '\t']).unwrap_or((line, ""));
    Some((number.strip_suffix('.').unwrap_or(number).parse::<u32>().ok()?.into(), rest))
}

/// What each diff among the lines leads to.
fn as_changed(lines: &[&str]) -> String {
    let mut is_diff = false;
    let changed = lines.iter().map(|&line| {
        if line.starts_with("```") {
            is_diff = matches!(line.trim_start_matches('`').trim(), "diff" | "patch");
        }
        is_diff |= line.starts_with("diff --git ") || line.starts_with("@@ -");
        match (line.strip_prefix("+++ "), line.strip_prefix('+')) {
            _ if !is_diff => line.to_owned(),
            (Some(file), _) => file.to_owned(),
            (_, Some(added)) => format!(" {added}"),
            _ if line.starts_with('-') => String::new(),
            _ if GIT_HEADERS.iter().any(|it| line.starts_with(it)) => String::new(),
            _ => line.to_owned(),
        }
    });
    changed.collect::<Vec<_>>().join("\n")
}
