## A run as files

downloads-close = Close the downloads
downloads-writing = Writing the file…
downloads-data = Data
    .simulated = Of the whole simulation, however far it has been played.
    .live = Of what the real threads have done so far.
download-tasks = Tasks, as CSV
    .hint = A row for each task: its thread, its times and how it ended.
download-series = Charts’ data, as CSV
    .hint = Threads, queue, outcomes and latency over time, for every executor.
download-report = Report, as JSON
    .hint = Totals, percentiles and findings.
download-trace = Trace, for Perfetto
    .hint = Every thread and step. Open it at ui.perfetto.dev.
downloads-pictures = Charts, as PNG
    .hint = Of “{ $executor }”, up to the instant on show, on white.
download-all-charts = All charts

picture-subject = Executor “{ $executor }”
    .requests = Requests from end to end
picture-subtitle =
    .simulated = { $subject }, simulated in Poolscope
    .live = { $subject }, on real threads in Poolscope
picture-time = Time since the start
picture-axis =
    .chart-threads = Threads
    .chart-queue = Tasks waiting
    .chart-outcomes = Tasks a second
    .chart-latency = Latency
    .chart-pool = Threads, and tasks waiting
    .chart-ready = Tasks waiting
    .chart-requests = Requests a second
    .chart-request-latency = Latency
