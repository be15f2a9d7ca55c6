## The list of lessons

course-title = The course
course-close = Close the course
course-tab =
    .lessons = Lessons
    .cards = You may have read…
    .make = Make an exercise
    .mark = Mark answers
course-about =
    .lessons = Each takes about five minutes: predict, watch, and then meet a challenge. Your progress stays in this browser.
    .cards = Tutorials often get these wrong. Open one to read what is true, and to see it run.
    .make = Make an exercise from the scenario on the stage. Students get its load and seed as they are, and can change only what you allow.
    .mark = Drop the answers’ files here, or paste their links. Each is run again on your copy of the lesson, with the student’s settings.
course-group =
    .basics = Basics
    .spring = Spring
    .futures = Futures
    .servers = Servers
    .further = Further
    .myths = Claims that are wrong
    .examples = Well-known examples, and their true results
course-open-file = Open a lesson’s file
progress-export = Export my progress
progress-import = Import progress
progress-erase = Erase my progress
progress-erase-sure = Press it again to erase your name, predictions and answers from this browser.
progress-erased = Your progress has been erased.
progress-imported = That progress has been added.
progress-refused = That is not a file of exported progress. Nothing has changed.

## In a lesson

card-claim = You may have read, wrongly:
lesson-leave = Leave the lesson
lesson-steps = Steps of the lesson
lesson-step =
    .predict = Predict
    .watch = Watch
    .challenge = Challenge
    .hand-in = Hand in
lesson-onward =
    .watch = Watch it run
    .challenge = On to the challenge
    .hand-in = Finish and hand in
lesson-commit = Commit, and run it
lesson-run-again = Run it again
lesson-locked = The run starts when you have made your prediction.
lesson-reminder = The code and the question
lesson-right = Right.
lesson-wrong = Not quite.
lesson-answer = The answer:
lesson-skip = Watching… skip to the point
lesson-go-on = Go on
lesson-show-moment = Show it, at { $at }
lesson-try-it = Try it yourself
lesson-to-playground = Take this scenario to the playground
lesson-goals = Goals
lesson-passed = You have passed the challenge.
lesson-hint = A hint
lesson-next = Next
lesson-all = All lessons
lesson-problem-at = Line { $line }, { $path }: { $reason }
    .whole = Line { $line }: { $reason }
reading-nothing = none
goal-bound =
    .is = exactly { $bound }
    .atLeast = at least { $bound }
    .atMost = at most { $bound }
goal-met = met
goal-missed = missed
goal-missed-by = missed by { $gap }
goal-lost = Tasks lost

## Handing in

hand-in-about = If this is homework, give your teacher the link or the file. It has your prediction, your settings and your words, and is sent nowhere by itself.
hand-in-passes = Your settings pass the challenge.
hand-in-misses = Your settings do not pass the challenge yet.
hand-in-name = Your name
hand-in-explanation = Why do your settings work?
sharing-link = Link
sharing-copy = Copy the link
sharing-save = Save as a file

## Marking

mark-lesson = Lesson
mark-choose = Choose one
mark-own-lesson = Open your exercise’s file
mark-links = Answers’ links, one on each line
mark-add-files = Add answers’ files
mark-save-csv = Save as CSV
mark-clear = Clear the answers
mark-needs-copy = These are answers to “{ $id }”, which is not in the course. Open your copy of it.
mark-column =
    .name = Name
    .prediction = Prediction
    .challenge = Challenge
    .settings = Settings
    .explanation = Explanation
mark-right = right
mark-wrong = wrong
mark-passed = passed
mark-missed = missed

## Making an exercise

exercise-needs-load = The scenario has no tasks yet. Submit some, or open a template, and come back.
exercise-words = 1. What students read
exercise-text =
    .title = Title
    .text = The task
    .hint = A hint, if you like
exercise-fields = 2. What they may change
exercise-range =
    .min = From
    .max = To
    .solution = Your solution
exercise-goals = 3. Their goals
exercise-now = now { $value }
exercise-at-most = at most
exercise-at-most-time = at most, 2s
exercise-measure =
    .end = When the last task ends
    .p50 = Median latency of { $owner }
    .p99 = p99 latency of { $owner }
    .p50-all = Median latency
    .p99-all = p99 latency
    .largestPoolSize = Threads of { $owner }
    .largestQueueSize = Longest queue of { $owner }
    .rejected = Rejections by { $owner }
    .timedOut = Timeouts on { $owner }
exercise-lost = rejected, dropped, failed or unfinished
exercise-check = 4. Check and share
exercise-incomplete = It needs a title, a task, something to change and a goal.
exercise-unsolved = It is missed as it starts, as it should be. But your solution misses too.
exercise-ready = It is missed as it starts, and your solution passes. The solution is in neither the link nor the file. Keep the file to mark with.
exercise-preview = See it as a student
