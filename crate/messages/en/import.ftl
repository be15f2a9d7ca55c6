# Importing an application's configuration. The page and the command line both read this file.
# No message quotes a value, since a value can be a password.

## Refusals

import-refusal-malformed = { $flaw ->
    [yaml] This is not valid YAML. Check the indentation and the quotes here and on the line above. A value with “: ” in it, or one that starts with *, & or @, needs quotes.
    [yaml-tab] This line is indented with a tab, which YAML does not allow. Use spaces.
    [unicode-escape] In a properties file, \u must be followed by four hexadecimal digits. Write a backslash as \\.
    [xml] This is not well-formed XML. Check that each element is closed and each attribute is in quotes, and write & as &amp;.
    [division-by-zero] This divides by zero, so Java would throw an ArithmeticException.
   *[code] The code here could not be read, and it may set up a pool. Check it for a missing bracket or comma, or for “...” in place of an argument.
}
import-refusal-duplicate-key = This key is already on line { $first }, and Spring Boot refuses a duplicate key. Merge the two, or put a line with --- between two files.
import-refusal-bad-value = { $name } must be { $expected ->
    [whole] a whole number, up to 2147483647
    [number] a number
    [flag] true or false
    [duration] a whole number with one unit, such as 90s, or a duration such as PT1M30S
    [unit] a TimeUnit, such as SECONDS
    [policy] a rejection policy: abort, caller-runs, discard or discard-oldest
    [range] a size such as 5, or a range such as 5-25
   *[text] text
}. { $cause ->
    [comment] A comment after the value counts as part of it, so the application would not start. Move the comment to a line of its own.
    [quotes] Here the quotes count as part of the value, so the application would not start. Remove them.
    [empty] It is empty, so the application would not start. Give it a value, or remove it.
   *[other] This value is not, so the application would not start.
}
import-refusal-circular = The placeholder { $name } is circular: its value leads back to itself. Give one of the keys a plain value.
import-refusal-illegal = { $rule ->
    [core-negative] The core size, { $core } from { $name }, cannot be below 0.
    [max-not-positive] The max size, { $max } from { $name }, must be at least 1.
    [keep-alive-negative] The keep-alive, from { $name }, cannot be below 0.
    [core-timeout-needs-keep-alive] The keep-alive, from { $name }, is 0, and core threads are allowed to time out. Raise the keep-alive, or switch the core timeout off.
   *[max-below-core] The max size, { $max }, is below the core size, { $core }. Raise max to at least { $core }, or lower core first.
} Java refuses it with an IllegalArgumentException.
import-refusal-keep-alive-cut-to-zero = The keep-alive, from { $name }, is { $millis } ms: a number without a unit means milliseconds. Spring cuts that down to 0 seconds, and Java refuses it with “Core threads must have nonzero keep alive times”. Add the unit, as in { $millis }s.
import-refusal-queue-needs-capacity = A { $name } needs a capacity of 1 or more, or Java throws an IllegalArgumentException. For no queue at all, use a SynchronousQueue.
import-refusal-queue-fills-heap = An { $name } allocates its whole capacity at once, so this queue would throw an OutOfMemoryError. For an unbounded queue, use a LinkedBlockingQueue.
import-refusal-out-of-range = { $setting ->
    [parallelism] The parallelism
    [permits] The number of connections
    [timeout] The connection timeout in milliseconds
   *[queue] The queue’s capacity
}, from { $name }, must be from { $least } to { $most }, or the application would not start.
import-refusal-range-needs-queue = Spring refuses a range in pool-size without a queue-capacity: with an unbounded queue the pool would never grow. Add a queue-capacity, or give one size.
import-refusal-no-such-setter = ThreadPoolTaskExecutor has no property “{ $name }”, so Spring would not start. { $nearest ->
    [none] Remove it.
   *[other] Did you mean “{ $nearest }”?
}
import-refusal-no-such-constructor = { $class } needs a core size, a max size, a keep-alive, its unit and a queue.
import-refusal-no-executor = There is no executor in this text. { $found ->
    [scheduler] It has a scheduler, which runs tasks at set times and is not imported.
    [connections] It has only a connection pool. Add the settings of the threads that use it, such as server.tomcat.threads.max.
    [profiles] Parts of it belong to a profile that is not active. Choose one with spring.profiles.active.
   *[nothing] Look for spring.task.execution or server.tomcat.threads in the settings, and for ThreadPoolTaskExecutor, ThreadPoolExecutor or Executors in the code.
}
import-refusal-too-large = { $limit ->
    [bytes] One import can have at most { $most } bytes.
    [files] One import can have at most { $most } files.
    [nesting] This is nested more than { $most } levels deep.
    [executors] One import can have at most { $most } executors.
   *[steps] Working this out would take more than { $most } steps.
} Give only the part that sets up the pool.
import-refusal-not-runnable = The simulator cannot run this value of { $path }.

