product-name = Poolscope
page-title = Poolscope: 자바 스레드 풀의 동작과 그 이유를 눈으로 확인하기
tagline = 자바 스레드 풀이 작업을 어떻게, 왜 그렇게 처리하는지 살펴보세요.
loading = 플레이그라운드를 불러오는 중…
show-everything = 모두 보기
show-less = 간단히 보기
templates-open = 템플릿
sizing-open = 풀 크기 찾기
import-open = 내 설정 붙여넣기
code-open = 코드로 보기
compare-open = 비교
    .hint = 스레드, 리액티브, Loom에서 같은 부하를 실행해 봅니다.

milliseconds = { $value }ms
seconds = { $value }초
minutes = { $value }분
bytes =
    .b = { $value }B
    .kb = { $value }KB
    .mb = { $value }MB
    .gb = { $value }GB
per-second = 초당 { $value }
unbounded = 무제한
unbounded-sign = ∞
copy = 복사
    .done = 복사됨
    .refused = 직접 선택해 복사하세요
no-value = –
more = 외 { $count }개
java-value = “{ $value }”
    .null = null
call =
    .method = { $method }()
    .async = @Async
    .direct = 일반 호출

transport = 재생 제어
play = 재생
pause = 일시 정지
replay = 다시 재생
reset = 초기화
undo = 되돌리기
step-back = 이전 단계
step-forward = 다음 단계
downloads-open = 이 실행 내려받기
seek = 재생 위치
speed = 속도
    .times = { $times }×
clock = 실행 방식
    .live = 실제 스레드
    .simulated = 시뮬레이션

status-empty = { $clock ->
    [live] 실제 스레드로 실행 준비 완료
   *[simulated] 시뮬레이션 준비 완료
}
status-ready = { status-empty }
status-warming = 실제 스레드 시작 중…
status-playing = { $clock ->
    [live] 실제 스레드로 실행 중
   *[simulated] 시뮬레이션 중
}
status-paused = 일시 정지됨
status-finished = { $clock ->
    [live] 실행이 끝났습니다
   *[simulated] 시뮬레이션이 끝났습니다
}
status-stuck = 멈춤: 더는 진행할 수 없습니다
status-until = 시나리오의 시간이 다 되었습니다
status-limit = 한도에 도달해 중단됨
status-seeking = 시뮬레이션하는 중…
status-recording = 실행 기록을 보는 중
status-walk = 시간 정지: { $of }단계 중 { $shown }번째

fallback-no-shared-memory = 지금은 시뮬레이션입니다. 실제 스레드에는 공유 메모리가 필요한데, 브라우저가 이 페이지에 허용하지 않습니다. 풀이 따르는 규칙은 같습니다.
fallback-too-many-threads = 지금은 시뮬레이션입니다. 이 페이지가 만들 수 있는 실제 스레드는 256개인데, 시나리오에는 그보다 많이 필요합니다. 풀이 따르는 규칙은 같습니다.
fallback-in-frame = 지금은 시뮬레이션입니다. 브라우저가 프레임 안에서는 실제 스레드를 허용하지 않습니다.
    .link = 새 탭에서 실제 스레드 사용하기
replay-of-live = 실제 스레드로 실행한 기록입니다. 여기서는 시뮬레이터가 같은 입력을 재생하므로 시간이 조금 다를 수 있습니다.
open-own-tab = 새 탭에서 열기
share-open = 공유
locked = 강사가 잠근 설정
public-address = Poolscope의 공개 주소
    .why = 학생은 이 컴퓨터에 접속할 수 없습니다. 사이트를 어디에 게시했나요?
    .wrong = 웹 주소가 아닙니다. https://example.edu/poolscope/ 형태로 입력하세요.
copy-done = 복사했습니다.
copy-yourself = 브라우저가 복사를 허용하지 않았습니다. 선택해 두었으니 직접 복사하세요.
try-again = 다시 시도
failure-load = 플레이그라운드를 불러오지 못했습니다.
    .remedy = 네트워크 연결을 확인하고 초기화를 눌러 다시 시도하세요.
failure-crash = 플레이그라운드가 예기치 않게 멈췄습니다.
    .remedy = 초기화를 누르면 시나리오는 그대로 두고 다시 시작합니다.
failure-worker-died = 실제 스레드 하나가 죽었습니다.
    .remedy = 초기화를 누르면 시나리오는 그대로 두고 다시 시작합니다.
who-waits = 누가 누구를 기다리는가

settings-title = 풀 설정
tab-pool = 풀
tab-more = 고급
tab-build = 구성
tab-scenario = 시나리오
tab-java = Java
no-executor = 이 시나리오에는 Executor가 없습니다.
unreadable = “{ $text }” 값을 읽을 수 없어 바꾸지 않았습니다.
    .count = 8처럼 0 이상의 정수를 입력하세요.
    .duration = 500ms, 2초, 1분처럼 시간을 입력하세요.
    .number = 5나 0.5처럼 0 이상의 수를 입력하세요.
