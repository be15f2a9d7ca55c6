insights-title = 실행 살펴보기
insight =
    .waits = 대기 관계
    .futures = Future
    .sequence = 시퀀스
    .timeline = 타임라인
    .charts = 차트
    .console = 콘솔
request-title = 요청 { $number }/{ $of }
request-previous = 이전 요청
request-next = 다음 요청
request-none = 요청이 시작되면 여기서 따라가 볼 수 있습니다.
left-out = 나머지 { $count }개는 공간이 없어 생략했습니다.

sequence-list = 이 요청의 작업
sequence-folded = 작업 { $count }개
sequence-summary = 이 요청은 { $all } 걸렸습니다.
    .going = 이 요청은 지금까지 { $all } 걸렸습니다.
    .outlived = 요청 자체의 코드는 { $own } 걸렸습니다. 요청이 시작한 작업은 { $all } 시점까지 이어졌습니다.
    .outliving = 요청 자체의 코드는 { $own } 걸렸습니다. 요청이 시작한 작업은 아직 끝나지 않았습니다.

futures-list = 이 요청의 Future
futures-none = 이 요청에는 아직 Future가 없습니다.
futures-hint = 상자 하나가 Future 하나이고, 결과는 화살표를 따라 흐릅니다. 상자를 선택하면 자세한 설명이 나옵니다.
future-name = { $name }[{ $first }]
    .folded = { $name }[{ $first }…{ $last }]
future-subject = { $call }에서 나온 { $name }
future-place = { $thread }, { $time }
future-waiting = 미완료
    .sentence = { $subject } Future는 미완료입니다. 화살표로 이어진 앞쪽 Future를 기다립니다.
future-queued = { $task }번 작업 대기
    .sentence = { $subject } Future는 미완료입니다. { $task }번 작업이 스레드를 기다립니다.
future-running = 실행 중…
    .sentence = { $subject } Future는 미완료입니다. 코드가 { $thread } 스레드에서 실행 중입니다.
future-dropped = 작업 버려짐
    .sentence = { $subject } Future는 계속 미완료로 남습니다. 이를 완료할 { $task }번 작업이 버려졌습니다.
future-rejected = 거부됨
    .sentence = { $subject } Future는 반환되지 않았습니다. 호출이 { $exception } 예외를 던졌습니다.
future-completed = { $value }
    .sentence = { $subject } Future는 { $time }에 { $thread } 스레드에서 { $value } 값으로 완료되었습니다.
future-fell-back = 대체 값 { $value }
    .sentence = { $subject } Future는 { $time }에 { $thread } 스레드에서 { $value } 값으로 대체되었습니다.
future-failed = { $cause }
    .sentence = { $subject } Future는 { $time }에 { $thread } 스레드에서 { $exception } 예외로 실패했습니다.
future-timed-out = { $cause }
    .sentence = { $subject } Future는 { $time }에 { $thread } 스레드에서 orTimeout() 때문에 실패했습니다. 예외는 감싸지 않은 TimeoutException입니다.
future-cancelled = 취소됨
    .sentence = { $subject } Future는 { $time }에 { $thread } 스레드가 취소했습니다.
future-folded = { $failed ->
        [0] 완료 { $succeeded }
       *[other] 성공 { $succeeded }, 실패 { $failed }
    }
    .rest = 미완료 { $pending }
    .sentence = { $subject } Future를 상자 하나로 묶었습니다. 완료 { $succeeded }개, 실패 { $failed }개, 미완료 { $pending }개입니다.

waits-band = “{ $executor }”의 스레드
    .callers = 그 밖의 스레드
waits-within = { $task }번 작업 실행 중
waits-for = 기다림
awaited-queued =
    .place = “{ $executor }”의 큐
    .thing = { $number }번 작업({ $task })
    .needs = “{ $executor }”의 빈 스레드가 필요
awaited-running =
    .place = 시작했지만 역시 대기 중
    .thing = { $on }의 { $task }
    .needs = 그 스레드가 진행해야 함
awaited-stage =
    .place = 대기 중인 스레드의 다음 일
    .thing = { $on }의 단계
    .needs = 그 스레드가 진행해야 함
awaited-permit =
    .place = “{ $executor }”의 한도
    .thing = 작업 하나가 들어갈 자리
    .needs = 이 작업 중 하나가 끝나야 함
awaited-termination =
    .place = “{ $executor }”의 close()
    .thing = 종료 완료
    .needs = 이 스레드가 모두 끝나야 함
awaited-resource =
    .place = { $kind ->
        [connections] “{ $name }”의 커넥션
        [monitor] “{ $name }” 모니터
        [lock] “{ $name }” 락
       *[other] “{ $name }”의 허가
    }
    .thing = 보유: { $on }
    .needs = 보유한 쪽이 진행해야 함
awaited-carrier =
    .place = 모두 피닝된 캐리어
    .thing = 빈 캐리어
    .needs = 피닝된 스레드가 진행해야 함
awaited-own-thread =
    .place = 블로킹된 자기 스레드
    .thing = { $number }번 작업의 차례
    .needs = 블로킹 중인 작업이 진행해야 함
awaited-subtask =
    .place = 스코프의 하위 작업
    .thing = { $on }의 하위 작업
    .needs = 그 스레드가 진행해야 함
awaited-dropped =
    .place = “{ $executor }”에서 버려짐
    .thing = 영영 실행되지 않을 { $number }번 작업
awaited-nothing =
    .place = 완료해 줄 것이 남지 않음
    .thing = Future
