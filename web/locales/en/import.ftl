## Pasting a configuration. Its refusals, questions and findings are in crate/messages/en/import.ftl.

import-panel = Paste your configuration
    .close = Close the import
    .choose = Choose files
    .example = Try an example
    .clear = Clear
    .files = Files
    .remove = Remove { $name }
    .privacy = Nothing leaves this tab. Only the pool’s settings are used.
import-text = Your configuration
    .name = Pasted text
    .placeholder =
        Paste or drop any of these, whole or in part:

        application.yml or application.properties
        a @Bean method or a class, in Java or Kotlin
        Spring XML

        Several can go together, such as your settings and the class that reads them.
import-status =
    .running = It is on the stage, with a burst of tasks.
    .adjust = Adjust it
    .watch = Watch it
    .asking = Answer this, and it will run.
    .refused = This cannot run as it is.
    .unreadable = { $name } could not be read. If it is a folder, give the files in it.
import-spot = line { $line }
    .file = { $name }:{ $line }
import-values =
    .setting = Setting
    .value = Value
    .origin = Where it comes from
    .answer = your choice for
import-label =
    .handler = The handler
    .processors = Processors
import-handler =
    .abort = throws RejectedExecutionException
    .caller-runs = runs the task itself
    .discard = drops the task, or only logs it
    .discard-oldest = drops the oldest task in the queue
    .custom = throws another exception
import-taken = Running as if your settings had
    .undo = Take back