exact-value = { $field }, 정확한 값
setting-core = 코어 크기
    .hint = 큐에 넣기 전에 먼저 만드는 스레드 수입니다.
setting-max = 최대 크기
    .hint = 큐가 가득 차야 쓰이는 스레드 수 상한입니다.
setting-queue = 큐 용량
    .hint = 스레드를 기다릴 수 있는 작업 수입니다.
setting-keep-alive = keep-alive
setting-rejection = 가득 차면
    .abort = AbortPolicy
    .caller-runs = CallerRunsPolicy
    .discard = DiscardPolicy
    .discard-oldest = DiscardOldestPolicy
    .custom = 커스텀 핸들러
setting-preset = 프리셋
    .none = 없음
    .fixed = newFixedThreadPool
    .single = newSingleThreadExecutor
    .cached = newCachedThreadPool
    .scheduled = newScheduledThreadPool
setting-core-timeout = 코어 스레드도 타임아웃
setting-prestart = 코어 스레드 미리 시작
setting-queue-type = 큐
    .linked = LinkedBlockingQueue
    .array = ArrayBlockingQueue
setting-fair = 공정 모드 SynchronousQueue
setting-wake-delay = 스레드를 깨우는 시간
setting-start-cost = 스레드를 만드는 시간
setting-thread-name = 스레드 이름
setting-first-number = 첫 스레드 번호
effect-at-rest = 지금 바꾸면 Executor를 수정하고, 제출했던 작업을 다시 실행합니다.
effect-under-way =
    .simple = 코어와 최대는 실행 중인 풀에 JDK의 setter를 호출합니다. 용량을 바꾸면 다시 실행합니다.
    .pool = 지금은 실행 중인 풀에 JDK의 setter를 호출합니다. 용량을 바꿀 때만 다시 실행합니다.
    .more = 타임아웃과 미리 시작은 실행 중인 풀에 JDK 메서드를 호출합니다. 나머지는 다시 실행합니다.

work-title = 작업 제출
submit-burst = 한꺼번에 ×{ "\u00A0" }{ $count }
    .hint = { $kind ->
        [awaiting] 논블로킹
       *[blocking] 블로킹
    } 작업 { $count }개를 동시에
submit-blocking = 블로킹 작업
    .hint = DB 쿼리처럼 { $length } 대기
submit-awaiting = 논블로킹 작업
    .hint = 블로킹 없이 { $length } 대기
submit-cpu = CPU 작업
    .hint = 약 { $length } 동안 계산
submit-failing = 실패하는 작업
work-steady = 1분간 지속 부하
steady-off = 끔
work-kind = 보낼 작업 종류
    .blocking = 블로킹 작업
    .awaiting = 논블로킹 작업
    .cpu = CPU 작업
    .failing = 실패하는 작업
work-burst-size = 한꺼번에 보낼 개수
work-length = 작업 시간
work-random = 작업 시간과 도착을 무작위로
work-api = 제출 방법
    .submit = submit()
    .execute = execute()
    .supplyAsync = supplyAsync()
work-timeout =
    .submit = get() 타임아웃
    .supplyAsync = orTimeout() 타임아웃
    .execute = 타임아웃(Future 필요)
no-timeout = 없음
shutdown = shutdown()
shutdown-now = shutdownNow()

stage-title = 동작 중인 풀
executor-picker = 화면에 표시할 Executor
executor-named = “{ $name }” 풀
executors-all = Executor { $count }개 모두
executor-label = Executor “{ $name }”
state-shutdown = 종료 중
state-stop = 중단 중
state-terminated = 종료됨
getter =
    .poolSize = getPoolSize()
    .activeCount = getActiveCount()
    .queueSize = getQueue().size()
    .completedTaskCount = getCompletedTaskCount()
caller-title = 호출자
    .hint = 내 코드
caller-runs = 호출자가 직접 실행:
    .short = 호출자 실행

gates-title = 풀은 이 순서로 확인합니다
    .task = { $task }번 작업의 확인 결과
gate-core = 스레드가 코어 미만?
    .rule = 코어는 { $limit }
    .yes = 예: { $threads }개, 코어 { $core }
    .no = 아니요: { $threads }개, 코어 { $core }
gate-queue = 큐에 자리가 있나?
    .rule = { $limit ->
        [0] 직접 전달만 가능
        [unbounded] 항상: 무제한
       *[other] 용량은 { $limit }
    }
    .yes = 예: { $queued }/{ $capacity } 사용
    .no = 아니요: { $queued }/{ $capacity } 사용
    .idle = 예: 유휴 스레드 있음
    .nobody = 아니요: 유휴 스레드 없음
