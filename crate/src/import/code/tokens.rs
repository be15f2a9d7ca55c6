//! Splits code into tokens. It never fails: what it does not know is a symbol.

use crate::import::limits;
use crate::import::outcome::Spot;
use crate::import::value::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Java,
    Kotlin,
    Spel,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Word,
    Literal(Value),
    Symbol,
    End,
}

#[derive(Clone, Debug)]
pub struct Token<'t> {
    pub kind: Kind,
    /// Empty for a literal.
    pub text: &'t str,
    pub spot: Spot,
    pub starts_line: bool,
}

/// Longest first. `>` stays single, since it also closes type arguments.
const SYMBOLS: [&str; 26] = [
    "...", "..<", "===", "!==", "<<=", "->", "::", "?.", "?:", "!!", "==", "!=", "<=", ">=", "&&",
    "||", "++", "--", "+=", "-=", "*=", "/=", "%=", "|=", "<<", "..",
];

/// What a Chinese or Japanese keyboard types for them.
const WIDE_SYMBOLS: [(char, &str); 4] = [('（', "("), ('）', ")"), ('，', ","), ('；', ";")];

struct Lexer<'t> {
    rest: &'t str,
    spot: Spot,
    dialect: Dialect,
    starts_line: bool,
    tokens: Vec<Token<'t>>,
}

pub fn read(text: &str, start: Spot, dialect: Dialect) -> Vec<Token<'_>> {
    let mut lexer =
        Lexer { rest: text, spot: start, dialect, starts_line: true, tokens: Vec::new() };
    lexer.code(0);
    lexer.starts_line = true;
    lexer.push(Kind::End, "", lexer.spot);
    lexer.tokens
}

impl<'t> Lexer<'t> {
    /// To the end, or inside a Kotlin string to the brace that closes `${`.
    fn code(&mut self, templates: usize) {
        let mut braces = 0;
        while let Some(first) = self.rest.chars().next() {
            let spot = self.spot;
            let starts_fraction = || self.rest[1..].starts_with(|it: char| it.is_ascii_digit());
            match first {
                _ if first.is_whitespace() => {
                    self.starts_line |= first == '\n';
                    self.take(first.len_utf8());
                }
                '/' if self.rest.starts_with("//") => _ = self.take_while(|it| it != '\n'),
                '/' if self.rest.starts_with("/*") => self.comment(),
                '"' | '\'' | '“' | '”' | '‘' | '’' => self.string(first, templates),
                '0'..='9' => self.number(),
                '.' if starts_fraction() => self.number(),
                '`' => {
                    self.take(1);
                    let word = self.take_while(|it| it != '`' && it != '\n');
                    self.eat("`");
                    self.push(Kind::Word, word, spot);
                }
                // Kotlin's `$$"…"`, in which one dollar sign begins no template.
                '$' if self.rest.starts_with("$$\"") => {
                    self.take(2);
                    self.string('"', limits::NESTING);
                }
                _ if is_in_word(first) => {
                    let word = self.take_while(is_in_word);
                    self.push(Kind::Word, word, spot);
                }
                '}' if templates > 0 && braces == 0 => {
                    self.take(1);
                    return;
                }
                _ => {
                    braces += i32::from(first == '{') - i32::from(first == '}');
                    let long = SYMBOLS.iter().find(|symbol| self.rest.starts_with(**symbol));
                    let symbol = self.take(long.map_or(first.len_utf8(), |it| it.len()));
                    let narrow = WIDE_SYMBOLS.iter().find(|(wide, _)| *wide == first);
                    self.push(Kind::Symbol, narrow.map_or(symbol, |it| it.1), spot);
                }
            }
        }
    }

    fn push(&mut self, kind: Kind, text: &'t str, spot: Spot) {
        self.tokens.push(Token {
            kind,
            text,
            spot,
            starts_line: std::mem::take(&mut self.starts_line),
        });
    }

