advice-unbounded-queue = “{ $executor }”의 큐에 제한이 없습니다. 스레드 { $threads }개가 처리하는 속도보다 작업이 빨리 들어와도 거부되지 않으므로, 메모리가 바닥날 때까지 대기 시간이 점점 길어집니다.
advice-queue-outlasts-timeout = 스레드 { $threads }개로 작업당 { $task }씩 걸리면, 작업이 “{ $executor }”의 큐에서 호출자의 타임아웃({ $timeout })보다 오래 기다릴 수 있습니다. 그러면 풀은 아무도 기다리지 않는 응답을 만들게 됩니다.
advice-discards-awaited = “{ $executor }” 풀이 가득 차면 { $policy ->
    [discard] DiscardPolicy는
   *[discard-oldest] DiscardOldestPolicy는
} 작업을 버리고 아무에게도 알리지 않습니다. Future가 완료되지 않으므로 호출자는 { $forEver ->
    [true] 영원히
   *[false] { $timeout } 내내 헛되이
} 기다립니다.
advice-blocks-common-pool = “{ $task }” 작업이 공용 풀에서 블로킹하는데, 이 풀의 워커 { $threads }개는 JVM 전체가 함께 씁니다. 블로킹된 워커는 보충되지 않아서 다른 Future와 병렬 스트림이 기다려야 합니다.
advice-blocks-event-loop = “{ $task }” 작업이 “{ $executor }” 이벤트 루프에서 블로킹하는데, 이 루프는 스레드 { $threads }개만으로 모든 작업을 처리합니다. 그동안 그 스레드의 다른 작업은 모두 멈춥니다.
advice-more-threads-than-connections = “{ $executor }”의 스레드는 { $threads ->
    [2147483647] 무제한으로
   *[other] { $threads }개까지
} 늘 수 있지만, “{ $resource }”의 커넥션은 { $connections }개뿐이라 스레드 { $fit }개면 충분합니다. 나머지는 처리량을 늘리지 못하고, 커넥션을 기다리다 타임아웃되면 실패합니다.
