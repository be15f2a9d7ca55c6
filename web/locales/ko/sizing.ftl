sizing-hint = 부하와 목표를 정하면 크기별로 시뮬레이션해서, 목표를 달성하는 가장 작은 크기를 알려 줍니다.
sizing-close = 닫기
sizing-loading = 불러오는 중…
sizing-failed = 탐색이 예기치 않게 멈췄습니다. 다시 시도해 보세요. { $detail }
sizing-refused = { $part ->
    [load] 부하
    [goal] 목표
    [tasks] 크기별 작업 수
   *[vary] 시도할 값
}: { $reason }

sizing-group =
    .load = 부하
    .goal = 목표
    .vary = 시도할 값
sizing-form-executor = Executor
sizing-form-source = 작업
    .own = 시나리오의 부하
    .given = 직접 지정한 부하
sizing-form-rate = 초당 작업 수
sizing-form-arrivals = 도착 간격
    .poisson = 무작위(푸아송)
    .even = 일정
sizing-form-work = 작업 종류
    .block = I/O 같은 블로킹
    .cpu = 계산
sizing-form-lengths = 작업 시간
    .exponential = 제각각(지수 분포)
    .constant = 모두 같음
    .logNormal = 꼬리가 긴 분포
sizing-form-lengthMs =
    .exponential = 평균 시간
    .constant = 시간
    .logNormal = 시간 중앙값
sizing-form-tailMs = 100건 중 1건이 넘는 시간
sizing-form-statistic = 지연 시간
    .p99 = p99(100건 중 99건)
    .p95 = p95(100건 중 95건)
    .p50 = p50(중앙값)
    .mean = 평균
sizing-form-underMs = 목표 상한
sizing-form-lostPercent = 거부·유실 상한
sizing-form-first = 바꿀 설정
    .values = 값
sizing-form-second = 함께 바꿀 설정
    .values = 두 번째 값
sizing-form-tasks = 크기별 작업 수
sizing-values-hint = 예: 1..32 또는 10..200:10 또는 0, 5, 50
sizing-automatic = 자동
sizing-setting =
    .none = 없음
    .threads = 스레드
    .core = 코어
    .max = 최대
    .queue = 큐 용량
    .parallelism = 병렬도
    .carriers = 캐리어
    .cpus = 프로세서
    .rate = 초당 작업 수
    .clients = 클라이언트
    .permits = { $of } 허가 수
sizing-run = 크기 찾기
sizing-cancel = 취소

sizing-empty = “크기 찾기”를 누르세요. 설정이 하나면 곡선으로, 둘이면 히트맵으로 나옵니다.
sizing-starting = 시작하는 중…
sizing-for = “{ $executor }”의 목표: { $goal }.
sizing-progress = 크기 { $all }개 중 { $done }개
    .name = 시뮬레이션한 크기
    .last = 답을 확정하는 중…
sizing-cancelled = 크기 { $all }개 중 { $done }개를 마치고 취소했습니다.
sizing-play = 이 크기로 재생
sizing-more = 작업을 늘려 실행
sizing-point = 크기를 가리키면 수치가 나옵니다. 클릭하거나 Enter를 누르면 플레이그라운드에서 재생합니다. 거기서 되돌리기를 누르면 원래 시나리오로 돌아갑니다.
sizing-chart = 시도한 크기
sizing-table = 괄호 안은 95% 신뢰 구간입니다.
    .verdict = 판정
    .play = 플레이그라운드에서
sizing-plot =
    .latency = { $statistic ->
        [mean] 평균 지연 시간
       *[other] { $statistic } 지연 시간
    }
    .lost = 거부·유실된 작업
    .goal = 목표: { $value }
sizing-key =
    .measured = 시뮬레이션 값과 95% 신뢰 구간
    .goal = 목표
    .formula = M/M/c/K 공식
    .little = 리틀의 법칙
    .tile = 각 칸은 { sizing-statistic }과 유실 비율을 보여 줍니다.
sizing-estimate = { $value } ({ $low }~{ $high })
sizing-no-latency = 알 수 없음
sizing-cell = { $values }: { sizing-verdict }.
    .figures = { sizing-statistic }은 { $latency }, 작업 유실률은 { $lost }입니다.
    .growing = 일이 처리되는 속도보다 빨리 들어와서, 오래 실행할수록 밀린 작업이 늘어납니다.
    .losses = 유실: { $losses }.
    .formula = M/M/c/K 공식으로는 각각 { $latency }, { $lost }입니다.
    .unstable = M/M/c/K 공식으로는 큐가 끝없이 길어집니다.
sizing-loss = { $kind ->
    [rejected] 거부
    [dropped] 버려짐
    [timedOut] 타임아웃
    [failed] 실패
   *[unfinished] 미완료
} { $count }건
sizing-formula-applies = 여기에는 M/M/c/K 공식이 적용되며, 끝없이 실행했을 때의 값을 알려 줍니다.