    fn take(&mut self, length: usize) -> &'t str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        for character in taken.chars() {
            self.spot.column += 1;
            if character == '\n' {
                (self.spot.line, self.spot.column) = (self.spot.line + 1, 1);
            }
        }
        taken
    }

    fn take_while(&mut self, belongs: impl Fn(char) -> bool) -> &'t str {
        self.take(self.rest.find(|it| !belongs(it)).unwrap_or(self.rest.len()))
    }

    fn take_character(&mut self) -> Option<char> {
        self.rest.chars().next().inspect(|it| _ = self.take(it.len_utf8()))
    }

    fn eat(&mut self, text: &str) -> bool {
        self.rest.starts_with(text) && !self.take(text.len()).is_empty()
    }

    /// Only Kotlin's nest.
    fn comment(&mut self) {
        self.take(2);
        let mut depth = 1;
        while depth > 0 && !self.rest.is_empty() {
            if self.eat("*/") {
                depth -= 1;
            } else if self.dialect == Dialect::Kotlin && self.eat("/*") {
                depth += 1;
            } else {
                self.starts_line |= self.take_character() == Some('\n');
            }
        }
    }

    fn number(&mut self) {
        let (spot, start) = (self.spot, self.rest);
        self.take_while(|it| it.is_ascii_alphanumeric() || it == '_');
        let after_point = self.rest.strip_prefix('.');
        if after_point.is_some_and(|rest| match self.dialect {
            Dialect::Java => !rest.starts_with('.'),
            _ => rest.starts_with(|it: char| it.is_ascii_digit()),
        }) {
            self.take(1);
            self.take_while(|it| it.is_ascii_alphanumeric() || it == '_');
        }
        let taken = &start[..start.len() - self.rest.len()];
        if taken.ends_with(['e', 'E'])
            && !taken.starts_with("0x")
            && (self.eat("-") || self.eat("+"))
        {
            self.take_while(|it| it.is_ascii_alphanumeric());
        }
        let text = start[..start.len() - self.rest.len()].replace('_', "").to_ascii_lowercase();
        match number(&text, self.dialect) {
            Some(value) => self.push(Kind::Literal(value), "", spot),
            None => self.push(Kind::Symbol, "#", spot),
        }
    }

    /// Kotlin's `"a${b}c"` comes out as the tokens of `("a" + (b) + "c")`.
    fn string(&mut self, quote: char, templates: usize) {
        let spot = self.spot;
        let is_block = self.eat("\"\"\"");
        let ends: &[&str] = match quote {
            '"' if is_block => &["\"\"\""],
            '"' => &["\""],
            '\'' => &["'"],
            '“' | '”' => &["”", "“", "\"", "″"],
            _ => &["’", "'", "′"],
        };
        if !is_block {
            self.take_character();
        }
        let is_kotlin = self.dialect == Dialect::Kotlin;
        let has_escapes = self.dialect == Dialect::Java || is_kotlin && !is_block;
        let mut units: Vec<u16> = Vec::new();
        let mut is_template = false;
        let literal = |units: &[u16]| Kind::Literal(Value::text(&String::from_utf16_lossy(units)));
        while is_block || self.dialect == Dialect::Spel || !self.rest.starts_with('\n') {
            if ends.iter().any(|end| self.eat(end)) {
                // Spring's expressions double a quote that is part of the text.
                if self.dialect != Dialect::Spel || !self.rest.starts_with(quote) {
                    break;
                }
            } else if has_escapes && self.eat("\\") {
                units.extend(self.escape());
                continue;
            } else if let Some(after) = self.rest.strip_prefix('$')
                && after.starts_with(|it: char| it == '{' || it == '_' || it.is_alphabetic())
                && is_kotlin
                && templates < limits::NESTING
            {
                if !std::mem::replace(&mut is_template, true) {
                    self.push(Kind::Symbol, "(", spot);
                }
                self.push(literal(&std::mem::take(&mut units)), "", spot);
                self.interpolation(templates);
                continue;
            }
            let Some(character) = self.take_character() else { break };
            units.extend(&*character.encode_utf16(&mut [0; 2]));
        }
        self.push(literal(&units), "", spot);
        if is_template {
            self.push(Kind::Symbol, ")", spot);
        }
    }

    fn interpolation(&mut self, templates: usize) {
        self.take(1);
        let spot = self.spot;
        self.push(Kind::Symbol, "+", spot);
        self.push(Kind::Symbol, "(", spot);
        if self.eat("{") {
            self.code(templates + 1);
        } else {
            let word = self.take_while(|it| it != '$' && is_in_word(it));
            self.push(Kind::Word, word, spot);
        }
        self.push(Kind::Symbol, ")", spot);
        self.push(Kind::Symbol, "+", spot);
    }

    fn escape(&mut self) -> Option<u16> {
        let digits = |lexer: &mut Self, radix, most| {
            let length = lexer.rest.chars().take(most).take_while(|it| it.is_digit(radix)).count();
            u16::from_str_radix(lexer.take(length), radix).ok()
        };
        if let Some(octal) = digits(self, 8, 3) {
            return Some(octal);
        }
        Some(match self.take_character()? {
            'u' => return digits(self, 16, 4),
            '\n' => return None,
            'n' => b'\n'.into(),
            't' => b'\t'.into(),
            'r' => b'\r'.into(),
            's' => b' '.into(),
            'b' => 8,
            'f' => 12,
            itself => itself as u16,
        })
    }
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '$')
}

fn number(text: &str, dialect: Dialect) -> Option<Value> {
    let digits = text.trim_end_matches('l');
    let octal = if dialect == Dialect::Java { "0" } else { "0o" };
    let whole = [("0x", 16), ("0b", 2), (octal, 8), ("", 10)]
        .iter()
        .find_map(|(mark, radix)| u64::from_str_radix(digits.strip_prefix(mark)?, *radix).ok());
    Some(match whole {
        Some(number) if digits.len() < text.len() => Value::Long(number as i64),
        Some(number) => Value::number(number as i64),
        None if text.ends_with('f') => Value::Single(text.trim_end_matches('f').parse().ok()?),
        None => Value::Real(text.trim_end_matches('d').parse().ok()?),
    })
}