gate-max = 스레드가 최대 미만?
    .rule = { $limit ->
        [unbounded] 항상: 무제한
       *[other] 최대는 { $limit }
    }
    .yes = 예: { $threads }개, 최대 { $max }
    .no = 아니요: { $threads }개, 최대 { $max }
gate-reject = 거부
gate-shut-down = 닫힘: 종료됨
gate-no-memory = 예, 하지만 메모리 부족
wire-core = 예: 새 스레드
wire-no = 아니요
wire-queue = 예
wire-max = 예: 새 스레드, 큐를 앞지름

queue-title = { $capacity ->
    [0] 큐 없음
    [unbounded] 큐: { $length }, 무제한
   *[other] 큐: { $length }/{ $capacity }
}
    .fork-join = 큐 대기: { $length }
queue-oldest = 최장 대기 { $wait }
queue-hand-off = SynchronousQueue는 유휴 스레드에 작업을 건네주기만 합니다.
queue-list = 큐에 든 작업을 나갈 순서대로 나열합니다. 방향키로 선택합니다.
threads-title = 스레드: { $count }
threads-limits = 코어 { $core }, 최대 { $max }
    .fork-join = { $spares ->
        [0] 병렬도 { $core }
       *[other] 병렬도 { $core } + 예비 { $spares }
    }
    .per-task = { $max ->
        [unbounded] 작업마다 하나
       *[other] 최대 { $max }개
    }
carrier-name = 캐리어 { $number }
threads-list = 풀의 스레드입니다. 방향키로 작업을 선택합니다.
thread-vacancy = 스레드 빈자리
    .rest = { $rest }개 더 가능
    .any = 얼마든지 추가 가능
activity =
    .starting = 시작 중
    .blocking = 블로킹
    .computing = 계산 중
    .joining = 대기 중
    .pinned = 피닝
    .ready = 실행 대기
    .awaiting = 논블로킹 대기
    .idle = 유휴
    .expiring = 유휴, 종료 가능
    .wasted = 헛수고
thread-label = { $thread } 스레드: { $doing }.
    .busy = { $thread } 스레드: { $doing }. { $task }
task-label = { $kind ->
    [cpu] CPU 작업 { $task }.
    [awaiting] 논블로킹 작업 { $task }.
    [failing] 실패하는 작업 { $task }.
   *[blocking] 블로킹 작업 { $task }.
}{ $wasted ->
    [true] { " " }호출자가 포기했습니다.
   *[false] { "" }
}
rejected-count = 거부 { $count }건
rejected-fate = { $policy ->
   *[abort] 호출자에게 예외 발생
    [custom] 핸들러가 예외를 던짐
    [discard] 조용히 버려짐
    [caller-runs] { $open ->
       *[true] 호출자가 실행
        [false] 조용히 버려짐
    }
    [discard-oldest] { $open ->
       *[true] 가장 오래된 작업을 버림
        [false] 조용히 버려짐
    }
}
total =
    .completed = 완료
    .rejected = 거부
    .failed = 실패
    .timedOut = 타임아웃
    .dropped = 버려짐
    .skipped = 건너뜀
    .wasted = 헛수고

invite-empty = ‘한꺼번에’를 눌러 이 풀에 작업 여러 개를 동시에 보내 보세요.
    .why = 각 작업이 위의 네 단계를 거치는 모습을 따라가 보세요. 어디로, 왜 가는지 여기에 표시됩니다.
invite-ready = 재생을 눌러 이 시나리오를 실행하세요.
    .why = 풀이 단계마다 무엇을, 왜 하는지 여기에 표시됩니다.
invite-waiting = 아직 아무 일도 일어나지 않았습니다.
    .why = 풀이 단계마다 무엇을, 왜 하는지 여기에 표시됩니다.

line-core-thread = { $task }번 작업으로 새 스레드({ $thread })가 생깁니다.
    .why = { $threads ->
        [0] 풀에 스레드가 없었습니다. 코어 크기({ $core })보다 적을 때는 작업마다 새 스레드를 만듭니다.
       *[other] 풀에 스레드가 { $threads }개 있었습니다. 코어 크기({ $core })보다 적을 때는 작업마다 새 스레드를 만듭니다.
    }
line-core-thread-despite-idle = 유휴 스레드가 { $idle }개 있는데도 { $task }번 작업으로 새 스레드({ $thread })가 생깁니다.
    .why = 코어 크기보다 적을 때({ $threads } < { $core }) 풀은 유휴 스레드를 찾지 않습니다.
line-handed-off = { $task }번 작업이 유휴 상태인 { $thread } 스레드로 갑니다.
    .why = 풀이 코어 크기에 도달해서 작업이 큐로 갔고, 그 스레드가 큐에서 일을 기다리고 있었습니다.
line-handed-off-directly = { $task }번 작업이 유휴 상태인 { $thread } 스레드에 바로 전달됩니다.
    .why = 이 큐는 아무것도 담아 두지 않습니다. 이미 기다리는 스레드가 있을 때만 작업을 받습니다.
