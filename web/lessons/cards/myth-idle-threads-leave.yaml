lesson: 1
id: myth-idle-threads-leave
title:
  en: “Any unused thread leaves after the keep-alive”
  es: «Todo hilo sin uso se va pasado el keep-alive»
  ko: “쓰지 않는 스레드는 keep-alive가 지나면 모두 사라진다”
intro:
  en: >-
    The [keep-alive](keep-alive) applies only while the pool is above its [core size](core-size),
    unless you let core threads time out.
  es: >-
    El [keep-alive](keep-alive) solo se aplica mientras el pool supera su [tamaño core](core-size),
    salvo que dejes caducar también los hilos core.
  ko: >-
    [keep-alive](keep-alive)는 풀이 [코어 크기](core-size)보다 클 때만 적용됩니다. 코어 스레드의
    타임아웃을 켠 경우는 예외입니다.
scenario:
  executors:
    pool: { core: 2, max: 4, queue: 0, keepAlive: 2s }
  tasks:
    job: [block: 2s]
  load:
    - { task: job, to: pool, count: 4 }
    - { task: job, to: pool, at: 8s }
controls:
  timeout:
    label: "`allowCoreThreadTimeOut`"
    options:
      - label: "`false`"
      - label: "`true`"
        set: { /executors/pool/allowCoreTimeout: true }
figures:
  left: { of: /now/pool/poolSize, at: 7s, is: 2 }
  left-timeout: { of: /now/pool/poolSize, at: 7s, with: { timeout: 1 }, is: 0 }
moments:
  - at: 7s
    text:
      en: The keep-alive of 2 s is long past, and {left} of the four threads are still here.
      es: Los 2 s de keep-alive pasaron hace rato y {left} de los cuatro hilos siguen aquí.
      ko: keep-alive 2초가 한참 지났는데도 스레드 네 개 중 {left}개가 남아 있습니다.
  - at: 7s
    with: { timeout: 1 }
    text:
      en: With `allowCoreThreadTimeOut(true)`, {left-timeout} are left.
      es: Con `allowCoreThreadTimeOut(true)` quedan {left-timeout}.
      ko: "`allowCoreThreadTimeOut(true)`이면 {left-timeout}개가 남습니다."
