line-who = { $submitted ->
   *[true] { $task }번 작업이
    [false] { $thread } 스레드가
}
line-arrives = { $retry ->
   *[false] { $task }번 작업이
    [true] { $task }번 작업이 백로그에서 나와
}

line-tomcat-core-thread = { line-arrives } 새 스레드({ $thread })를 받습니다.
    .why = 톰캣의 스레드가 min-spare({ $core })보다 적었습니다.
line-tomcat-handed-off = { line-arrives } 유휴 상태인 { $thread } 스레드로 갑니다.
    .why = 톰캣은 유휴 스레드가 있으면 그것부터 씁니다.
line-tomcat-extra-thread = { line-arrives } 새 스레드({ $thread })를 받습니다.
    .why = 유휴 스레드가 없고 아직 최대 크기보다 작습니다. 톰캣은 JDK의 풀과 반대로, 큐에 넣기 전에 먼저 커집니다.
line-tomcat-queued = { line-arrives } 큐에서 기다립니다.
    .why = 톰캣이 최대 크기({ $max })에 도달했고 모든 스레드가 바쁩니다. I/O를 기다리기만 하는 스레드도 바쁜 스레드입니다.
line-tomcat-rejected = { $task }번 작업이 거부됩니다.
    .why = 톰캣이 최대 크기({ $max })에 도달했고, 모든 스레드가 바쁘며, 큐도 가득 찼습니다({ $queued }/{ $capacity }).
line-backlogged = { $task }번 작업이 백로그에서 기다립니다.
    .why = 서버의 연결 수가 maxConnections에 도달했습니다. 이 연결은 운영체제가 들고 있어서, 다른 연결이 닫힐 때까지 어느 스레드에도 보이지 않습니다.
line-connection-refused = { $task }번 작업의 연결이 거절됩니다.
    .why = 서버가 maxConnections에 도달했고 그 앞의 백로그도 가득 차서, 클라이언트는 연결조차 하지 못합니다.
line-dropped-unaccepted = { $task }번 작업이 백로그에서 버려져 영영 실행되지 않습니다.
    .why = 이 연결을 받아들이기 전에 서버가 종료되었습니다.
line-tomcat-started = { $thread } 스레드가 맡은 작업 없이 시작됩니다.
    .why = 톰캣은 첫 요청들이 기다리지 않도록 min-spare만큼 스레드를 미리 시작합니다.

line-virtual-own-thread = { line-arrives } 새 가상 스레드({ $thread })를 받습니다.
    .why = 가상 스레드는 가벼워서 작업마다 새로 만들고 재사용하지 않습니다. 실제 스레드인 캐리어에 마운트된 동안에만 실행됩니다.
line-virtual-exited = 가상 스레드({ $thread })가 끝나 { $threads }개가 남습니다.
    .why = 작업 하나를 위해 만든 스레드였습니다. 캐리어는 남아서 다른 가상 스레드를 실행합니다.
line-virtual-mounted = { $thread } 스레드가 { $carrier }번 캐리어에 마운트됩니다.
    .why = 그 캐리어가 비어 있었습니다. 시분할이 없으므로, 이 가상 스레드가 대기하거나 끝날 때까지 계속 실행합니다.
line-virtual-resumed = { $thread } 스레드가 { $carrier }번 캐리어에 다시 마운트됩니다.
    .why = 대기가 끝났습니다. 비어 있는 아무 캐리어에서나, 멈췄던 곳부터 이어서 실행합니다.
line-virtual-unmounted = { $thread } 스레드가 대기하면서 { $carrier }번 캐리어에서 언마운트됩니다.
    .why = 스택을 힙에 보관해 두므로 기다리는 동안 실제 스레드를 붙잡지 않습니다. 캐리어는 다른 가상 스레드를 실행할 수 있습니다.
line-virtual-held-carrier = { $thread } 스레드가 대기하면서 { $carrier }번 캐리어를 피닝합니다.
    .why = { $cause ->
        [native] 스택에 네이티브 호출이 있는데, 이것은 힙으로 옮길 수 없습니다. 그동안 캐리어는 다른 것을 실행하지 못합니다.
       *[monitor] JDK 23까지는 synchronized 안에 있거나 진입을 기다리는 가상 스레드가 언마운트되지 못합니다. 그동안 캐리어는 다른 것을 실행하지 못합니다.
    }