line-queued = { $task }번 작업이 큐에서 기다립니다.
    .why = 풀이 코어 크기({ $core })에 도달했습니다. 더 커질 수는 있지만, 큐가 가득 차야만 커집니다.
line-queued-unbounded = { $task }번 작업이 큐에서 기다립니다.
    .why = 풀이 코어 크기({ $core })에 도달했습니다. 큐가 가득 차야만 커지는데, 이 큐는 가득 차는 일이 없습니다.
line-queued-at-max = { $task }번 작업이 큐에서 기다립니다.
    .why = 모든 스레드가 바쁘고, 큐에는 자리가 있습니다.
line-queued-no-threads = { $task }번 작업이 스레드가 없는 풀의 큐에 들어갑니다.
    .why = 코어 크기가 0이면 첫 작업부터 큐에 들어갑니다.
line-queued-until-awake = 유휴 스레드가 있는데도 { $task }번 작업이 큐에서 기다립니다.
    .why = 유휴 스레드에는 큐를 거쳐야만 작업이 전달되고, 스레드가 깨어나는 데 시간이 조금 걸립니다.
line-queued-retry = { $task }번 작업이 큐에 새로 난 자리에 들어갑니다.
    .why = DiscardOldestPolicy가 가장 오래된 작업을 버린 뒤 이 작업을 다시 제출했습니다.
line-extra-thread = { $task }번 작업이 추가 스레드({ $thread })를 받아 큐의 작업 { $queued }개를 앞지릅니다.
    .why = 큐가 가득 찼고 풀은 아직 최대 크기보다 작습니다. 새 스레드는 자신을 만들게 한 작업부터 실행합니다.
line-extra-thread-no-queue = { $task }번 작업으로 추가 스레드({ $thread })가 생깁니다.
    .why = 유휴 스레드가 없고, 이 큐는 아무것도 담지 못하며, 풀은 아직 최대 크기보다 작습니다.

line-aborted = { $refusal ->
   *[caller] { $task }번 작업이 거부되어 호출자가 예외를 받습니다.
    [spring] { $task }번 작업이 거부되어 호출자가 스프링의 TaskRejectedException을 받습니다.
    [stage] { $task }번 작업이 거부되어 그 단계가 실패합니다. 예외는 누구에게도 던져지지 않습니다.
}
line-rejected = { $policy ->
       *[abort] { line-aborted }
        [custom] { $task }번 작업이 거부되어 커스텀 핸들러가 호출자에게 예외를 던집니다.
        [caller-runs] { $task }번 작업이 거부되어 호출자({ $thread })가 직접 실행해야 하고, 그동안 아무것도 제출하지 못합니다.
        [discard] { $task }번 작업이 거부되지만 DiscardPolicy는 아무에게도 알리지 않습니다.
        [discard-oldest] { $task }번 작업이 거부되어 DiscardOldestPolicy가 자리를 만들어 줍니다.
    }
    .why = 큐가 가득 찼고({ $queued }/{ $capacity }) 풀도 최대 크기({ $max })에 도달했습니다.
line-rejected-no-queue = { line-rejected }
    .why = 유휴 스레드가 없고, 이 큐는 아무것도 담지 못하며, 풀은 최대 크기({ $max })에 도달했습니다.
line-rejected-despite-idle = { line-rejected }
    .why = 풀이 최대 크기({ $max })에 도달했고, 유휴 스레드가 아직 깨어나지 않아 큐도 여전히 가득 차 있습니다.
line-overflow = { $task }번 작업이 거듭 거부되다가 호출자의 스택이 넘칩니다.
    .why = DiscardOldestPolicy는 큐에서 가장 오래된 작업을 버리고 재시도하는데, 이 큐에는 버릴 작업이 담기지 않습니다.
line-rejected-shut-down = { $policy ->
        [abort] { line-aborted }
        [custom] { $task }번 작업이 거부되어 커스텀 핸들러가 호출자에게 예외를 던집니다.
       *[other] { $task }번 작업이 거부되어 조용히 버려집니다.
    }
    .why = { $policy ->
        [caller-runs] 풀이 종료된 뒤에는 CallerRunsPolicy도 작업을 실행하지 않습니다.
        [discard-oldest] 풀이 종료된 뒤에는 DiscardOldestPolicy가 가장 오래된 작업이 아니라 새 작업을 버립니다.
       *[other] 풀이 종료되어, 자리가 있어도 새 작업을 받지 않습니다.
    }

line-dequeued = { $thread } 스레드가 큐에서 { $task }번 작업을 꺼냅니다.
    .why = 스레드가 비었고, 이 작업이 가장 오래({ $waited }) 기다렸습니다.
line-started = { $task }번 작업이 { $thread } 스레드에서 시작됩니다.
    .why = 기다릴 필요가 없었습니다.
