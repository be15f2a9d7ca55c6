# A refused lesson or answer.

problem-not-a-lesson = This is not a lesson. A lesson’s file has the line “lesson: 1”.
problem-lesson-version = This release reads lessons of version 1, not { $found }.
problem-not-a-control = A control has either “options”, or “sets” with a “min” and a “max” that is no smaller.
problem-no-such-place = There is nothing at “{ $path }”.
problem-not-one-right = Exactly one choice must be right, but the run gives { $found }, which fits { $count ->
    [0] none
   *[other] { $count }
}.
problem-figure-differs = The run gives { $found }.
problem-run-is-over = The run is over by then. Its last instant is { $end }.
problem-passed-at-once = The challenge is passed without changing anything. Make a goal stricter, or start from worse settings.
problem-not-an-answer = This is neither an answer’s file nor an answer’s link.
problem-other-lesson = This is an answer to another lesson, “{ $found }”.
