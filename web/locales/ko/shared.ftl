shared-title = 작업이 공유하는 것
and-more = +{ $count }

resource-kind =
    .connections = 커넥션 풀
    .semaphore = Semaphore
    .bulkhead = 벌크헤드
    .monitor = synchronized
    .lock = ReentrantLock
resource-status = { $closed ->
   *[false] { $permits }개 중 { $inUse }개 사용 중
    [true] 닫힘, { $inUse }개 아직 사용 중
}
lock-status = { $inUse ->
        [0] 비어 있음
       *[other] 보유: { $thread }
    }
    .someone = 어떤 스레드
resource-waiting = { $count ->
    [0] 대기 없음
   *[other] { $count }개 대기, 최장 { $wait }
}
resource-refused = 거절 { $count }건
    .after = { $count ->
        [0] 타임아웃 { $timeout }
       *[other] { $timeout } 뒤 타임아웃 { $count }건
    }

breaker-kind = 서킷 브레이커
breaker-state =
    .closed = 닫힘
    .open = 열림
    .half-open = 반열림
breaker-window = 최근 호출 { $calls }건 중 { $failed }건이 실패하고 { $slow }건이 느렸습니다.
breaker-outlook = 최근 { $calls }건 중 { $rate }% 실패, { $threshold }%에서 열림
    .too-few = 판단에 필요한 호출 { $minimum }건 중 { $calls }건
    .trials = 시험 호출 { $minimum }건 중 { $calls }건 끝남
    .open = { $wait } 뒤 반열림
    .due = 다음 호출 때 반열림
breaker-refused = 차단 { $count }건

stream-kind = 요청량만큼 내보내는 Flux
    .buffer = onBackpressureBuffer()
    .drop = onBackpressureDrop()
    .latest = onBackpressureLatest()
    .error = onBackpressureError()
stream-one-of-many = 구독자 하나만 표시합니다. 개수는 전체 합계입니다.
stream-dropped = { $overflows ->
    [0] { $count }개 버려짐
   *[other] 넘쳐서 오류 { $overflows }건
}
stream-source = 소스: { $count }
    .every = { $every }마다 하나
    .on-demand = 요청할 때만
    .at-once = 한꺼번에
stream-store =
    .buffer = 버퍼: { $count }/{ $most }
    .prefetched = 프리페치: { $count }/{ $most }
stream-subscriber = 구독자: { $count }
    .busy = 항목 처리 중
    .waiting = 항목 대기 중
    .absent = 구독하지 않음
stream-demand = { $count ->
        [0] 요청량 없음: { $until }개를 더 처리하면 다시 요청
       *[other] 요청량: { $count }
    }
    .over = 총 { $count }개 요청

state-kind =
    .static = static 필드
    .thread-local = ThreadLocal
    .inheritable-thread-local = InheritableThreadLocal
    .mdc = MDC
    .scoped-value = ScopedValue
    .counter = count++
    .atomic-counter = incrementAndGet()
value =
    .own = #{ $request } 보유
    .left = #{ $request } 보유(남겨진 값)
    .foreign = #{ $request } 보유, 처리 중인 요청은 #{ $serving }
value-everyone = 모든 스레드
value-key = #은 값을 설정한 요청
value-none = { $kind ->
    [static] 값이 없습니다.
   *[other] 값을 가진 스레드가 없습니다. 값은 그것을 넣은 요청의 번호로 표시합니다.
}
value-others = 그 외
reads = 읽기:
    .own = 자기 값 { $count }
    .foreign = 다른 요청의 값 { $count }
    .lost = 유실 { $count }
    .empty = 빈 값 { $count }
counter-status = { $value }(기댓값 { $expected })
counter-lost = { $counting ->
    [0] 갱신 { $count }건 유실
   *[other] 지금까지 { $count }건 유실, { $counting }개는 아직 세는 중
}
counter-origin =
    .live = 실제 스레드에서 측정한 값
    .simulated = 예시 값: 측정은 실제 스레드에서