line-virtual-no-carrier = { $thread } 스레드가 실행할 준비가 되었지만 캐리어가 없습니다.
    .why = { $ahead ->
        [0] 모든 캐리어가 사용 중이고, 캐리어를 도중에 빼앗는 일은 없습니다. 다음이 이 스레드의 차례입니다.
       *[other] 모든 캐리어가 사용 중이고, 캐리어를 도중에 빼앗는 일은 없습니다. 앞에 { $ahead }개가 기다리고 있습니다.
    }

line-event-loop-core-thread = { line-arrives } 새 루프({ $thread })에 배정됩니다.
    .why = 작업은 루프에 차례로 배정됩니다. 연결이 그렇듯 각 작업은 끝까지 자기 루프에 머뭅니다.
line-event-loop-handed-off = { line-arrives } 비어 있는 { $thread } 루프에 배정됩니다.
    .why = { line-event-loop-core-thread.why }
line-event-loop-queued = { line-arrives } { $thread } 루프에 배정되어 차례를 기다립니다.
    .why = 그 루프가 받을 차례였는데, 다른 작업으로 바쁩니다. 쉬는 루프가 있어도 작업은 옮겨 가지 않습니다.
line-event-loop-unmounted = { line-who } 논블로킹으로 대기하며 { $thread } 루프를 놓아줍니다.
    .why = 논블로킹 대기는 콜백만 남겨 둡니다. 그동안 루프는 다른 연결을 처리합니다.
line-event-loop-resumed = { line-who } 자기 루프({ $thread })에서 이어서 실행됩니다.
    .why = 기다리던 것이 도착했고, 루프가 비어 있어 콜백을 실행할 수 있습니다.
line-event-loop-held-carrier = { line-who } { $thread } 루프를 블로킹합니다.
    .why = 블로킹 대기는 스레드를 붙잡으므로, 끝날 때까지 이 루프의 다른 연결이 모두 멈춥니다. 논블로킹으로 기다리거나 다른 스레드로 넘기세요.
line-event-loop-no-carrier = { line-who } 계속할 준비가 되었지만 자기 루프({ $thread })가 바쁩니다.
    .why = { $ahead ->
        [0] 루프는 한 번에 작업 하나만 실행하고, 도중에 끊지 않습니다. 다음이 이 작업의 차례입니다.
       *[other] 루프는 한 번에 작업 하나만 실행하고, 도중에 끊지 않습니다. 앞에 { $ahead }개가 기다리고 있습니다.
    }
line-event-loop-failed-uncaught = { line-failed }
    .why = execute()로 제출되어 예외를 담을 Future가 없습니다. 스레드는 살아남아 다른 작업을 계속합니다.

line-bounded-elastic-extra-thread = { $task }번 작업으로 새 스레드({ $thread })가 생깁니다.
    .why = 유휴 스레드가 없고 boundedElastic이 아직 상한({ $max })보다 작습니다. 이 스레드들은 루프 대신 블로킹되라고 있는 것입니다.
line-bounded-elastic-handed-off = { $task }번 작업이 유휴 상태인 { $thread } 스레드로 갑니다.
    .why = boundedElastic은 나머지 스레드가 종료될 수 있도록, 가장 최근에 유휴 상태가 된 스레드를 씁니다.
line-bounded-elastic-queued = { $task }번 작업이 { $thread } 스레드의 큐에 들어갑니다.
    .why = boundedElastic이 상한({ $max })에 도달했고, 이 스레드의 큐가 가장 짧았습니다. 다른 스레드가 먼저 비어도 작업은 그대로 머뭅니다.
line-bounded-elastic-rejected = { $task }번 작업이 거부됩니다.
    .why = boundedElastic이 상한({ $max })에 도달했고, 스레드마다 딸린 큐도 { $capacity }개씩 가득 찼습니다.
line-bounded-elastic-exited = { $thread } 스레드가 종료되어 { $threads }개가 남습니다.
    .why = { $keepAlive } 동안 일이 없었고, boundedElastic은 그보다 오래 스레드를 남겨 두지 않습니다.

