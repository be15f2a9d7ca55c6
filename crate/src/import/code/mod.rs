//! Parses Java, Kotlin and Spring's expression language into one kind of tree.
//!
//! It takes whole files and loose fragments alike. A statement that it cannot read is left out,
//! unless it has to do with a pool: then the import is refused, since a setting could be lost.

mod classes;
mod declarations;
mod expressions;
mod parser;
mod primaries;
mod statements;
mod syntax;
mod tokens;

pub use classes::CONSTANT_NAME;
pub use syntax::*;

use super::outcome::{Refusal, Spot};
use super::text::Piece;
use parser::Parser;
use tokens::{Dialect, Kind};

impl<'t> Program<'t> {
    pub fn add(&mut self, piece: &Piece<'t>) -> Result<(), Refusal> {
        let start = piece.spot(1, 1);
        let dialect = dialect(piece);
        let mut parser = Parser::new(self, tokens::read(piece.text, start, dialect), dialect);
        parser.file(start);
        parser.refusal.map_or(Ok(()), Err)
    }

    /// The inside of `#{…}`.
    pub fn of_expression(text: &'t str, spot: Spot) -> Option<(Self, NodeId)> {
        let mut program = Self { is_expression: true, ..Self::default() };
        let mut tokens = tokens::read(text, spot, Dialect::Spel);
        tokens.iter_mut().for_each(|token| token.spot = spot);
        let mut parser = Parser::new(&mut program, tokens, Dialect::Spel);
        parser.class = parser.add_class(Class { spot, is_singleton: true, ..Class::default() });
        let root = parser.expression().filter(|_| parser.is_at_end())?;
        Some((program, root))
    }
}

fn dialect(piece: &Piece) -> Dialect {
    if piece.name.ends_with(".java") {
        return Dialect::Java;
    } else if piece.name.ends_with(".kt") || piece.name.ends_with(".kts") {
        return Dialect::Kotlin;
    }
    let tokens = tokens::read(piece.text, Spot::default(), Dialect::Java);
    let introduces = |words: &[&str]| {
        tokens.windows(2).any(|pair| words.contains(&pair[0].text) && pair[1].kind == Kind::Word)
    };
    let has_semicolons = tokens.iter().any(|token| token.text == ";");
    let is_java =
        introduces(&["new", "void", "int"]) || has_semicolons && !introduces(&["fun", "val"]);
    if is_java { Dialect::Java } else { Dialect::Kotlin }
}

/// Whether a word names something that makes or configures an executor.
pub fn is_pool_word(word: &str) -> bool {
    const ENDINGS: [&str; 10] = [
        "Executor",
        "ExecutorBuilder",
        "ExecutorFactoryBean",
        "ExecutorCustomizer",
        "ThreadPool",
        "StealingPool",
        "ForkJoinPool",
        "PoolSize",
        "ExecutionHandler",
        "CoreThreadTimeOut",
    ];
    const WORDS: [&str; 11] = [
        "Executors",
        "HikariConfig",
        "HikariDataSource",
        "ThreadPoolTaskScheduler",
        "setQueueCapacity",
        "setKeepAliveSeconds",
        "setKeepAliveTime",
        "setThreadNamePrefix",
        "setConcurrencyLimit",
        "setMaxThreads",
        "setMinSpareThreads",
    ];
    WORDS.contains(&word) || ENDINGS.iter().any(|ending| word.ends_with(ending))
}
