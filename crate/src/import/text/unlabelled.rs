//! Text with no file name can hold several files, with prose between them. Each line that stands
//! outside brackets and elements shows by its shape which language it is in.

use super::{Language, Piece, as_argument, file_named_in, language_of_file, lines_with_offsets};

const CODE_WORDS: [&str; 22] = [
    "package",
    "import",
    "public",
    "private",
    "protected",
    "internal",
    "static",
    "final",
    "class",
    "record",
    "object",
    "data",
    "open",
    "const",
    "val",
    "var",
    "fun",
    "new",
    "return",
    "override",
    "lateinit",
    "enum",
];

enum Line<'t> {
    Of(Language),
    /// A blank line or a `#` comment.
    Filler,
    /// Nothing but a file's name, perhaps in a comment.
    Heading(&'t str),
    Prose,
}

/// The piece that is being gathered.
struct Open<'t> {
    piece: Piece<'t>,
    start: usize,
    /// Brackets of code that are not closed yet.
    depth: usize,
    /// What ends the comment or tag that a line has left open.
    awaited: Option<&'static str>,
    is_continued: bool,
    indent: usize,
}

pub fn split(whole: Piece<'_>) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut open: Option<Open> = None;
    let mut name = whole.name;
    for (index, (offset, line)) in lines_with_offsets(whole.text).enumerate() {
        let current = open.as_ref().map(|it| it.piece.language);
        let shape = match &open {
            Some(open) if open.takes(line) => Line::Filler,
            _ => shape(line.trim(), current),
        };
        let ends_piece = match shape {
            Line::Filler => false,
            Line::Of(language) => Some(language) != current,
            Line::Heading(_) => true,
            Line::Prose => matches!(current, Some(Language::Yaml | Language::Arguments)),
        };
        if let Some(Open { piece, start, .. }) = open.take_if(|_| ends_piece) {
            pieces.push(Piece { text: &whole.text[start..offset], ..piece });
        }
        match shape {
            Line::Heading(heading) => name = heading,
            Line::Prose => name = file_named_in(line).unwrap_or(name),
            Line::Of(language) if open.is_none() => {
                let name = std::mem::take(&mut name);
                let language = match (language, language_of_file(name)) {
                    (Language::Yaml, Some(Language::Properties)) if is_flat(line) => {
                        Language::Properties
                    }
                    _ => language,
                };
                let lines_before = whole.lines_before + index as u32;
                open = Some(Open {
                    piece: Piece { language, name, lines_before, ..whole },
                    start: offset,
                    depth: 0,
                    awaited: None,
                    is_continued: false,
                    indent: indent_of(line),
                });
            }
            _ => {}
        }
        if let Some(open) = &mut open {
            open.follow(line.trim_end());
        }
    }
    pieces.extend(open.map(|it| Piece { text: &whole.text[it.start..], ..it.piece }));
    pieces
}

impl Open<'_> {
    /// Whether the line belongs to it, whatever it looks like.
    fn takes(&self, line: &str) -> bool {
        let is_nested =
            indent_of(line) > self.indent && self.piece.language != Language::Properties;
        self.depth > 0 || self.awaited.is_some() || self.is_continued || is_nested
    }

    fn follow(&mut self, line: &str) {
        let marks: &[(&str, &'static str)] = match self.piece.language {
            Language::Code => &[("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\"")],
            Language::Xml => &[("<!--", "-->"), ("<![CDATA[", "]]>"), ("<", ">")],
            Language::Properties => {
                self.is_continued = line.ends_with('\\');
                return;
            }
            Language::Yaml | Language::Arguments => return,
        };
        let mut rest = line;
        while let Some(character) = rest.chars().next() {
            let mut length = character.len_utf8();
            if let Some(end) = self.awaited {
                if rest.starts_with(end) {
                    (self.awaited, length) = (None, end.len());
                } else if rest.starts_with("\\\"") || rest.starts_with("\\\\") {
                    length = 2;
                }
            } else if let Some((start, end)) = marks.iter().find(|it| rest.starts_with(it.0)) {
                (self.awaited, length) = (Some(*end), start.len());
            } else if character == '\'' && rest.as_bytes().get(2) == Some(&b'\'') {
                length = 3;
            } else if self.piece.language == Language::Code {
                self.depth += usize::from(matches!(character, '(' | '{'));
                self.depth = self.depth.saturating_sub(matches!(character, ')' | '}').into());
            }
            rest = &rest[length..];
        }
        self.awaited.take_if(|end| matches!(*end, "\n" | "\""));
    }
}