line-subtask-forked = { $task }번 작업이 새 스레드({ $thread })로 포크됩니다.
    .why = 스코프의 하위 작업은 저마다 스레드를 받으며, 스코프보다 오래 살 수 없습니다.
line-subtask-failed = { line-failed }
    .why = 하위 작업이므로 스코프가 예외를 전달받고, 나머지를 어떻게 할지 정합니다.
line-subtask-interrupted = { line-interrupted }
    .why = 인터럽트는 대기를 즉시 끝냅니다. 취소된 스코프는 이 방법으로 하위 작업을 멈춥니다.
line-scope-cancelled = { $running ->
        [0] { $thread } 스레드의 스코프가 취소됩니다.
       *[other] { $thread } 스레드의 스코프가 취소되어, 아직 실행 중인 하위 작업 { $running }개를 인터럽트합니다.
    }
    .why = { $cause ->
       *[failure] 하위 작업이 모두 성공해야 하는데 하나가 실패했으므로, 나머지는 계속해도 소용이 없습니다.
        [success] 결과가 하나만 있으면 되는데, 이제 그 결과를 얻었습니다.
        [timeout] 시간이 다 되었습니다. Future의 타임아웃과 달리 스코프의 타임아웃은 작업도 멈춥니다.
        [closed] 소유 스레드가 예외로 빠져나가는 중이고, 하위 작업은 스코프보다 오래 살 수 없습니다.
    }

line-permit = { $kind ->
    [connections] “{ $subject }”의 커넥션을
    [monitor] “{ $subject }” 모니터를
    [lock] “{ $subject }” 락을
   *[other] “{ $subject }”의 허가를
}
line-no-permit = { line-who } { line-permit } 기다립니다.
    .why = { $kind ->
        [monitor] 다른 스레드가 같은 객체의 synchronized 안에 있습니다.
        [lock] 다른 스레드가 잡고 있습니다.
       *[other] 모두 사용 중이고, 스레드를 늘려도 이 개수는 늘지 않습니다.
    } { $ahead ->
        [0] 대기 순서는 첫 번째입니다.
       *[other] 앞에 { $ahead }개가 기다리고 있습니다.
    }
line-acquired = { line-who } { line-permit } 얻습니다.
    .why = 갖고 있던 쪽이 반납했고, 이쪽이 가장 오래({ $waited }) 기다렸습니다.
line-permit-refused = { line-who } { line-permit } 얻지 못합니다.
    .why = { $kind ->
        [bulkhead] 벌크헤드가 가득 찼습니다. 느린 서비스 하나가 모든 스레드를 차지하지 못하도록 호출을 거절합니다.
        [connections] 타임아웃 안에 빈 커넥션이 나지 않아 풀이 예외를 던집니다.
       *[other] 타임아웃 안에 자리가 나지 않았습니다.
    }
line-resource-closed = “{ $subject }” 커넥션 풀이 닫힙니다.
    .why = 커넥션을 기다리던 쪽과 나중에 요청하는 쪽은 SQLException을 받습니다. 사용 중인 커넥션({ $inUse }개)은 끝날 때까지 그대로 둡니다.

line-wrote = { line-who } “{ $subject }”에 값을 넣습니다.
    .why = { $kind ->
        [static] static 필드는 모든 스레드가 함께 쓰는 한 자리라서, 다른 요청이 넣어 둔 값을 덮어씁니다.
       *[other] 이 값은 작업이 아니라 { $thread } 스레드의 것입니다. 지우거나 바꿀 때까지 거기에 남습니다.
    }
line-removed = { line-who } “{ $subject }” 값을 지웁니다.
    .why = { $kind ->
        [static] static 필드는 모든 스레드가 함께 쓰는 한 자리라서, 이제 모두에게 비어 있습니다.
       *[other] { $thread } 스레드의 다음 작업에는 남은 값이 보이지 않습니다.
    }
