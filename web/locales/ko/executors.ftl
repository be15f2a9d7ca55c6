executor-choose = 설정, 버튼, 차트를 이 Executor에 사용
executor-class =
    .pool = ThreadPoolExecutor
    .pool-spring = ThreadPoolTaskExecutor
    .fork-join = ForkJoinPool
    .fork-join-common = 공용 ForkJoinPool
    .tomcat = 톰캣
    .virtual = 가상 스레드
    .pool-virtual = 가상 스레드 풀
    .virtual-spring = 가상 스레드
    .event-loop = 이벤트 루프
    .bounded-elastic = boundedElastic()
    .thread-per-task = 작업마다 스레드 하나
    .thread-per-task-spring = SimpleAsyncTaskExecutor
rules-title = { $executor }의 규칙
rule-forked = 이 풀의 워커가 제출했나?
    .then = 예: 그 워커의 덱으로
rule-parallelism = 병렬도 { $core } 미만?
    .then = 예: 워커를 깨우거나 새로 만듦
rule-starved = 아니면 작업이 대기
    .then = sleep·I/O 중인 워커도 활성으로 침
rule-bypassed = 작업마다 새 스레드
    .then = JDK 25 전의 CompletableFuture는 워커가 하나인 공용 풀을 쓰지 않음
rule-new-thread = 작업마다 새 스레드
    .then = 한도도, 큐도, 재사용도 없음
rule-below-limit = 한도 { $max } 미만?
    .then = 예: 이 작업 전용 새 스레드
rule-throttled = 아니면 제출한 쪽이 대기
    .then = 작업 하나가 끝날 때까지
rule-new-virtual = 작업마다 새 가상 스레드
    .then = 캐리어 위에서만 실행
rule-pooled = 동시에 최대 { $max }개
    .then = 풀의 일반 규칙을 따름
rule-unmount = 대기하면 캐리어 반납
    .then = 계산 중에는 끝까지 점유
rule-pin = 단, 피닝되면 반납 불가
    .then = { $jdk ->
        [21] synchronized나 네이티브 코드에서
       *[other] { $jdk }에서는 네이티브 코드만 해당
    }
rule-deal = 루프에 차례로 배정
    .then = 작업은 자기 루프에 머묾
rule-await = await는 루프를 놓아줌
    .then = 스레드 하나로 여러 연결 처리
rule-block = 블로킹은 루프를 붙잡음
    .then = 그 루프의 연결이 모두 멈춤
rule-elastic-idle = 유휴 스레드가 있나?
    .then = 예: 가장 최근의 유휴 스레드
rule-elastic-grow = 상한 { $max } 미만?
    .then = 예: 새 스레드
rule-elastic-queue = 아니면 가장 짧은 큐로
    .then = 작업은 옮겨 가지 않음
rule-refused = 아니면 거부
    .then = 제출한 쪽에 예외 발생
no-queue = 작업마다 자기 스레드를 만듭니다.
held-title = 한도에 걸려 { $count }개 대기

tomcat-gates-title = 톰캣은 이 순서로 확인합니다
    .task = { gates-title.task }
tomcat-limits = 최소 예비 { $core }, 최대 { $max }
gate-idle = 유휴 스레드가 있나?
    .rule = 최소 { $core }개 유지
    .yes = 예: 유휴 { $idle }개
    .no = 아니요: 모두 바쁨
    .below-spare = 확인 생략: 스레드 부족
gate-tomcat-reject = 예외 발생
    .backlog = 백로그가 가득 차면
wire-idle = 예: 그 스레드로
connector = { $count }/{ $most }
    .backlog = 백로그
    .connections = 연결

ready-title = 실행 대기: { $count }
    .hint = 캐리어 필요
    .list = 캐리어를 기다리는 가상 스레드를 순서대로 나열합니다. 방향키로 선택합니다.
parked-title = 파킹: { $count }
    .hint = { $idle ->
        [0] 캐리어를 쓰지 않음
       *[other] 그 외 유휴 { $idle }개
    }
    .list = 대기하느라 파킹된 가상 스레드입니다. 방향키로 선택합니다.
carriers-title = 캐리어: { $count }
    .hint = 가상 스레드 { $count }개 담당
    .pinned = { $stalled ->
        [0] { $count }개 피닝
       *[other] 모두 피닝: { $stalled }개 실행 불가
    }
    .list = 캐리어 목록입니다. 방향키로 작업을 선택합니다.
carrier-free = 비어 있음
carrier-lent = { $thread } 실행 중
carrier-pinned =
    .monitor = 피닝: synchronized
    .native = 피닝: 네이티브 호출
not-started = 시작 전
passage =
    .mount = 마운트
    .unmount = 언마운트
    .wake = 대기 끝
dot-scale = 점 하나는 { $count }개

event-loop-title = 루프: { $count }
    .ready = 실행 대기: { $count }
    .list = 루프별로 실행 대기 작업과 논블로킹 대기 작업을 나열합니다. 방향키로 작업을 선택합니다.
bounded-elastic-title = 스레드: { $count }/{ $max }
    .ready = 큐 대기: { $count }
    .list = 스레드와 각자의 큐입니다. 방향키로 작업을 선택합니다.
awaiting-title = 논블로킹 대기: { $count }
loops-held = { $count }개 막힘
loop-stalls = 연결 { $count }개 멈춤
loop-blocked = { $count ->
    [0] 블로킹: 아무것도 처리 불가
   *[other] 블로킹: { loop-stalls }
}
loop-hogged = 계산 중: { loop-stalls }
