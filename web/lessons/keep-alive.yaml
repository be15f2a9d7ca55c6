lesson: 1
id: keep-alive
title:
  en: Keep-alive, and `120` against `120s`
  es: Keep-alive, y `120` frente a `120s`
  ko: keep-alive, 그리고 `120`과 `120s`
intro:
  en: >-
    A rush makes a [pool](thread-pool) grow. The [keep-alive](keep-alive) lets it shrink again: a
    [thread](thread) that has had nothing to do for that long may leave. Here Spring Boot builds
    the pool from four properties.
  es: >-
    Un pico hace crecer un [pool](thread-pool). El [keep-alive](keep-alive) le deja encoger de
    nuevo: un [hilo](thread) que lleva ese tiempo sin nada que hacer puede irse. Aquí Spring Boot
    crea el pool a partir de cuatro propiedades.
  ko: >-
    요청이 몰리면 [풀](thread-pool)이 커집니다.
    [keep-alive](keep-alive)는 풀을 다시 줄여 줍니다. 그 시간 동안 할 일이 없던
    [스레드](thread)는 종료될 수 있습니다. 여기서는 스프링 부트가 속성 네 개로 풀을 만듭니다.
code: |
  spring:
    task:
      execution:
        pool:
          core-size: 2
          max-size: 10
          queue-capacity: 20
          keep-alive: 120s
scenario:
  until: 180s
  executors:
    pool: { spring: boot, core: 2, max: 10, queue: 20, keepAlive: 120s }
  tasks:
    job: [block: 10s]
  load:
    - { task: job, to: pool, count: 30 }
speed: 10
controls:
  core:
    label:
      en: Core threads time out
      es: Los hilos core caducan
      ko: 코어 스레드 타임아웃
    options:
      - label:
          en: Yes, as in Boot
          es: Sí, como en Boot
          ko: 켬(부트 기본값)
      - label:
          en: No, as in a bean of your own
          es: No, como en un bean tuyo
          ko: 끔(직접 만든 빈의 기본값)
        set: { /executors/pool/allowCoreTimeout: false }
  keep:
    label: "`keep-alive`"
    options:
      - { label: "`120s`" }
      - { label: "`1500`", set: { /executors/pool/keepAlive: 1500ms } }
      - label:
          en: "`120`, with core time-out off"
          es: "`120`, sin que caduquen los core"
          ko: "`120`, 코어 타임아웃은 끔"
        set: { /executors/pool/keepAlive: 120ms, /executors/pool/allowCoreTimeout: false }
figures:
  left: { of: /now/pool/poolSize, at: 180s }
  end: { of: /endMs, is: 30s }
  idle: { of: /now/pool/poolSize, at: 60s, is: 10 }
  busy: { of: /now/pool/activeCount, at: 60s, is: 0 }
  before: { of: /now/pool/poolSize, at: 149s, is: 10 }
  after: { of: /now/pool/poolSize, at: 151s, is: 0 }
  own: { of: /now/pool/poolSize, at: 151s, with: { core: 1 }, is: 2 }
  short: { of: /now/pool/poolSize, at: 31200ms, with: { keep: 1 }, is: 0 }
  zero: { of: /now/pool/poolSize, at: 30050ms, with: { keep: 2 }, is: 2 }
