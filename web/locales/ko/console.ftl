console-title = 콘솔
console-earlier = 이전 { $count }건 생략
console-empty = 출력된 내용이 없습니다. Future에 담긴 예외는 아무것도 출력하지 않습니다.
print-head = { $time } { $level } [{ $thread }] { $logger } :
print-trace = [traceId={ $trace }]
print-unnamed = Main
print-log = { $text }
    .level = INFO
    .logger = { $task }
print-uncaught = Exception in thread "{ $thread }" { $exception }
print-cause = Caused by: { $exception }
print-frames = at …
print-async-handler = Unexpected exception occurred invoking async method: public void { $task }()
    .level = ERROR
    .logger = .a.i.SimpleAsyncUncaughtExceptionHandler
print-run-failed = Application run failed
    .level = ERROR
    .logger = o.s.boot.SpringApplication
print-fallback-executor = { $hasText ->
        [true] More than one TaskExecutor bean found within the context, and none is named 'taskExecutor'. Mark one of them as primary or name it 'taskExecutor' (possibly as an alias) in order to use it for async processing: [{ $text }]
       *[false] No task executor bean found for async processing: no bean of type TaskExecutor and no bean named 'taskExecutor' either
    }
    .level = INFO
    .logger = .s.a.AnnotationAsyncExecutionInterceptor
print-await-expired = Timed out while waiting for executor '{ $text }' to terminate
    .level = WARN
    .logger = o.s.s.concurrent.ThreadPoolTaskExecutor
