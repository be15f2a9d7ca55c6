lesson: 1
id: myth-keep-alive-seconds
title:
  en: “In Boot, `keep-alive=120` means 120 seconds”
  es: «En Boot, `keep-alive=120` son 120 segundos»
  ko: “Boot에서 `keep-alive=120`은 120초다”
intro:
  en: >-
    With no unit it is 120 ms, which is cut to 0 s, and with Boot's core time-out the pool cannot
    even be created. Write `120s`; this run turns core time-out off, so that you can see the
    [keep-alive](keep-alive).
  es: >-
    Sin unidad son 120 ms, que se truncan a 0 s, y con el timeout de core de Boot el pool ni
    siquiera se puede crear. Escribe `120s`; aquí ese timeout está desactivado para que veas el
    [keep-alive](keep-alive).
  ko: >-
    단위가 없으면 120ms이고 이는 0초로 잘리며, Boot의 코어 타임아웃 때문에 풀을 만들 수조차
    없습니다. `120s`라고 써야 합니다. 이 실행에서는 [keep-alive](keep-alive)를 볼 수 있게 코어
    타임아웃을 껐습니다.
scenario:
  executors:
    pool: { spring: boot, core: 2, max: 4, queue: 0, keepAlive: 120ms, allowCoreTimeout: false }
  tasks:
    job: [block: 2s]
  load:
    - { task: job, to: pool, count: 4 }
    - { task: job, to: pool, at: 4s }
controls:
  unit:
    label: "`keep-alive`"
    options:
      - label: "`120`"
      - label: "`120s`"
        set: { /executors/pool/keepAlive: 120s }
figures:
  left: { of: /now/pool/poolSize, at: 2050ms, is: 2 }
  left-seconds: { of: /now/pool/poolSize, at: 3s, with: { unit: 1 }, is: 4 }
moments:
  - at: 2050ms
    text:
      en: The extra threads left the instant that they were idle. Only {left} remain.
      es: Los hilos extra se fueron en cuanto quedaron libres. Solo quedan {left}.
      ko: 추가 스레드는 일이 끝나는 순간 사라졌습니다. {left}개만 남았습니다.
  - at: 3s
    with: { unit: 1 }
    text:
      en: With `120s`, all {left-seconds} wait for more work.
      es: Con `120s`, los {left-seconds} esperan más trabajo.
      ko: "`120s`이면 {left-seconds}개 모두 다음 일을 기다립니다."