line-read-own = { line-who } “{ $subject }”에서 자기 요청의 값을 읽습니다.
    .why = { $kind ->
        [static] 마침 그사이에 값을 넣은 다른 요청이 없었습니다.
        [scoped-value] ScopedValue는 호출 하나와 그 하위 작업에 바인딩되며, 누구도 바꿀 수 없습니다.
       *[other] { $thread } 스레드가 그 값을 갖고 있습니다.
    }
line-read-foreign = { line-who } “{ $subject }”에서 다른 요청의 값을 읽습니다.
    .why = { $kind ->
        [static] static 필드는 모든 스레드가 공유하는데, 마지막으로 값을 넣은 것이 다른 요청이었습니다.
        [inheritable-thread-local] { $thread } 스레드가 만들어질 때 한 번 복사한 값이거나, 이전 작업이 남긴 값입니다.
       *[other] 이 값은 { $thread } 스레드의 것이고, 다른 요청의 작업이 남겨 두었습니다.
    }
line-read-lost = { line-who } “{ $subject }” 값을 읽지만, 자기 요청이 넣어 둔 값이 없습니다.
    .why = { $kind ->
        [static] 그사이에 다른 요청이 지웠습니다.
        [scoped-value] ScopedValue는 스코프의 하위 작업에만 전달되고, Executor의 작업에는 전달되지 않습니다.
       *[other] 값은 스레드에 속하며 작업을 따라가지 않습니다. { $thread } 스레드에는 처음부터 없었거나 지워졌습니다.
    }
line-read-empty = { line-who } “{ $subject }” 값을 읽지만 비어 있습니다.
    .why = 이 요청이 넣은 값도, 다른 요청이 남긴 값도 없습니다.
line-counted = { line-who } “{ $subject }” 증가를 마쳤고, 값은 { $value }입니다.
    .why = 지금까지의 증가 { $expected }번이 모두 반영되었습니다.
line-counted-short = { line-who } “{ $subject }” 증가를 마쳤지만, 값이 { $expected } 대신 { $value }입니다.
    .why = count++는 읽고, 더하고, 씁니다. 두 스레드가 같은 값을 읽으면 같은 결과를 쓰게 되어 증가 한 번이 사라집니다.

line-retrying = { line-who } { $wait } 뒤에 재시도합니다.
    .why = { $of }번 중 { $attempt }번째 시도에서 { $exception } 예외가 났습니다. 다시 시도할 때마다 실패한 쪽의 부하가 늘어납니다.
line-breaker-open = “{ $subject }” 서킷 브레이커가 열립니다.
    .why = 최근 호출 { $calls }건 중 { $failed }건이 실패하고 { $slow }건이 느려서 임계값에 도달했습니다. 서비스가 회복할 수 있도록 한동안 호출을 모두 막습니다.
line-breaker-half-open = “{ $subject }” 서킷 브레이커가 반열림 상태가 됩니다.
    .why = 대기 시간이 끝나 시험 호출 몇 건을 통과시킵니다. 그 결과에 따라 닫히거나 다시 열립니다.
line-breaker-closed = “{ $subject }” 서킷 브레이커가 닫힙니다.
    .why = 시험 호출 { $calls }건 중 충분한 수가 성공해서, 다시 모든 호출을 통과시킵니다.
line-not-permitted = { line-who } “{ $subject }” 서킷 브레이커에 막힙니다.
    .why = { $state ->
        [half-open] 반열림 상태이고, 시험 호출은 이미 모두 통과시켰습니다.
       *[open] 열려 있으므로 호출이 즉시 실패하고, 서비스에 부하를 주지 않습니다.
    }

line-requested = { line-who } 항목 { $count }개를 요청합니다.
    .why = 구독자는 요청한 만큼만 받습니다. 처음에 프리페치 개수만큼 요청하고, 그 4분의 3을 처리할 때마다 더 요청합니다.
line-received = { line-who } { $item }번 항목을 받습니다.
    .why = 요청해 둔 항목이고, 앞 항목의 처리가 끝났습니다.
line-buffered = { $item }번 항목이 버퍼에서 기다립니다. 버퍼에는 이제 { $buffered }개가 있습니다.
    .why = 소스는 기다릴 수 없고, 구독자는 아직 더 요청하지 않았습니다.
