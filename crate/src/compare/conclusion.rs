//! Ranks the variants. Small differences count as none, since another seed could reverse them.

use serde::Serialize;

use super::{Bottleneck, Figures};
use crate::model::Ending;

/// Of the requests.
const NOTABLE_LOSS: f64 = 0.01;
const NOTABLE_THROUGHPUT: f64 = 1.1;
const NOTABLE_LATENCY: f64 = 1.25;
/// More than the ten that Tomcat keeps spare.
const NOTABLE_THREADS: u32 = 16;

/// `ahead` and `behind` are variants, by their index.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Conclusion {
    /// A run ended at one of the simulator's limits, so nothing is concluded.
    CutShort {
        behind: Vec<usize>,
    },
    NoneCompleted,
    /// Every variant has this same bottleneck.
    SameBottleneck {
        cause: Bottleneck,
    },
    /// Nothing held any of them back.
    AllKeepUp,
    Alike {
        throughput: f64,
    },
    /// In per cent.
    CompletesMore {
        ahead: Vec<usize>,
        behind: Vec<usize>,
        best: f64,
        worst: f64,
    },
    ServesMore {
        ahead: Vec<usize>,
        behind: Vec<usize>,
        best: f64,
        worst: f64,
    },
    DeliversMore {
        ahead: Vec<usize>,
        behind: Vec<usize>,
        best: f64,
        worst: f64,
    },
    AnswersSooner {
        percentile: u32,
        ahead: Vec<usize>,
        behind: Vec<usize>,
        best_ms: f64,
        worst_ms: f64,
    },
    HeldBack {
        behind: Vec<usize>,
        cause: Bottleneck,
    },
    /// Its threads wait for something that will never happen.
    Stuck {
        behind: Vec<usize>,
    },
    /// Platform threads.
    FewerThreads {
        ahead: Vec<usize>,
        behind: Vec<usize>,
        best: u32,
        worst: u32,
    },
}

/// In order of importance.
#[derive(Clone, Copy)]
enum Measure {
    Completed,
    Throughput,
    Items,
    /// At this percentile. Slow requests of one kind can hide the others from the highest.
    Latency(u32),
}

impl Measure {
    const ALL: [Self; 6] = [
        Self::Completed,
        Self::Throughput,
        Self::Items,
        Self::Latency(99),
        Self::Latency(95),
        Self::Latency(50),
    ];

    /// Higher is better.
    fn score(self, figures: &Figures) -> f64 {
        match self {
            Self::Completed => figures.completed_share(),
            Self::Throughput => figures.throughput,
            Self::Items => figures.items,
            // The variants left have completed the same share, so the rest can be left aside.
            Self::Latency(99) => -figures.completed_latency_ms.p99.unwrap_or(0.0),
            Self::Latency(95) => -figures.completed_latency_ms.p95.unwrap_or(0.0),
            Self::Latency(_) => -figures.completed_latency_ms.p50.unwrap_or(0.0),
        }
    }

    fn is_notable(self, best: f64, other: f64) -> bool {
        match self {
            Self::Completed => best - other >= NOTABLE_LOSS,
            Self::Throughput | Self::Items => best > other * NOTABLE_THROUGHPUT,
            Self::Latency(_) => other < best * NOTABLE_LATENCY,
        }
    }

    fn conclusion(
        self,
        ahead: Vec<usize>,
        behind: Vec<usize>,
        best: f64,
        worst: f64,
    ) -> Conclusion {
        match self {
            Self::Completed => Conclusion::CompletesMore {
                ahead,
                behind,
                best: best * 100.0,
                worst: worst * 100.0,
            },
            Self::Throughput => Conclusion::ServesMore { ahead, behind, best, worst },
            Self::Items => Conclusion::DeliversMore { ahead, behind, best, worst },
            Self::Latency(percentile) => Conclusion::AnswersSooner {
                percentile,
                ahead,
                behind,
                best_ms: -best,
                worst_ms: -worst,
            },
        }
    }
}

pub fn draw(variants: &[&Figures]) -> Vec<Conclusion> {
    if let Some(behind) = variants.iter().position(|it| it.limit.is_some()) {
        return vec![Conclusion::CutShort { behind: vec![behind] }];
    }
    let shared = variants.first().and_then(|first| first.bottleneck.clone());
    let shared = shared.filter(|it| variants.iter().all(|v| v.bottleneck.as_ref() == Some(it)));
    let mut conclusions: Vec<_> =
        shared.iter().map(|it| Conclusion::SameBottleneck { cause: it.clone() }).collect();

    // Each measure in turn drops those that are clearly behind. The first to do so is told of.
    let mut ahead: Vec<usize> = (0..variants.len()).collect();
    let mut last = None;
    for measure in Measure::ALL {
        let score = |index: &usize| measure.score(variants[*index]);
        let best = ahead.iter().map(score).fold(f64::MIN, f64::max);
        let mut dropped: Vec<usize> =
            ahead.extract_if(.., |index| measure.is_notable(best, score(index))).collect();
        let worst = dropped.iter().map(score).fold(f64::MAX, f64::min);
        dropped.retain(|index| !measure.is_notable(score(index), worst));
        if last.is_none() && !dropped.is_empty() {
            last = Some((measure, dropped));
        }
    }
    let Some((measure, behind)) = last else {
        conclusions.push(tie(variants));
        conclusions.extend(fewer_threads(variants));
        return conclusions;
    };
    // The two that are closest, so that the sentence is true of every variant in it.
    let score = |index: &usize| measure.score(variants[*index]);
    let best = ahead.iter().map(score).fold(f64::MAX, f64::min);
    let worst = behind.iter().map(score).fold(f64::MIN, f64::max);
    conclusions.push(measure.conclusion(ahead, behind.clone(), best, worst));
    for index in behind {
        let (figures, behind) = (variants[index], vec![index]);
        match figures.bottleneck.clone().filter(|_| shared.is_none()) {
            Some(cause) => conclusions.push(Conclusion::HeldBack { behind, cause }),
            None if figures.ended == Ending::Stuck => {
                conclusions.push(Conclusion::Stuck { behind })
            }
            None => {}
        }
    }
    conclusions
}

fn tie(variants: &[&Figures]) -> Conclusion {
    let throughput = variants.iter().map(|it| it.throughput).sum::<f64>() / variants.len() as f64;
    let keeps_up =
        |it: &&Figures| it.bottleneck.is_none() && it.completed_share() > 1.0 - NOTABLE_LOSS;
    if variants.iter().all(|it| it.requests.completed == 0) {
        Conclusion::NoneCompleted
    } else if variants.iter().all(keeps_up) {
        Conclusion::AllKeepUp
    } else {
        Conclusion::Alike { throughput }
    }
}

/// If one needs more than twice the threads of another.
fn fewer_threads(variants: &[&Figures]) -> Option<Conclusion> {
    let threads = |index: &usize| variants[*index].platform_threads;
    let worst = variants.iter().map(|it| it.platform_threads).max()?;
    let behind = (0..variants.len()).filter(|it| threads(it) == worst).collect();
    let ahead: Vec<usize> = (0..variants.len()).filter(|it| 2 * threads(it) < worst).collect();
    let best = ahead.iter().map(threads).max()?;
    (worst - best >= NOTABLE_THREADS).then_some(Conclusion::FewerThreads {
        ahead,
        behind,
        best,
        worst,
    })
}
