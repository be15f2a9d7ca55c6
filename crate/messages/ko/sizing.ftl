problem-no-executor = 시나리오에 크기를 정할 Executor가 없습니다.
problem-no-load = 시나리오에 부하가 없습니다. 초당 작업 수와, 작업이 블로킹하거나 계산하는 시간을 지정하세요.
problem-no-rate = 초당 작업 수도 지정하세요. 시나리오에 이 값을 가져올 지속 부하가 없습니다.
problem-no-clients = 클라이언트 수를 바꿔 보려면 부하가 “clients”를 가진 항목 하나여야 합니다.
problem-no-resource = 시나리오의 resources 아래에 아무것도 없어서 바꿔 볼 허가 수가 없습니다.
problem-unused = 이 부하에는 “{ $name }” 항목을 쓰는 작업이 없어서, 크기를 바꿔도 달라지는 것이 없습니다.
problem-load-too-large = 스레드가 무제한이어도 이 부하는 탐색하기에 너무 크거나 끝나지 않습니다. 작업이 자신을 계속 제출하지 않나요?
problem-no-such-setting = “{ $executor }”에는 바꿔 볼 { $setting } 설정이 없습니다. 고를 수 있는 설정: { $known }.
problem-axis-count = 바꿔 볼 설정은 하나 또는 둘이어야 합니다.
problem-not-values = “1..32”, “10..200:10”, “0, 10, unbounded” 같은 값이 와야 합니다. 입력된 값: “{ $found }”.
problem-not-percent = 0.1%처럼 100% 미만의 백분율이 와야 합니다. 입력된 값: “{ $found }”.
problem-no-cells = 모든 코어 값이 모든 최대 값보다 커서 시도할 풀이 없습니다.
problem-too-many-cells = 한 번에 최대 { $most }가지 조합까지 탐색할 수 있습니다. “10..200:10”처럼 간격을 지정하세요.
problem-too-much-work = 한 번의 탐색에 허용되는 계산량의 최대 { $times }배입니다. 값이나 작업 수를 줄이세요.
problem-too-few-tasks = 동시에 진행되는 작업이 너무 많아서 풀이 차기도 전에 실행이 끝납니다. 이 부하에는 작업이 { $least }개 이상 필요한데, 탐색에서는 { $most }개까지만 쓸 수 있습니다.

sizing-value = { $setting ->
    [threads] 스레드 { $text }개
    [core] 코어 { $text }
    [max] 최대 { $text }
    [queue] 큐 용량 { $text }
    [parallelism] 병렬도 { $text }
    [cpus] 프로세서 { $text }개
    [carriers] 캐리어 { $text }개
    [permits] 허가 { $text }개
    [clients] { $value ->
       *[other] 클라이언트 { $text }개
    }
   *[rate] 초당 작업 { $text }개
}
sizing-unbounded = { $setting ->
    [queue] 무제한 큐
   *[max] 최대 크기 무제한
}
sizing-value-of = “{ $of }”의 { $value }
sizing-two-values = { $first }, { $second }
sizing-statistic = { $statistic ->
    [mean] 평균 지연 시간
   *[other] { $statistic } 지연 시간
}
sizing-verdict = { $verdict ->
    [meets] 목표 달성
    [unsure] 근소해서 판단 불가
    [misses] 목표 미달성
   *[overloaded] 부하 감당 불가
}

