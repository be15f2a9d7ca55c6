no-sizes = 이 Executor는 작업마다 스레드를 만들므로 설정할 크기가 없습니다.
setting-parallelism = 병렬도
    .hint = 활성 상태로 유지하려는 워커 수입니다.
setting-concurrency-limit = 동시 실행 한도
    .hint = 동시에 실행할 수 있는 작업 수입니다.
setting-min-spare = 최소 예비 스레드
    .hint = 미리 시작하고, 일이 없어도 유지합니다.
setting-max-threads = 최대 스레드
    .hint = 톰캣은 여기까지 커진 뒤에 큐에 넣습니다.
setting-max-connections = 최대 연결 수
setting-accept-count = 백로그(acceptCount)
setting-loops = 이벤트 루프
    .hint = 루프마다 스레드 하나로 여러 연결을 맡습니다.
setting-thread-cap = 스레드 상한
    .hint = 이를 넘는 작업은 큐에서 기다립니다.
setting-own-queue = 스레드별 큐
    .hint = 스레드 하나를 기다릴 수 있는 작업 수입니다.
setting-carriers = 캐리어
    .hint = 가상 스레드를 실행하는 실제 스레드입니다.
setting-virtual-threads = spring.threads.virtual.enabled
setting-cpus = 프로세서
setting-context-switch = 컨텍스트 스위칭 비용
    .hint = 실제 스레드에는 이 기기의 프로세서와 비용이 적용됩니다.
setting-jdk = 자바 버전
    .jdk17 = JDK 17
    .jdk21 = JDK 21
    .jdk25 = JDK 25
setting-permits = { $kind ->
    [connections] “{ $name }” 커넥션 수
   *[other] “{ $name }” 허가 수
}