line-started-late = { $task }번 작업이 { $thread } 스레드에서 시작됩니다.
    .why = { $waited } 전에 제출된 작업입니다.
line-started-by-caller = { $task }번 작업이 호출자인 { $thread } 스레드에서 시작됩니다.
    .why = CallerRunsPolicy는 작업을 제출한 바로 그 호출 안에서, 큐의 작업보다 먼저 실행합니다.
line-completed-by-caller = { $task }번 작업이 호출자인 { $thread } 스레드에서 완료됩니다.
    .why = 호출자는 { $latency } 동안 묶여 있다가 이제야 다음으로 넘어갑니다. 풀은 이 작업을 집계하지 않습니다.
line-completed = { $task }번 작업이 { $thread } 스레드에서 완료됩니다.
    .why = 제출부터 끝까지 { $latency } 걸렸습니다.
line-completed-wasted = { $task }번 작업이 { $thread } 스레드에서 완료되지만, 호출자는 이미 포기했습니다.
    .why = 그 뒤로도 { $wasted } 동안 스레드를 붙잡았고, 결과는 너무 늦게 나왔습니다.
line-completed-with-value = { $task }번 작업이 { $thread } 스레드에서 { $result } 값을 반환합니다.
    .why = { line-completed.why }
line-caller-failed = { $thread } 스레드가 { $exception } 예외로 끝납니다.
    .why = 아무도 예외를 잡지 않아서 그 뒤의 단계는 실행되지 않습니다.
line-failed = { $task }번 작업이 { $thread } 스레드에서 { $exception } 예외를 던집니다.
    .why = 예외는 Future에 담기고 스레드는 살아남습니다. 아무것도 출력되지 않으며, get() 등을 호출해야 드러납니다.
line-failed-completable = { line-failed }
    .why = Future가 예외를 CompletionException으로 감싸 담고 뒤 단계로 넘깁니다. 아무것도 출력되지 않습니다.
line-failed-void-async = { line-failed }
    .why = @Async 메서드의 반환 타입이 void라서 호출자는 알 길이 없습니다. 스프링이 예외를 로그에 남기고, 스레드는 살아남습니다.
line-failed-uncaught = { $task }번 작업이 { $thread } 스레드에서 { $exception } 예외를 던집니다.
    .why = execute()로 제출되어 예외를 담을 Future가 없으므로, 예외가 스레드까지 전파됩니다.
line-failed-in-caller = { $task }번 작업이 호출자인 { $thread } 스레드에서 { $exception } 예외를 던집니다.
    .why = 호출자가 execute() 안에서 실행했으므로, 바로 그 호출에서 예외가 나옵니다.
line-failed-wasted = { $task }번 작업이 { $thread } 스레드에서 { $exception } 예외를 던지지만, 호출자는 이미 포기했습니다.
    .why = 그 뒤로도 { $wasted } 동안 스레드를 붙잡았습니다.
line-interrupted = { $task }번 작업이 { $thread } 스레드에서 인터럽트되어 일찍 끝납니다.
    .why = 인터럽트는 InterruptedException으로 대기를 즉시 끝냅니다.
line-caught = { $task }번 작업이 { $exception } 예외를 잡습니다.
    .why = try 블록의 나머지는 건너뛰고 catch 블록에서 계속합니다.
line-caught-by-thread = { $thread } 스레드가 { $exception } 예외를 잡습니다.
    .why = 스레드는 try 블록의 나머지를 건너뛰고 catch 블록에서 계속합니다.
line-skipped = { $thread } 스레드가 { $task }번 작업을 건너뜁니다.
    .why = 시작하기 전에 Future가 취소되었거나 타임아웃되어, 작업의 코드는 실행되지 않습니다.
line-purged = purge()가 큐에서 { $task }번 작업을 제거합니다.
    .why = 취소된 뒤에도 자리를 차지하고 있었습니다.
line-dropped-discarded = { $task }번 작업이 버려져 영영 실행되지 않습니다.
    .why = 풀이 거부했고, 이 정책은 예외를 던지지 않습니다. Future가 있다면 영원히 완료되지 않습니다.
line-dropped-evicted = { $task }번 작업이 큐에서 버려져 영영 실행되지 않습니다.
    .why = 가장 오래된 작업이라 DiscardOldestPolicy가 그 자리를 내주었습니다. Future가 있다면 영원히 완료되지 않습니다.
line-dropped-returned = shutdownNow()가 큐에서 { $task }번 작업을 빼냅니다.
    .why = 이 작업은 실행되지 않습니다. Future가 있다면 완료되지도 취소되지도 않습니다.
line-dropped-cancelled = { line-dropped-returned }
    .why = 이 작업은 실행되지 않습니다. 포크-조인 풀이나 닫히는 컨텍스트는 submit()이 반환한 Future를 취소합니다. 그 밖의 Future는 미완료로 남습니다.