fn shape(line: &str, current: Option<Language>) -> Line<'_> {
    // As in `# application-dev.yml (my laptop)`.
    let has_remark = line.starts_with('#') && line.ends_with([')', '）']);
    let line = line.split_once(['(', '（']).filter(|_| has_remark).map_or(line, |it| it.0);
    let is_decoration = |it: char| !it.is_alphanumeric();
    let bare = line.trim_start_matches(is_decoration).trim_end_matches(is_decoration);
    let label = bare.to_ascii_lowercase();
    let has_label = ["file:", "file name:", "filename:"].iter().any(|it| label.starts_with(it));
    if (has_label || !bare.contains([' ', '=', ':']))
        && let Some(name) = file_named_in(line).filter(|name| bare.ends_with(name))
    {
        return Line::Heading(name);
    }
    let line = line.strip_prefix("export ").unwrap_or(line);
    let after_key =
        line.trim_start_matches(|it: char| it.is_alphanumeric() || "._-[]\"'".contains(it));
    let key = &line[..line.len() - after_key.len()];
    let value = after_key.trim_start();
    let is_path = key.matches('.').count() >= 2;
    let looks_like_code = line.ends_with([';', '{', '(', ')', '}']) && !line.contains("${");
    let is_kotlin_assignment = current == Some(Language::Code)
        && key.contains(|it: char| it.is_ascii_uppercase())
        && key.contains(|it: char| it.is_ascii_lowercase())
        && !is_path
        && after_key.starts_with(" = ");
    Line::Of(match line.chars().next() {
        None | Some('#' | '!') => return Line::Filler,
        Some('<') => Language::Xml,
        Some('@' | '}' | ')') => Language::Code,
        Some('{') if current != Some(Language::Code) => Language::Yaml,
        _ if line.starts_with("//") || line.starts_with("/*") => Language::Code,
        _ if line.split_whitespace().any(|it| as_argument(it).is_some())
            && !after_key.starts_with([':', '='])
            && !looks_like_code =>
        {
            Language::Arguments
        }
        _ if line.starts_with("...") => return Line::Filler,
        _ if line.starts_with("---") || line.starts_with("- ") => match current {
            Some(Language::Yaml) => return Line::Filler,
            _ => return Line::Prose,
        },
        _ if CODE_WORDS.contains(&key) && !value.starts_with([':', '=']) => Language::Code,
        _ if key.is_empty() => return Line::Prose,
        _ if value.starts_with('=') => {
            let is_statement = looks_like_code && !is_path && !value.contains("://");
            if is_statement || is_kotlin_assignment { Language::Code } else { Language::Properties }
        }
        _ if current == Some(Language::Properties) && is_flat(line) => Language::Properties,
        _ if value == ":" || value.starts_with(": ") || value.starts_with(":\t") => Language::Yaml,
        _ if looks_like_code || value.starts_with('(') => Language::Code,
        _ if is_path && (value.starts_with(':') || !value.contains(' ')) => Language::Properties,
        _ if line.contains('=') && line.contains('(') => Language::Code,
        _ => return Line::Prose,
    })
}

/// Whether it is `a.b: c`, which both YAML and properties allow.
fn is_flat(line: &str) -> bool {
    line.split_once(':').is_some_and(|(key, value)| key.contains('.') && !value.trim().is_empty())
}

fn indent_of(line: &str) -> usize {
    line.len() - line.trim_start_matches([' ', '\t']).len()
}