line-overflowed = { $item }번 항목이 버려집니다.
    .why = { $overflow ->
        [drop-oldest] 구독자가 더 요청하지 않았고, 더 새로운 항목이 이 자리를 차지합니다.
       *[drop-latest] 구독자가 더 요청하지 않았고, 보관할 자리도 없습니다.
    }
line-overflow-error = { $item }번 항목이 넘쳐서 스트림이 오류로 끝나게 됩니다.
    .why = 소스는 기다릴 수 없고, 구독자는 더 요청하지 않았으며, 보관할 자리도 없습니다. 오류는 앞선 항목들 뒤에 전달됩니다.

line-new-worker = { $task }번 작업으로 새 워커({ $thread })가 생깁니다.
    .why = 포크-조인 풀은 병렬도({ $core })까지 필요할 때마다 워커를 만듭니다.
line-woken-worker = { $task }번 작업이 유휴 워커({ $thread })를 깨웁니다.
    .why = 활성 워커가 풀의 병렬도({ $core })보다 적었습니다.
line-queued-fork-join = { $task }번 작업이 워커를 기다립니다.
    .why = 워커가 이미 병렬도({ $core })만큼 있고, 큐가 길어져도 늘지 않습니다. sleep 중이거나 I/O를 기다리는 워커도 활성으로 칩니다.
line-forked = { $task }번 작업이 자신을 제출한 워커({ $thread })의 덱에 들어갑니다.
    .why = 포크-조인 워커는 자기가 만든 작업을 따로 보관합니다. 쉬는 워커가 먼저 훔쳐 가지 않으면 직접 실행합니다.
line-own-thread = { $task }번 작업이 전용 스레드({ $thread })를 받습니다.
    .why = 이 Executor는 큐도 재사용도 없습니다. 작업마다 스레드를 만들고, 작업이 끝나면 스레드도 끝납니다.
line-own-thread-spring = { line-own-thread }
    .why = SimpleAsyncTaskExecutor는 풀이 아닙니다. 작업마다 스레드를 만들고, 작업이 끝나면 스레드도 끝납니다.
line-own-thread-bypass = { line-own-thread }
    .why = JDK 25 전의 CompletableFuture는 병렬도가 1인 공용 풀을 쓰지 않습니다. 대신 작업마다 제한 없이 스레드를 만듭니다.
line-throttled = { $thread } 스레드가 { $task }번 작업을 제출하다가 멈춰 기다립니다.
    .why = 동시 실행 한도({ $max })에 도달했습니다. 큐가 없어서, 작업 하나가 끝날 때까지 제출한 쪽이 직접 기다립니다.
line-rejected-at-limit = { $task }번 작업이 거부됩니다.
    .why = 동시 실행 한도({ $max })에 도달했고, 이 Executor는 제출한 쪽을 기다리게 하는 대신 예외를 던집니다.
line-no-memory-for-thread = { $task }번 작업이 스레드를 받지 못합니다: OutOfMemoryError.
    .why = 스레드마다 스택 메모리가 필요한데, 하나를 더 만들 공간이 없습니다.
line-no-memory-for-task = { $task }번 작업을 큐에 넣지 못합니다: OutOfMemoryError.
    .why = 큐에 든 작업도 메모리를 차지하는데, 기다리는 작업들이 힙을 가득 채웠습니다.
line-dequeued-fork-join = { $thread } 워커가 { $waited } 동안 기다린 { $task }번 작업을 가져갑니다.
    .why = 포크-조인 워커는 자기 덱을 먼저 보고, 그다음 다른 워커의 것을 훔칩니다. 결과를 기다리는 대신 작업을 실행하기도 합니다.
line-cancelled-fork-join = cancel(true)가 { $task }번 작업의 Future를 취소합니다.
    .why = 포크-조인 풀은 JDK 25부터, 그것도 풀 밖에서 제출된 작업만 인터럽트합니다. 그 밖에는 작업이 계속 실행됩니다.
line-thread-started-thief = 일을 훔쳐 오려고 { $thread } 워커가 시작됩니다.
    .why = 다른 워커의 덱에 새 작업이 있고, 풀의 워커가 병렬도보다 적습니다.