line-get-timed-out = { $thread } 스레드가 { $timeout } 만에 { $task }번 작업을 포기합니다.
    .why = { $progress ->
        [queued] get()의 타임아웃은 대기만 끝냅니다. 작업은 큐에 남아 있고, 여전히 실행될 수 있습니다.
       *[running] get()의 타임아웃은 대기만 끝냅니다. 작업은 스레드를 붙잡은 채 계속 실행됩니다.
        [dropped] 작업이 버려졌으므로, 타임아웃이 없었다면 이 대기는 끝나지 않았을 것입니다.
    }
line-get-timed-out-stage = { $thread } 스레드가 { $timeout } 만에 단계 기다리기를 포기합니다.
    .why = get()의 타임아웃은 대기만 끝냅니다. Future를 실패시키지도, 작업을 멈추지도 않습니다.
line-future-timed-out = orTimeout()이 { $task }번 작업의 Future를 실패시킵니다.
    .why = { $progress ->
        [queued] 큐에서 보낸 시간도 포함됩니다. 작업은 스레드가 꺼내서 건너뛸 때까지 자리를 차지합니다.
       *[running] 작업은 멈추지 않습니다. 끝까지 스레드를 붙잡고, 결과는 버려집니다.
        [dropped] 작업이 버려졌으므로, 타임아웃이 없었다면 Future는 완료되지 않았을 것입니다.
    }
line-future-timed-out-stage = orTimeout()이 단계를 TimeoutException으로 실패시킵니다.
    .why = 타임아웃은 앞쪽 Future로 거슬러 올라가지 않습니다. 큐에 있든 실행 중이든 어떤 작업도 멈추지 않습니다.
line-fell-back = completeOnTimeout()이 { $task }번 작업의 Future를 { $result } 값으로 완료합니다.
    .why = { line-future-timed-out.why }
line-fell-back-stage = completeOnTimeout()이 단계를 { $result } 값으로 완료합니다.
    .why = { line-future-timed-out-stage.why }
line-cancelled-stage = cancel()이 단계를 취소합니다.
    .why = 예외는 뒤 단계에 전해질 뿐 앞으로 거슬러 올라가지 않습니다. 큐에 있든 실행 중이든 어떤 작업도 멈추지 않습니다.
line-cancelled-queued = { $task }번 작업이 큐에서 기다리다가 취소됩니다.
    .why = 이 작업은 실행되지 않습니다. cancel()만 호출하면 스레드가 꺼내서 건너뛸 때까지 자리를 차지합니다.
line-cancelled-dropped = { $task }번 작업의 Future가 취소됩니다.
    .why = 이미 버려진 작업입니다. 이제 누구도 이 작업을 끝없이 기다리지 않아도 됩니다.
line-cancelled-running = cancel(false)가 { $task }번 작업의 Future를 취소하지만, 작업은 계속 실행됩니다.
    .why = 인터럽트하지 않으므로 끝까지 스레드를 붙잡습니다.
line-cancelled-interrupt = cancel(true)가 { $task }번 작업의 Future를 취소하고 그 스레드를 인터럽트합니다.
    .why = 인터럽트는 대기를 즉시 끝냅니다. 하지만 인터럽트를 확인하지 않는 계산은 멈추지 못합니다.
line-cancelled-no-interrupt = cancel(true)가 { $task }번 작업의 Future를 취소하지만, 작업은 계속 실행됩니다.
    .why = CompletableFuture는 cancel()에 무엇을 넘기든 인터럽트하지 않습니다.

line-thread-started-task = { $thread } 스레드가 시작됩니다.
    .why = 새 작업에 스레드가 필요했습니다.
line-thread-started-empty-pool = 큐를 처리하려고 { $thread } 스레드가 시작됩니다.
    .why = 스레드가 없는 풀의 큐에 작업이 들어와서, 그냥 두면 영영 실행되지 않기 때문입니다.
line-thread-started-prestart = { $thread } 스레드가 맡은 작업 없이 시작됩니다.
    .why = 미리 시작을 쓰면 작업이 오기를 기다리지 않고 코어 스레드를 만듭니다.
line-thread-started-core-raised = 큐를 처리하려고 { $thread } 스레드가 시작됩니다.
    .why = 작업이 기다리는 동안 코어 크기가 늘었습니다.
line-thread-started-replacement = { $thread } 스레드가 죽은 스레드를 대신합니다.
    .why = 풀은 빈자리를 즉시 채우며, 스레드 번호는 재사용하지 않습니다.
line-thread-exited-keep-alive = { $thread } 스레드가 종료되어 { $threads }개가 남습니다.
    .why = 풀이 코어 크기({ $core })보다 큰 상태에서 keep-alive 시간({ $keepAlive }) 동안 일이 없었습니다. 코어는 개수일 뿐이라 어느 스레드든 종료될 수 있습니다.
