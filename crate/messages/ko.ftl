problem-syntax = 올바른 YAML이나 JSON이 아닙니다: { $detail }
problem-empty = 시나리오가 비어 있습니다.
problem-unknown-key = 여기에는 “{ $key }” 키가 없습니다. 쓸 수 있는 키: { $known }.
problem-unknown-choice = “{ $found }” 값은 쓸 수 없습니다. 쓸 수 있는 값: { $known }.
problem-unknown-name = { $kind ->
    [task] tasks 아래에 “{ $name }” 작업이 없습니다.
    [executor] executors 아래에 “{ $name }” Executor가 없습니다.
    [resource] resources 아래에 “{ $name }” 자원이 없습니다.
    [breaker] breakers 아래에 “{ $name }” 서킷 브레이커가 없습니다.
    [state] state 아래에 “{ $name }” 항목이 없습니다.
    [figure] figures 아래에 “{ $name }” 수치가 없습니다.
    [control] “{ $name }” 컨트롤이 없습니다.
    [lesson] “{ $name }” 레슨이 없습니다.
    [method] spring.methods 아래에 “{ $name }” 메서드가 없습니다.
   *[future] 이 블록이나 바깥 블록의 앞선 단계 중에 “as: { $name }” 지정이 없습니다.
}
problem-misspelt = “{ $found }” 이름은 여기서 쓸 수 없습니다. 혹시 “{ $nearest }”인가요?
problem-missing-key = “{ $key }” 키가 빠졌습니다.
problem-no-value = 값이 없습니다. 값을 넣거나 이 항목을 지우세요.
problem-expected = { $expected ->
    [map] “key: value” 같은 키와 값이
    [list] 목록이
    [text] 텍스트가
    [flag] true 또는 false가
    [whole] 정수가
    [number] 숫자가
    [size] 정수 또는 “unbounded”가
    [rate] 초당 작업 수가
    [time] 2s처럼 단위(ns, us, ms, s, m, h)가 붙은 숫자가
    [bytes] 1MB처럼 단위(B, KB, MB, GB)가 붙은 크기가
    [probability] 0부터 1까지의 숫자가
    [step] “block: 2s” 같은 단계가
    [distribution] {"{"}exponential: 10ms{"}"} 같은 분포 하나가
    [pattern] io-%d처럼 스레드 번호 자리인 %d가 하나 들어간 이름이
   *[other] 다른 값이
} 와야 합니다. 입력된 값: { $found }.
problem-out-of-range = { $least } 이상 { $most } 이하여야 합니다.
problem-version = 이 릴리스는 버전 1 시나리오만 읽습니다. 입력된 버전: { $found }.
problem-illegal = { $rule ->
    [core-negative] 코어는 0보다 작을 수 없습니다.
    [max-not-positive] 최대는 1 이상이어야 합니다. 생략하면 코어와 같습니다.
    [max-below-core] 최대는 코어보다 작을 수 없습니다.
    [core-above-max] 코어는 최대보다 클 수 없으니 최대를 먼저 늘리세요.
    [keep-alive-negative] keep-alive는 0보다 작을 수 없습니다.
    [core-timeout-needs-keep-alive] 코어 스레드에 타임아웃을 적용하려면 keep-alive가 0보다 커야 합니다.
   *[array-needs-capacity] 연결 리스트 큐나 배열 큐의 용량은 1 이상이어야 합니다.
} 자바는 다음 예외로 거부합니다: { $java }
problem-conflict = “{ $key }” 키는 “{ $other }” 키와 함께 쓸 수 없습니다.
problem-needs = “{ $key }” 키를 쓰려면 “{ $other }”도 필요합니다.
problem-not-one-step = 단계에는 키가 하나만 있어야 하는데 여럿입니다({ $keys }). 각 단계를 대시(-)로 시작하고, 필드는 그 아래에 들여 쓰세요.
problem-no-future = execute는 이름 붙일 Future를 반환하지 않습니다. submit이나 supplyAsync를 쓰세요.
problem-not-completable = “{ $name }” 값은 일반 Future인데, 여기에는 supplyAsync 등이 반환하는 CompletableFuture가 필요합니다.
problem-needs-jdk = JDK { $since } 이상이 필요합니다.
problem-not-resizable = “{ $name }” Executor는 newSingleThreadExecutor로 만들어서 이 메서드가 감춰져 있습니다.
problem-only-in = “{ $key }” 키는 여기서는 의미가 없습니다. “{ $place }” 안에 넣으세요.
problem-no-such-method = “{ $name }” 같은 종류의 Executor에는 이 메서드가 없습니다.
problem-is-list = “{ $name }” 값은 Future 목록인데, 여기에는 Future 하나가 필요합니다. allOf나 anyOf로 하나로 합치세요.
problem-outer-name = “{ $name }” 이름은 이 블록 밖에서 이미 쓰고 있습니다. 다른 이름을 고르세요.
problem-not-last = 이 단계 뒤의 단계는 실행될 수 없습니다.
problem-not-async-form = Executor는 이 단계의 Async 형태에만 지정할 수 있습니다.
problem-composes-nothing = thenCompose의 함수는 “returnFuture”로 끝나야 합니다. 값을 반환하려면 thenApply를 쓰세요.
problem-only-one = “{ $key }” 키는 하나에만 지정할 수 있습니다.
problem-needs-spring = 시나리오에 “spring” 섹션이 있어야 합니다.
problem-returns-no-future = “{ $name }” 메서드는 이름 붙일 Future를 반환하지 않습니다. “returns: CompletableFuture”를 지정하세요.
problem-listenable-future-removed = 스프링 7에는 ListenableFuture가 없습니다. CompletableFuture를 반환하거나 “framework: 6”으로 설정하세요.
problem-endless = 이 부하는 끝나지 않습니다. 부하에 “count”나 “until”을 지정하거나, 시나리오에 “until”을 지정하세요.
problem-endless-stream = 이 스트림은 끝나지 않습니다. “count”나 “take”를 지정하거나, 스트림에 “every”를 주고 시나리오에 “until”을 지정하세요.
problem-two-kinds-of-lock = “{ $name }” 이름을 synchronized와 reentrantLock이 함께 쓰는데, 이 둘은 서로를 막지 못합니다. 두 락에 서로 다른 이름을 붙이세요.
problem-wrong-state = 이 단계는 “{ $name }”에 쓸 수 없습니다. { $kind ->
    [counter] 카운터에는 “increment”만 쓸 수 있습니다.
    [atomic-counter] 카운터에는 “increment”만 쓸 수 있습니다.
    [scoped-value] ScopedValue에는 “where”와 “read”를 쓸 수 있습니다.
   *[other] “set”, “read”, “remove”를 쓸 수 있습니다.
}
problem-not-for-scope = 스코프는 하위 작업마다 스레드를 만들므로, “{ $name }”의 kind는 한도가 없는 virtual 또는 thread-per-task여야 합니다.
problem-not-exportable = “{ $name }” 항목은 내보낼 수 없습니다. { $name ->
    [memory] 실제 JVM은 자체 메모리를 쓰므로 이 크기를 지정할 수 없습니다
    [startCost] 실제 스레드가 시작하는 데 걸리는 시간은 정할 수 없습니다
    [wakeDelay] 실제 스레드가 깨어나는 데 걸리는 시간은 정할 수 없습니다
    [contextSwitch] 실제 프로세서가 전환하는 데 걸리는 시간은 정할 수 없습니다
    [carriers] JVM의 캐리어는 한 벌뿐이므로 모든 Executor에 같은 수를 지정해야 합니다
    [tomcat] 톰캣이 필요합니다. “core”와 “max”가 같은 “pool”이 비슷하게 동작합니다
    [maxConnections] 톰캣이 필요합니다. kind가 “semaphore”인 자원이 비슷하게 동작합니다
    [event-loop] 네티가 필요합니다. kind “virtual”도 기다리는 작업의 스레드를 놓아줍니다
    [bounded-elastic] 리액터가 필요합니다. “pool”이 비슷하게 동작합니다
    [stream] 리액터가 필요합니다
    [blockMono] 리액터가 필요합니다. “awaitFuture”를 쓰세요
    [breakers] 서킷 브레이커에는 Resilience4j가 필요합니다
   *[other] JDK만으로는 부족합니다
}. 자바 프로그램을 얻으려면 이 항목을 지우세요.
problem-too-large = { $limit ->
    [bytes] 시나리오는 최대 { $most }바이트까지 가능합니다.
    [nesting] 중첩이 { $most }단계를 넘습니다.
    [values] 시나리오의 키와 값은 별칭을 모두 펼쳤을 때 최대 { $most }개까지 가능합니다.
    [characters] 이름이나 텍스트는 최대 { $most }자까지 가능합니다.
    [written-steps] 시나리오의 모든 작업을 합쳐 단계는 최대 { $most }개까지 가능합니다. 반복되는 부분에는 “repeat”나 “count”를 쓰세요.
    [file-rows] 이 파일에는 작업을 최대 { $most }개까지 담을 수 있는데, 실행에는 그보다 많습니다. 작업 수를 줄이거나 until을 앞당기세요.
    [file-megabytes] 이 파일은 한도인 { $most }MB를 넘게 됩니다. 작업 수를 줄이거나 until을 앞당기세요.
    [recording] 이 실행은 너무 길어 내려받을 수 없습니다. 최근 { $most }단계만 남아 있습니다. 시뮬레이션으로 실행하거나 더 짧게 만드세요.
    [executors] 시나리오의 Executor는 최대 { $most }개까지 가능합니다.
    [entries] 이 섹션의 항목은 최대 { $most }개까지 가능합니다.
    [items] 스트림에서 기다리는 항목이 { $most }개가 되어 실행을 중단했습니다. 무제한 버퍼가 있지 않나요?
    [lesson-steps] 레슨의 실행은 최대 { $most }단계까지 가능합니다. 작업 수를 줄이세요.
    [tasks-alive] 동시에 기다리거나 실행 중인 작업이 { $most }개가 되어 실행을 중단했습니다. 작업이 자신을 계속 제출하거나, 부하가 풀의 능력을 크게 넘지 않나요?
    [futures] 동시에 살아 있는 Future가 { $most }개가 되어 실행을 중단했습니다.
    [threads] 동시에 살아 있는 스레드가 { $most }개가 되어 실행을 중단했습니다.
    [live-threads] 실제 스레드가 { $most }개보다 많이 필요합니다. 시뮬레이터로는 실행할 수 있습니다.
    [tasks] 작업이 { $most }개에 이르러 실행을 중단했습니다. 작업이 자신을 계속 제출하지 않나요?
    [steps] 시간이 흐르지 않은 채 { $most }단계가 지나 실행을 중단했습니다. 작업이 자신을 계속 제출하지 않나요?
    [turns] 루프를 { $most }번 돌아 실행을 중단했습니다.
    [file-rows] 이 파일에는 작업을 최대 { $most }개까지 담을 수 있는데, 실행에는 더 많습니다. 작업 수를 줄이거나 until을 앞당기세요.
    [file-megabytes] 이 파일은 한도인 { $most }MB보다 커집니다. 작업 수를 줄이거나 until을 앞당기세요.
    [recording] 실행이 너무 길어 내려받을 수 없습니다. 최근 { $most }단계만 남아 있습니다. 시뮬레이션하거나 더 짧게 만드세요.
    [rows] 보고서에는 작업을 최대 { $most }개까지 나열할 수 있습니다. 목록 없이 실행하세요.
   *[years] { $most }년이 지나 실행을 중단했습니다.
}
problem-damaged-link = 링크가 손상되었습니다. 복사할 때 잘렸을 수 있습니다.
problem-no-tools = 플레이그라운드의 이 부분을 불러오지 못했습니다. 네트워크 연결을 확인하고 다시 시도하세요.
problem-still-used = 아직 { $by }에서 쓰고 있습니다. 그쪽을 먼저 바꾸거나 지우세요.
problem-form-is-stale = 그사이에 시나리오가 바뀌었습니다. 다시 시도하세요.
problem-no-shared-memory = 실제 스레드에는 공유 메모리가 필요한데, 브라우저가 이 페이지에 허용하지 않습니다.

