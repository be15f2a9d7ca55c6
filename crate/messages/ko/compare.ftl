variant-tomcat = 톰캣 스레드
variant-event-loop = { $waits ->
    [blocking] 이벤트 루프(블로킹)
    [mixed] 이벤트 루프(일부 블로킹)
   *[non-blocking] 이벤트 루프(논블로킹)
}
variant-virtual = 가상 스레드
variant-jdk = JDK { $jdk }
variant-letter = 구성 { $letter }
variants-both = { $first } 및 { $second }

conclusion-cut-short = { $behind } 쪽이 시뮬레이터의 한도를 넘어서 공정한 결과를 낼 수 없습니다. 부하를 줄여 보세요.
conclusion-none-completed = 어느 구성도 요청을 완료하지 못했습니다.
conclusion-same-bottleneck = 모든 구성의 병목이 같습니다. { $cause }.
conclusion-all-keep-up = 모든 구성이 이 부하를 감당했습니다. 부하를 늘리면 차이가 드러날 수 있습니다.
conclusion-alike = 초당 약 { $throughput }건으로 성능이 비슷했습니다.
conclusion-completes-more = { $ahead } 쪽은 요청의 { $best }%를 완료했고, { $behind } 쪽은 { $worst }%에 그쳤습니다.
conclusion-serves-more = { $ahead } 쪽은 초당 { $best }건을 처리했고, { $behind } 쪽은 { $worst }건에 그쳤습니다.
conclusion-delivers-more = { $ahead } 쪽은 스트림 항목 { $best }개를 전달했고, { $behind } 쪽은 { $worst }개에 그쳤습니다.
conclusion-answers-sooner = 처리한 요청 수는 같지만 { $ahead } 쪽이 더 빨리 응답했습니다. p{ $percentile } 지연 시간이 { $best }인 반면, { $behind } 쪽은 { $worst }입니다.
conclusion-stuck = { $behind } 쪽은 결코 일어나지 않을 일을 기다리다 멈췄습니다.
conclusion-held-back = { $behind } 쪽이 뒤처진 이유: { $cause }.
conclusion-fewer-threads = 플랫폼 스레드가 { $ahead } 쪽은 { $best }개, { $behind } 쪽은 { $worst }개 필요했습니다.

held-by-processors = { $count ->
    [1] 하나뿐인 프로세서가 바빴습니다
   *[other] 프로세서 { $count }개가 모두 바빴습니다
}
held-by-connections = { $count ->
    [1] “{ $name }”의 하나뿐인 커넥션이 사용 중이었습니다
   *[other] “{ $name }”의 커넥션 { $count }개가 모두 사용 중이었습니다
}
held-by-permits = { $count ->
    [1] “{ $name }”의 하나뿐인 허가가 사용 중이었습니다
   *[other] “{ $name }”의 허가 { $count }개가 모두 사용 중이었습니다
}
held-by-lock = 요청이 “{ $name }” 락을 얻으려고 줄을 서서 기다렸습니다
held-by-threads = { $count ->
    [1] “{ $name }”의 하나뿐인 스레드가 사용 중이었습니다
   *[other] “{ $name }”의 스레드 { $count }개가 모두 사용 중이었습니다
}
held-by-connection-limit = “{ $name }”의 연결이 한도인 { $count }개에 도달했습니다
held-by-blocked-loops = 블로킹 호출이 “{ $name }”의 루프 { $count }개를 붙잡았습니다
held-by-pinned-carriers = 피닝된 가상 스레드가 캐리어 { $count }개를 붙잡았습니다
held-by-carriers = { $count ->
    [1] 하나뿐인 캐리어가 계산 중이었습니다
   *[other] 캐리어 { $count }개가 모두 계산 중이었습니다
}

fairness-same = 모든 구성에서 요청의 도착 시각과 소요 시간이 같았습니다.
fairness-same-clients = 모든 구성에서 클라이언트와 소요 시간이 같았습니다. 클라이언트는 응답을 받아야 다음 요청을 보내므로, 빠른 구성일수록 요청을 더 많이 받습니다.
fairness-other-draws = 이 구성들은 분포는 같지만 뽑힌 값이 다릅니다. 시드가 다르거나 단계의 위치가 바뀌었기 때문입니다. 작은 차이는 우연일 수 있습니다.
fairness-other-durations = 이 구성들은 부하가 서로 다릅니다. 단계의 소요 시간이나 실패 방식이 달라서, 그것만으로도 차이가 날 수 있습니다.
fairness-other-arrivals = 이 구성들은 부하가 서로 다릅니다. 요청이 도착하는 방식이 달라서, 그것만으로도 차이가 날 수 있습니다.

figure-throughput = 초당 완료 수
figure-p50 = p50 지연 시간
figure-p95 = p95 지연 시간
figure-p99 = p99 지연 시간
figure-completed = 완료
figure-rejected = 거부·버려짐
figure-failed = 실패
figure-unfinished = 미완료
figure-items = 전달된 스트림 항목
figure-platform-threads = 플랫폼 스레드
figure-virtual-threads = 가상 스레드
figure-stacks = 메모리: 스택
figure-heap = 메모리: 힙
figure-wasted = 헛수고
figure-retries = 재시도
figure-bottleneck = 병목
figure-share = { $whole } 중 { $part }
figure-no-answer = 응답 없음
figure-none = 없음
figures-latency = 거부되거나 실패하거나 끝나지 않은 요청은 완료된 어떤 요청보다도 느린 것으로 치므로, 백분위수가 “응답 없음”일 수 있습니다.
figures-memory = 스레드와 메모리는 최댓값입니다. 메모리는 측정값이 아니라 가정한 값으로, 플랫폼 스레드의 스택 예약에 { $stack }, 가상 스레드나 이벤트 루프의 요청에 { $pausedTask }, 큐에 든 작업에 { $queuedTask }입니다. 시나리오의 “memory” 섹션에서 바꿀 수 있습니다.