line-thread-exited-core-timeout = { $thread } 스레드가 종료되어 { $threads }개가 남습니다.
    .why = keep-alive 시간({ $keepAlive }) 동안 일이 없었고, 이 풀은 코어 스레드에도 타임아웃을 적용합니다.
line-thread-exited-above-max = { $thread } 스레드가 종료되어 { $threads }개가 남습니다.
    .why = 풀의 스레드가 새 최대 크기보다 많았습니다.
line-thread-exited-shutdown = { $thread } 스레드가 종료되어 { $threads }개가 남습니다.
    .why = 풀이 종료되었고, 더 맡길 일이 없습니다.
line-thread-exited-uncaught = { $thread } 스레드가 죽습니다.
    .why = execute()로 제출된 작업이 예외를 던졌는데 아무도 잡지 않았습니다.

line-core-set = setCorePoolSize()가 코어 크기를 { $value }개로 바꿉니다.
    .why = 전보다 커졌더라도, 새 스레드는 큐에 있는 작업만큼만 지금 시작됩니다.
line-core-below-size = setCorePoolSize()가 코어 크기를 { $value }개로 바꿉니다.
    .why = 풀의 스레드가 그보다 많지만, 각 스레드는 keep-alive 시간 내내 일이 없어야 종료됩니다.
line-max-set = setMaximumPoolSize()가 최대 크기를 { $value }개로 바꿉니다.
    .why = 큐에 작업이 아무리 많아도 이것만으로는 스레드가 생기지 않습니다. 최대 크기는 새 작업이 왔는데 큐가 가득 찼을 때만 의미가 있습니다.
line-max-below-size = setMaximumPoolSize()가 최대 크기를 { $value }개로 바꿉니다.
    .why = 풀에 스레드가 { $threads }개 있습니다. 초과한 스레드는 일이 끝나는 대로 종료되며, 작업은 인터럽트되지 않습니다.
line-keep-alive-set = setKeepAliveTime()이 keep-alive를 { $value } 값으로 바꿉니다.
    .why = 짧아졌다면 유휴 스레드가 대기를 새로 시작합니다. 길어졌다면 다음 대기부터 적용됩니다.
line-core-timeout-set = allowCoreThreadTimeOut({ $value })가 호출됩니다.
    .why = { $value ->
       *[true] 이제 keep-alive 시간 동안 일이 없는 스레드는 모두 종료되므로, 풀이 0개까지 줄 수 있습니다.
        [false] 이제 유휴 스레드는 풀이 코어 크기보다 클 때만 종료됩니다.
    }
line-policy-set = setRejectedExecutionHandler()가 정책을 바꿉니다.
    .why = { $value ->
       *[abort] 이제부터 거부된 작업의 호출자는 RejectedExecutionException을 받습니다.
        [caller-runs] 이제부터 거부된 작업은 호출자가 직접 실행합니다.
        [discard] 이제부터 거부된 작업은 조용히 버려집니다.
        [discard-oldest] 이제부터 큐에서 가장 오래된 작업을 버려 거부된 작업의 자리를 만듭니다.
        [custom] 이제부터 직접 만든 핸들러가 호출자에게 IllegalArgumentException을 던집니다.
    }
line-change-refused = setter가 IllegalArgumentException을 던지고, 아무것도 바뀌지 않습니다.
    .why = { $rule ->
        [core-negative] 코어 크기는 0보다 작을 수 없습니다.
        [max-not-positive] 최대 크기는 1 이상이어야 합니다.
        [max-below-core] 최대 크기({ $value })가 코어 크기({ $core })보다 작아집니다. 코어 크기를 먼저 줄이세요.
       *[core-above-max] 코어 크기({ $value })가 최대 크기({ $max })보다 커집니다. 최대 크기를 먼저 늘리세요.
        [keep-alive-negative] keep-alive는 0보다 작을 수 없습니다.
        [core-timeout-needs-keep-alive] 코어 스레드에 타임아웃을 적용하려면 keep-alive가 0보다 커야 합니다.
        [array-needs-capacity] 배열 큐의 용량은 1 이상이어야 합니다.
    }

line-shutdown = shutdown()으로 “{ $executor }” 풀이 새 작업을 받지 않게 됩니다.
    .why = 이미 받은 작업(실행 중 { $active }개, 큐에 { $queued }개)은 끝까지 실행합니다.
line-shutdown-now = shutdownNow()가 “{ $executor }” 풀을 중단합니다.
    .why = 실행 중인 작업({ $active }개)은 인터럽트하고 큐의 작업({ $queued }개)은 제거합니다. 계산만 하는 작업은 알아채지 못하고 계속 실행됩니다.
line-terminated = “{ $executor }” 풀이 완전히 종료되었습니다.
    .why = 종료 요청을 받았고 남은 스레드도 없습니다. 풀은 다시 시작할 수 없습니다.