finding-max-unreachable = “{ $executor }” 풀은 최대 크기({ $max })에 도달할 수 없습니다. 풀은 큐가 가득 차야만 커지는데 이 큐는 무제한이라, 스레드가 { $size }개에 머뭅니다.
finding-deadlock = 데드락: 스레드 { $threads }개가, 자신이 대기를 끝내야만 진행될 수 있는 일을 타임아웃 없이 기다립니다.
finding-never-completes = 스레드 { $threads }개가 영원히 기다립니다. 버려진 작업의 Future는 완료되지 않는데, get()에 타임아웃이 없습니다.
finding-out-of-memory = { $memory ->
    [stacks] OutOfMemoryError: “{ $executor }”의 스레드를 하나 더 만들 스택 공간이 없었습니다. 최대 크기가 있는 풀이었다면 스레드를 재사용했을 것입니다.
    [paused] OutOfMemoryError: “{ $executor }”에서 진행 중인 작업과 그 스레드가 가진 데이터가 힙을 가득 채웠습니다. 동시 실행 수를 제한하거나 스레드마다 두는 데이터를 줄이세요.
   *[heap] OutOfMemoryError: “{ $executor }”의 큐에 쌓인 작업이 힙을 가득 채웠습니다. 용량이 제한된 큐였다면 대신 거부했을 것입니다.
}
finding-not-async = { $cause ->
    [not-enabled] “{ $method }” 메서드가 아무 경고 없이 호출자의 스레드에서 실행됩니다. @EnableAsync나 <task:annotation-driven/>이 없으면 @Async는 아무 효과가 없습니다.
   *[same-bean] “{ $method }” 메서드가 아무 경고 없이 호출자의 스레드에서 실행됩니다. 같은 빈 안의 호출은 스프링의 프록시를 거치지 않습니다. 다른 빈으로 옮기세요.
}
finding-fallback-executor = 스프링이 쓸 Executor를 하나로 정하지 못해서, “{ $method }” 메서드를 호출할 때마다 새 스레드가 생깁니다. 풀에 @Primary를 붙이거나, 이름을 taskExecutor로 하거나, @Async에 이름을 지정하세요.
finding-obsolete = { $returns ->
    [AsyncResult] “{ $method }” 메서드가 스프링 6부터 deprecated된 AsyncResult를 반환합니다. 대신 CompletableFuture.completedFuture(value)를 반환하세요.
   *[ListenableFuture] “{ $method }” 메서드가 스프링 7에서 제거된 ListenableFuture를 반환합니다. 대신 CompletableFuture를 반환하세요.
}
finding-startup-failed = 애플리케이션 시작에 실패했습니다. ApplicationRunner가 { $exception } 예외로 끝나서 스프링 부트가 컨텍스트를 닫았습니다.
finding-keeps-jvm-alive = main은 끝났지만 JVM이 종료되지 못합니다. “{ $executor }”의 유휴 스레드가 데몬이 아닌데, 아무도 풀을 종료하지 않습니다.
finding-no-effect = 가상 스레드를 켜면 “{ $executor }”의 다음 설정은 아무것도 제한하지 않습니다: { $keys }. 작업마다 새 가상 스레드가 생깁니다. 제한하려면 세마포어를 쓰세요.
finding-pooled-virtual-threads = “{ $executor }”에서 가상 스레드를 풀링하고 있어서, 플랫폼 스레드일 때와 똑같이 작업이 큐에서 기다립니다. 가상 스레드는 가벼우니 작업마다 만들고, 부족한 자원은 세마포어로 제한하세요.
finding-pinned = “{ $executor }”에서 대기 { $waits }건이 캐리어를 피닝해, 그동안 그 캐리어는 다른 가상 스레드를 실행하지 못했습니다. 네이티브 호출은 항상, synchronized는 JDK 23까지 피닝을 일으키고, ReentrantLock은 일으키지 않습니다.
finding-state-leak = “{ $name }”에서 다른 요청의 값을 { $reads }번 읽었습니다. { $kind ->
    [static] static 필드는 모든 스레드가 공유합니다. 요청의 데이터는 그 요청만의 변수에 두세요.
   *[other] ThreadLocal 값은 스레드에 속하는데, 이 스레드는 여러 요청을 처리합니다. 요청이 끝날 때마다 지우고, await를 사이에 두고 쓰지 마세요.
}
finding-context-lost = 요청이 값을 넣었는데도 “{ $name }”에서 빈 값을 { $reads }번 읽었습니다. { $kind ->
    [static] 그사이에 다른 요청이 지웠습니다.
    [scoped-value] ScopedValue는 스코프의 하위 작업에는 전달되지만 Executor의 작업에는 전달되지 않습니다.
   *[other] ThreadLocal 값은 작업을 따라 다른 스레드로 가지 않습니다. 데코레이터가 값을 복사하고, 끝나면 원래 값을 복원해야 합니다.
}
finding-lost-updates = { $expected }번 증가시켰는데 “{ $name }” 값은 { $value }입니다. 스레드들이 같은 값을 읽고 서로의 결과를 덮어썼습니다. 원자적 카운터는 하나도 잃지 않습니다.