## Questions

import-ask-property = The { $setting } of “{ $executor }” needs the property { $name }, which is not set here and has no default.
import-ask-value = The { $setting } of “{ $executor }” comes from { $name }, whose value is not in the text.
import-ask-parameter = The { $setting } of “{ $executor }” comes from the parameter { $name }, and no call in the text gives it a value.
import-ask-condition = The { $setting } of “{ $executor }” is set under a condition on { $name }, whose value is not in the text.
import-ask-handler = “{ $executor }” has a custom rejection handler. Until you say what it does with a task, it is taken to throw.
import-ask-profile = The text has settings or beans for profiles. The active one is { $assumed }.
import-ask-processors = A size depends on the number of processors, which is taken to be { $assumed }.

## Findings

import-note-misspelt = { $key } has no effect: nothing reads a key of that name. Did you mean { $nearest }?
import-note-unknown-key = { $key } has no effect: Spring Boot has no such key. Remove it.
import-note-no-rejection-key = { $key } has no effect: Spring Boot has no key for the rejection policy. Set the handler in a ThreadPoolTaskExecutorCustomizer bean.
import-note-removed-key = { $key } has no effect on Spring Boot 3, which uses its default. It is read here as Boot 2 did. Rename it to { $successor }.
import-note-superseded-key = { $key } has no effect: { $successor } has replaced it, and is set too. Remove it.
import-note-ignored-when-virtual = { $key } has no effect: with virtual threads each task gets a new thread, and there is no pool. Remove it, or switch virtual threads off.
import-note-only-when-virtual = { $key } has no effect: it is for the executor that Spring Boot uses with virtual threads. Remove it, or switch them on.
import-note-not-positive = { $key } has no effect: Spring Boot passes over a value below 1, and Tomcat’s default stays. Give it 1 or more.
import-note-spare-above-max = Tomcat keeps no more spare threads than its max of { $max }. Lower the spare threads, or raise the max.
import-note-trailing-space = The value of { $key } ends in a space, which is left out here. Spring Boot keeps it: it becomes part of a name, and makes a duration invalid. Delete it.
import-note-keep-alive-cut = Spring cuts { $name } down to whole seconds, so it is { $seconds } s. A number without a unit means milliseconds: add one, as in 60s.
import-note-boots-pool-is-off = The spring.task.execution keys have no effect: Spring Boot makes no pool of its own beside your bean “{ $bean }”. It is shown here as it would be. Build your bean with ThreadPoolTaskExecutorBuilder, or set spring.task.execution.mode=force.
import-note-after-initialize = { $name } has no effect: it comes after initialize(), when the pool is already built. Move it above that call.
import-note-changed-later = { $name } changes the pool while it runs. The scenario has the pool as it starts.
import-note-not-injected = { $name } does not have its @Value here: Spring injects no static field, and any other only after the constructor and the initializers have run. Take it as a parameter of the constructor or of the @Bean method.
import-note-handed-on = “{ $executor }” is handed to { $name }, which is not in the text. If that changes its settings, add it.
import-note-not-simulated = “{ $executor }” uses { $name }, whose own order or admission is not simulated. Here its queue is first in, first out.
import-note-scheduler = { $name } is for a scheduler, which runs tasks at set times and is not imported.
import-note-foreign-subclass = { $class } is not in the text, and is taken for a subclass that keeps its parent’s rules. If it changes them, add it.
import-note-dormant = “{ $executor }” { $cause ->
    [profile] belongs to a profile that is not active, so the application does not make it.
    [property] is switched off by its @Conditional…, so the application does not make it.
   *[never-called] is made by code that nothing in the text calls.
} { $fate ->
    [kept] It is shown as it would be.
   *[dropped] It is left out.
}
import-note-unused-answer = Nothing in the text needs { $name }.

## Origins

import-default = default of { $library }
import-via = { $role ->
    [answer] from your answer for { $name }
    [unset] the default for { $name }, which is not set
    [uninjected] what { $name } holds before Spring injects it
   *[written] from { $name }
}

## The command line

import-hint-answer = Give it with --set { $option }
import-hint-fix = To see it fixed: --set { $option }
import-hint-show = To see what really happens: --set { $option }
import-hint-change = To change that: --set { $option }
export-left-out = This notation cannot express: { $keys }.
export-no-such-kind = This notation has no executor of the kind of “{ $executor }”.
export-which-executor = Choose an executor with --executor. The scenario has: { $names }.