question:
  text:
    en: >-
      Thirty [tasks](task) of 10 s bring the pool to its max. Then nothing more comes. How many
      threads are left after three minutes?
    es: >-
      Treinta [tareas](task) de 10 s llevan el pool a su max. Después no llega nada más. ¿Cuántos
      hilos quedan a los tres minutos?
    ko: 10초짜리 [작업](task) 서른 개가 풀을 최대까지 키웁니다. 그 뒤로는 아무것도 오지 않습니다. 3분 뒤에는 스레드가 몇 개 남아 있을까요?
  figure: left
  choices:
    - text:
        en: "2: core threads always stay"
        es: "2: los hilos core siempre se quedan"
        ko: "2개: 코어 스레드는 항상 남는다"
      is: 2
      why:
        en: That holds for a pool that you build yourself. Boot's has one more setting switched on.
        es: Eso vale para un pool que creas tú. El de Boot trae activado un ajuste más.
        ko: 직접 만든 풀이라면 그렇습니다. 부트의 풀에는 설정이 하나 더 켜져 있습니다.
    - text:
        en: "None: even the core threads leave"
        es: "Ninguno: se van hasta los hilos core"
        ko: "0개: 코어 스레드까지 종료된다"
      is: 0
      why:
        en: Boot turns on `allow-core-thread-timeout`, so its pool can empty.
        es: Boot activa `allow-core-thread-timeout`, así que su pool puede vaciarse.
        ko: 부트는 `allow-core-thread-timeout`을 켜 두므로 풀이 완전히 빌 수 있습니다.
    - text:
        en: "10: a pool keeps its threads for reuse"
        es: "10: un pool guarda sus hilos para reutilizarlos"
        ko: "10개: 풀은 재사용하려고 스레드를 남겨 둔다"
      is: 10
      why:
        en: It keeps them for the length of the keep-alive, and that has run out.
        es: Los guarda lo que dura el keep-alive, y ese tiempo ya pasó.
        ko: keep-alive 동안만 남겨 둡니다. 그 시간은 이미 지났습니다.
moments:
  - at: 60s
    text:
      en: >-
        The work ended after {end}, and all {idle} threads are idle. Each is counting down its own
        120 s. A new task would reuse one, and its count would start again.
      es: >-
        El trabajo terminó a los {end} y los {idle} hilos están libres. Cada uno lleva su propia
        cuenta atrás de 120 s. Una tarea nueva reutilizaría uno, y su cuenta empezaría de nuevo.
      ko: >-
        일은 {end} 만에 끝났고 스레드 {idle}개가 모두 놀고 있습니다. 저마다 120초를 세는
        중입니다. 새 작업이 오면 그중 하나를 재사용하고, 그 스레드는 처음부터 다시 셉니다.
  - at: 150s
    text:
      en: >-
        Time is up, and {after} threads are left. Boot lets the pool fall below its [core
        size](core-size). The next task will have to start a thread.
      es: >-
        Se acabó el tiempo y quedan {after} hilos. Boot deja que el pool baje de su [tamaño
        core](core-size). La próxima tarea tendrá que arrancar un hilo.
      ko: >-
        시간이 다 되어 남은 스레드는 {after}개입니다. 부트는 풀이 [코어 크기](core-size)
        아래로 줄어드는 것을 허용합니다. 다음 작업은 스레드를 새로 만들어야 합니다.
  - at: 150s
    with: { core: 1 }
    text:
      en: >-
        A `ThreadPoolTaskExecutor` [bean](bean) of your own, with the same numbers, stops
        shrinking at {own}. No thread is marked as core. The pool only counts them.
      es: >-
        Un [bean](bean) `ThreadPoolTaskExecutor` tuyo, con los mismos números, deja de encoger en
        {own}. Ningún hilo está marcado como core. El pool solo los cuenta.
      ko: >-
        같은 숫자로 직접 만든 `ThreadPoolTaskExecutor` [빈](bean)은
        {own}개에서 더 줄지 않습니다. 코어라고 표시된 스레드가 따로 있지는 않습니다. 풀은 개수만
        셉니다.
  - at: 31s
    with: { keep: 1 }
    text:
      en: >-
        Mind the unit. `setKeepAliveSeconds` takes seconds, but in a property a bare number means
        milliseconds, cut to whole seconds. So `1500` is not 25 minutes but one second, and the
        pool is already empty.
      es: >-
        Ojo con la unidad. `setKeepAliveSeconds` usa segundos, pero en una propiedad un número a
        secas son milisegundos, recortados a segundos enteros. Así que `1500` no son 25 minutos
        sino un segundo, y el pool ya está vacío.
      ko: >-
        단위를 조심하세요. `setKeepAliveSeconds`는 초를 받지만, 속성에서 단위 없는 숫자는
        밀리초이고 1초 미만은 버려집니다. 그래서 `1500`은 25분이 아니라 1초이고, 풀은 벌써
        비었습니다.
  - at: 30s
    with: { keep: 2 }
    text:
      en: >-
        And `120` is cut to zero. With Boot's defaults that pool cannot even be created: “Core
        threads must have nonzero keep alive times”. With core time-out off, as here, it drops to
        {zero} threads the moment the work ends. Write `120s`.
      es: >-
        Y `120` se queda en cero. Con los valores por defecto de Boot, ese pool ni siquiera se
        puede crear: «Core threads must have nonzero keep alive times». Si los core no caducan,
        como aquí, baja a {zero} hilos en cuanto acaba el trabajo. Escribe `120s`.
      ko: >-
        그리고 `120`은 0이 됩니다. 부트 기본값으로는 이 풀을 만들 수조차 없습니다. “Core
        threads must have nonzero keep alive times” 오류가 납니다.
        지금처럼 코어 타임아웃을 끄면 일이 끝나는 순간 스레드가 {zero}개로 줄어듭니다. `120s`라고
        쓰세요.