wait-queued = { $thread } 스레드가 { $number }번 작업({ $task })을 기다리는데, 이 작업은 스레드가 모두 대기 중인 “{ $executor }”의 큐에 있습니다.
wait-running = { $thread } 스레드가 { $number }번 작업({ $task })을 기다리는데, 이를 실행하는 { $on } 스레드도 대기 중입니다.
wait-dropped = { $thread } 스레드가 “{ $executor }”에서 버려진 { $number }번 작업({ $task })을 기다립니다.
wait-termination = { $thread } 스레드가 close() 안에서 “{ $executor }”의 종료를 기다립니다.
wait-permit = { $thread } 스레드가 “{ $executor }”의 동시 실행 한도에 여유가 생기기를 기다립니다.
wait-nothing = { $thread } 스레드가 이제 아무도 완료해 줄 수 없는 Future를 기다립니다.
wait-stage = { $thread } 스레드가 { $on } 스레드에서 다음에 실행될 단계를 기다리는데, 그 스레드도 대기 중입니다.
wait-resource = { $thread } 스레드가 { $kind ->
    [connections] “{ $name }”의 커넥션을
    [monitor] “{ $name }” 모니터를
    [lock] “{ $name }” 락을
   *[other] “{ $name }”의 허가를
} 기다리는데, 이를 가진 { $on } 스레드도 대기 중입니다.
wait-carrier = { $thread } 스레드는 계속할 수 있지만 캐리어가 없습니다. { $on } 스레드가 하나를 피닝하고 있고, 다른 빈 캐리어도 없습니다.
wait-own-thread = { $number }번 작업({ $task })은 { $thread } 스레드에서만 계속할 수 있는데, 그 스레드가 다른 작업에서 블로킹되어 있습니다.
wait-subtask = { $thread } 스레드가 스코프에서 하위 작업을 기다리는데, 이를 실행하는 { $on } 스레드도 대기 중입니다.
finding-switch-ignored = JDK 21 전에는 spring.threads.virtual.enabled가 아무 효과가 없고, 스프링 부트도 이를 알려 주지 않습니다. 풀은 그대로 유지됩니다.