line-await-expired = awaitTermination()이 { $timeout } 뒤에 { $thread } 스레드에 false를 반환합니다.
    .why = { $shutDown ->
       *[true] 풀에 아직 일이 남았습니다. 이 호출은 기다리기만 할 뿐 아무것도 멈추지 않습니다.
        [false] 아무도 풀을 종료하지 않았고, 이 호출은 기다리기만 합니다.
    }

history-title = 실행 기록
history-hint = 작업을 클릭하면 이력이 나옵니다.
console-open = 콘솔 ({ $count })
java-prints = 자바의 메시지
history-empty = 각 단계가 이유와 함께 여기에 기록됩니다.
story-open = 작업 { $task } 이력 보기
story-title = { $task }번 작업
story-origin = “{ $name }”, 제출 방법: { $call }
    .unnamed = 제출 방법: { $call }
story-previous = 이전 작업
story-next = 다음 작업
story-close = 이력 닫기
story-abridged = 중간 단계는 생략했습니다.
story-not-yet = 이 시점에는 해당 작업이 없습니다.
story-wasted = { $state ->
    [running] 헛수고: 호출자가 포기했는데도 스레드를 붙잡고 있습니다.
    [queued] 호출자가 포기했는데도 큐의 자리를 차지하고 있습니다.
   *[other] 작업이 끝나기 전에 호출자가 포기했습니다.
}
future-state = Future
    .none = 없음
    .pending = 미완료
    .completed = 완료
    .failed = 실패
    .cancelled = 취소됨
    .timed-out = 타임아웃
task-state = 작업
    .queued = 큐 대기
    .running = 실행 중
    .completed = 완료
    .failed = 실패
    .rejected = 거부됨
    .dropped = 버려짐
    .skipped = 건너뜀
    .unfinished = 미완료
cancel = cancel({ $interrupt })

timeline-title = { $count ->
    [0] 타임라인
   *[other] 스레드 { $count }개의 타임라인
}
timeline-label = 스레드 { $count }개의 타임라인입니다. 같은 내용을 실행 기록에서 글로 볼 수 있습니다.
timeline-empty = 스레드마다 한 줄씩, 언제 무엇을 했는지 여기에 표시됩니다.
timeline-key =
    .starting = 시작 중
    .queued = 큐 대기
    .blocking = 블로킹
    .computing = 계산 중
    .joining = 대기 중
    .pinned = 피닝
    .blocked = 루프 블로킹
    .ready = 실행 대기
    .awaiting = 논블로킹 대기
    .idle = 유휴
    .wasted = 헛수고
zoom-in = 확대
zoom-out = 축소
zoom-fit = 자동

chart-pool = 시간에 따른 스레드와 큐
chart-threads = 스레드
chart-queue = 큐 길이
chart-outcomes = 초당 처리 결과
chart-latency = 지연 시간(제출부터 끝까지)
chart-ready = 실행 대기
chart-requests = 초당 요청 수
chart-request-latency = 완료된 요청의 지연 시간
chart-upset = 음영: 속도 저하 또는 부하 급증
chart-at = { $time } 시점
chart-cursor = { $chart }: 시간 커서
chart-reading = { $time } 시점: { $values }
table-open = { $chart }: 표로 보기
chart-table = 각 행의 값은 다음 행까지 유지됩니다.
    .time = 시각
    .upset = { $from }부터 { $to }까지 속도 저하나 부하 급증이 있습니다.
timeline-table = 지금 보이는 범위입니다. 스레드 { $all }개 중 { $first }~{ $last }번째, { $from }부터 { $to }까지. 나머지는 타임라인을 스크롤하거나 축소해서 보세요.
    .thread = 스레드
    .from = 시작
    .to = 끝
    .doing = 상태
    .task = 작업
trace =
    .threads = 스레드
    .core = 코어
    .max = 최대
    .queued = 큐 대기
    .submitted = 제출
    .retried = 재시도
    .completed = 완료
    .timedOut = 타임아웃
    .failed = 실패
    .rejected = 거부
    .p50 = p50
    .p95 = p95
    .p99 = p99

editor-label = 시나리오(YAML 또는 JSON)
editor-accepted = 지금 화면의 시나리오입니다. 입력하는 대로 반영됩니다.
editor-checking = 확인 중…
editor-kept = 화면에는 마지막 정상 시나리오가 유지됩니다.
editor-go-to = { $line }행으로 이동
editor-restore = 마지막 정상 내용으로 복원
editor-unavailable = 편집기를 불러오지 못했습니다. 네트워크 연결을 확인하고 이 탭을 다시 여세요.

menu-open = 더 보기
lecture-open = 강의 모드
    .hint = 프로젝터용 전체 화면
course-open = 레슨
course-invitation = 처음이라면 첫 레슨부터 시작하세요
language = 언어