sizing-kept = 그대로 두는 값: { $values }.
sizing-goal = { sizing-statistic } { $under } 미만, { $share ->
    [0] 작업 유실 없음
   *[other] 작업 유실률 { $lost } 미만
}
sizing-found = { $seeks ->
    [load] 목표를 달성하는 가장 큰 부하는 { $values }입니다.
    [both] 목표를 달성하는 가장 큰 부하와 그에 필요한 최소 크기는 { $values }입니다.
   *[size] 목표를 달성하는 가장 작은 크기는 { $values }입니다.
}
sizing-figures = 이때 { sizing-statistic }은 { $latency }, 작업 유실률은 { $lost }입니다.
sizing-close-call = { $values }일 때는 차이가 근소해서 판단하기 어렵습니다. 작업 수를 늘리면 가려질 수 있습니다.
sizing-unsure = 목표를 확실히 달성하는 크기가 없습니다. { $values }일 때는 차이가 근소해서 판단하기 어렵습니다. 작업 수를 늘리면 가려질 수 있습니다.
sizing-none = 시도한 크기 중에는 목표를 달성하는 것이 없습니다.
bottleneck-duration = 병목은 작업 자체입니다. 전혀 기다리지 않아도 { sizing-statistic }이 { $own }입니다. 작업을 더 빠르게 만들거나 목표를 완화하세요.
bottleneck-failures = 병목은 작업 자체입니다. 전혀 기다리지 않아도 작업의 { $lost }가 실패하거나 타임아웃되거나 끝나지 않습니다.
bottleneck-range = 병목은 탐색한 범위입니다. 범위 밖의 값이라면 목표를 달성할 수도 있습니다.
bottleneck-processors = 병목은 프로세서 { $cpus }개입니다. 작업에 계산 능력이 더 필요한데, 스레드를 늘려 봐야 같은 양을 나눠 쓸 뿐입니다.
bottleneck-memory = 병목은 메모리입니다. 스레드나 큐의 작업을 담을 공간이 바닥납니다.
bottleneck-resource = { $kind ->
    [connections] 병목은 { $permits }개뿐인 “{ $resource }”의 커넥션입니다.
    [monitor] 병목은 한 번에 한 스레드만 잡을 수 있는 “{ $resource }” 락입니다.
    [lock] 병목은 한 번에 한 스레드만 잡을 수 있는 “{ $resource }” 락입니다.
   *[other] 병목은 { $permits }개뿐인 “{ $resource }”의 허가입니다.
} 스레드를 늘려도 거기서 기다릴 뿐입니다.
bottleneck-executor = 병목은 이번 탐색에서 바꾸지 않은 “{ $executor }”의 스레드 수입니다.
bottleneck-settings = 병목은 “{ $executor }”의 다른 설정입니다. 가득 차야 풀이 커지는 긴 큐나 연결 수 한도 등이 그 예입니다.
bottleneck-max-unreachable = 병목은 “{ $executor }”의 코어 크기입니다. 큐가 무제한이라, 최대 크기가 얼마든 스레드가 { $core }개를 넘지 않습니다.

sizing-little = 리틀의 법칙: 초당 { $rate }개의 작업이 각각 { $hold } 동안 스레드를 쓰면 평균 { $threads }개가 바쁩니다. 이는 우연한 변동을 감안하지 않은 하한입니다.
sizing-no-little = 여기서는 리틀의 법칙으로 하한을 구할 수 없습니다. 도착률이 일정하고, 작업이 스레드를 붙잡고 있어야 합니다.
sizing-mismatch = M/M/c/K 공식은 { $extent ->
    [some] 일부 크기에는
   *[all] 여기에는
} 적용되지 않습니다. 공식을 쓰려면 { $mismatch ->
    [arrivals] 작업이 일정한 도착률의 무작위(푸아송) 흐름 하나로 들어와야 합니다.
    [durations] 지수 분포 단계 하나로 된 작업이 풀에 곧바로 제출되어야 합니다.
    [elastic] 스레드 수가 고정이어야 하는데, 이 풀은 코어에서 최대까지 커집니다.
    [processors] 계산하는 스레드마다 프로세서가 하나씩 있어야 합니다.
   *[executor] 지연이 없고, 가득 차면 작업을 거부하는 일반 풀이어야 합니다.
}
sizing-method = { $runs ->
    [1] 무작위 요소가 없어서, 작업 { $tasks }개를 한 번 실행하면 정확한 수치가 나옵니다.
   *[other] 크기마다 같은 작업 { $tasks }개를 { $runsText }번의 실행에 걸쳐 보냈습니다. 범위는 95% 신뢰 구간입니다.
} { $shape ->
    [steady] 부하가 끝없이 이어진다고 가정하며, 각 실행의 워밍업 구간은 제외합니다.
    [bursts] 부하는 작성된 그대로 실행합니다.
   *[mixed] 부하는 작성된 그대로 실행하며, 풀은 마지막 도착률도 계속 감당할 수 있어야 합니다.
} 작업 자신이나 그 작업이 시작한 작업이 거부되거나, 버려지거나, 타임아웃되거나, 실패하거나, 끝나지 않으면 유실로 칩니다.