line-thread-started-spare = 기다리는 워커를 대신하려고 { $thread } 워커가 시작됩니다.
    .why = 포크-조인 풀은 CompletableFuture나 ForkJoinTask를 기다리는 워커는 보충할 수 있습니다. sleep이나 I/O는 알아채지 못합니다.
line-thread-exited-fork-join = { $thread } 워커가 종료되어 { $threads }개가 남습니다.
    .why = 포크-조인 풀은 유휴 워커를 정리하고, 필요해지면 새로 만듭니다.
line-thread-exited-done = { $thread } 스레드가 끝나 { $threads }개가 남습니다.
    .why = 작업 하나를 위해 만든 스레드이고, 재사용되지 않습니다.

line-stage-on-completer = { $thread } 스레드가 { $stage }()의 함수를 실행합니다.
    .why = “Async”가 없는 단계는 앞 Future를 완료한 스레드에서 실행됩니다. 그동안 그 스레드는 다른 일을 하지 못합니다.
line-stage-on-attacher = { $thread } 스레드가 { $stage }()의 함수를 곧바로 실행합니다.
    .why = 앞 Future가 이미 끝나 있어서, 단계를 이어 붙인 스레드가 바로 그 호출 안에서 실행합니다.
line-stage-completed = { $stage }()의 함수가 { $thread } 스레드에서 끝납니다.
    .why = 그 스레드를 { $latency } 동안 붙잡았습니다.
line-recovered = exceptionally()가 { $thread } 스레드에서 { $result } 값으로 대체합니다.
    .why = 앞 Future가 실패했습니다. 뒤 단계는 이 값을 받고, 예외는 보지 못합니다.
line-stage-failed = { $stage }()의 함수가 { $thread } 스레드에서 { $exception } 예외를 던집니다.
    .why = 단계가 실패하고 예외를 뒤 단계로 넘깁니다. 스레드는 계속 실행되며, 아무것도 출력되지 않습니다.
line-passed-on = { $task }번 작업은 { $thread } 스레드에서 값을 넘기기만 합니다.
    .why = exceptionallyAsync()는 앞 Future가 성공해도 작업을 제출합니다. 함수는 호출되지 않습니다.
line-direct-call = { $thread } 스레드가 “{ $method }” 메서드를 직접 실행합니다.
    .why = Executor를 거치지 않는 일반 메서드 호출입니다. 메서드가 반환해야 호출자가 다음으로 넘어갑니다.
line-direct-call-completed = “{ $method }” 메서드가 { $thread } 스레드에서 반환합니다.
    .why = 호출자는 { $latency } 동안 묶여 있었습니다.
line-direct-call-failed = “{ $method }” 메서드가 { $thread } 스레드에서 { $exception } 예외를 던집니다.
    .why = 일반 메서드 호출이므로 예외가 곧장 호출자에게 갑니다.

line-closing-after-failure = 스프링 부트가 컨텍스트를 닫습니다.
    .why = ApplicationRunner가 예외로 끝나서 애플리케이션 시작에 실패했습니다.
line-closed = 컨텍스트가 닫혔습니다.
    .why = 닫는 데 { $latency } 걸렸습니다.
line-closing = 스프링 컨텍스트가 닫히기 시작합니다.
    .why = close()를 호출하거나, 시작에 실패하거나, SIGTERM 또는 exit()로 셧다운 훅이 실행되면 닫힙니다. 이때 Executor 빈을 모두 종료합니다.
line-stopping = 닫히는 컨텍스트가 “{ $executor }”에 중지를 요청합니다.
    .why = { $running ->
        [0] 실행 중인 작업이 없어서 기다릴 것이 없습니다.
       *[other] 스프링은 실행 중인 작업이 하나도 없는 순간을 제한 시간 동안 기다립니다. 그사이에도 큐의 작업은 시작될 수 있습니다.
    }
line-exited = JVM이 종료됩니다.
    .why = { $unfinished ->
        [0] 실행 중이거나 큐에 남은 작업이 없습니다.
       *[other] 끝나지 않은 일은 그대로 끊깁니다. JVM은 데몬 스레드를 기다리지 않고, exit() 뒤에는 어떤 스레드도 기다리지 않습니다.
    }