challenge:
  text:
    en: >-
      Two rushes of 30 s come with a 40 s pause between them. Serve both with the same ten
      threads. Then, when one small task comes at 200 s, have exactly two threads ready.
    es: >-
      Llegan dos picos de 30 s con una pausa de 40 s entre ellos. Atiende los dos con los mismos
      diez hilos. Luego, cuando llegue una tarea pequeña a los 200 s, ten listos exactamente dos
      hilos.
    ko: >-
      30초짜리 폭주가 40초의 틈을 두고 두 번 옵니다. 두 번 모두 같은 스레드 열 개로 처리하세요.
      그리고 200초에 작은 작업 하나가 올 때는 스레드가 정확히 두 개 준비되어 있어야 합니다.
  scenario:
    executors:
      pool: { spring: boot, core: 2, max: 10, queue: 20, keepAlive: 30s }
    tasks:
      job: [block: 10s]
      ping: [block: 1s]
    load:
      - { task: job, to: pool, count: 30 }
      - { task: job, to: pool, at: 70s, count: 30 }
      - { task: ping, to: pool, at: 200s }
  controls:
    keep:
      label: "`keep-alive`"
      options:
        - { label: "`30s`" }
        - { label: "`6000`", set: { /executors/pool/keepAlive: 6000ms } }
        - { label: "`60000`", set: { /executors/pool/keepAlive: 60000ms } }
        - { label: "`2m`", set: { /executors/pool/keepAlive: 2m } }
        - { label: "`1h`", set: { /executors/pool/keepAlive: 1h } }
    core:
      label: "`allow-core-thread-timeout`"
      options:
        - { label: "`true`" }
        - { label: "`false`", set: { /executors/pool/allowCoreTimeout: false } }
  goals:
    - label:
        en: Threads ever created
        es: Hilos creados en total
        ko: 지금까지 만든 스레드 수
      of: /executors/pool/threadsCreated
      atMost: 10
    - label:
        en: Threads at the end
        es: Hilos al final
        ko: 마지막에 남은 스레드 수
      of: /now/pool/poolSize
      is: 2
  hint:
    en: >-
      The keep-alive has to outlast the pause, but not the quiet after the second rush. Check the
      units, and think about which threads may leave.
    es: >-
      El keep-alive tiene que durar más que la pausa, pero menos que la calma tras el segundo
      pico. Revisa las unidades y piensa qué hilos pueden irse.
    ko: >-
      keep-alive는 중간의 틈보다 길고, 두 번째 폭주 뒤의 조용한 시간보다는 짧아야 합니다.
      단위를 확인하고, 어느 스레드까지 종료되어도 되는지 생각해 보세요.
