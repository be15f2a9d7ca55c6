lesson: 1
id: shutting-down
title:
  en: Shutting down
  es: Apagar el pool
  ko: 종료하기
intro:
  en: >-
    Every deployment stops your application, often in the middle of something. What becomes of the
    [tasks](task) that are running or [queued](queue) depends on how the [pool](thread-pool) is
    [shut down](shutdown). This Spring Boot [bean](bean) seems to have thought of that.
  es: >-
    Cada despliegue detiene tu aplicación, a menudo con algo a medias. Lo que pase con las
    [tareas](task) en marcha o [en cola](queue) depende de cómo se [apague](shutdown) el
    [pool](thread-pool). Este [bean](bean) de Spring Boot parece haberlo previsto.
  ko: >-
    배포할 때마다 애플리케이션은 멈추고, 대개는 무언가를 하던 도중입니다. 실행 중이거나
    [큐](queue)에 있는 [작업](task)이 어떻게 되는지는 [풀](thread-pool)을
    어떻게 [종료](shutdown)하느냐에 달려 있습니다. 이 스프링 부트 [빈](bean)은 그 점을
    챙긴 것처럼 보입니다.
code: |
  @Bean
  ThreadPoolTaskExecutor jobs() {
    var e = new ThreadPoolTaskExecutor();
    e.setCorePoolSize(2);
    e.setWaitForTasksToCompleteOnShutdown(
        true);
    return e;
  }

  for (int i = 0; i < 6; i++)
    jobs.submit(this::export); // 4 s
scenario:
  spring: { boot: true }
  executors:
    jobs: { spring: plain, core: 2, waitForTasksToCompleteOnShutdown: true }
  tasks:
    export: [block: 4s]
    stop: [exit: {}]
  load:
    - { task: export, to: jobs, count: 6 }
    - { task: stop, at: 3s }
controls:
  how:
    label:
      en: At 3 s
      es: A los 3 s
      ko: 3초에 일어나는 일
    options:
      - label:
          en: SIGTERM, with this bean
          es: SIGTERM, con este bean
          ko: SIGTERM, 위의 빈 그대로
      - label:
          en: SIGTERM, with `setAwaitTerminationSeconds(20)` too
          es: SIGTERM, añadiendo `setAwaitTerminationSeconds(20)`
          ko: SIGTERM, `setAwaitTerminationSeconds(20)` 추가
        set: { /executors/jobs/awaitTermination: 20s }
      - label:
          en: SIGTERM, with Spring's defaults
          es: SIGTERM, con los valores por defecto de Spring
          ko: SIGTERM, 스프링 기본값
        set: { /executors/jobs/waitForTasksToCompleteOnShutdown: false }
      - label: "`shutdown()`"
        set:
          /tasks/stop: [shutdown: jobs, submit: { task: export, to: jobs }]
      - label: "`shutdownNow()`"
        set: { /tasks/stop: [shutdownNow: jobs] }
figures:
  done: { of: /executors/jobs/completed }
  running: { of: /now/jobs/activeCount, at: 3s }
  waiting: { of: /now/jobs/queueSize, at: 3s }
  done-await: { of: /executors/jobs/completed, with: { how: 1 }, is: 6 }
  end-await: { of: /endMs, with: { how: 1 } }
  done-default: { of: /executors/jobs/completed, with: { how: 2 }, is: 6 }
  done-shutdown: { of: /executors/jobs/completed, with: { how: 3 }, is: 6 }
  refused: { of: /executors/jobs/rejected, at: 5s, with: { how: 3 }, is: 1 }
  interrupted: { of: /executors/jobs/failed, at: 3100ms, with: { how: 4 }, is: 2 }
  returned: { of: /executors/jobs/dropped, at: 3100ms, with: { how: 4 }, is: 4 }
question:
  text:
    en: >-
      Six exports of 4 s share two [threads](thread). After 3 s the application is told to stop
      (SIGTERM). How many exports finish?
    es: >-
      Seis exportaciones de 4 s comparten dos [hilos](thread). A los 3 s se ordena parar a la
      aplicación (SIGTERM). ¿Cuántas exportaciones terminan?
    ko: >-
      4초짜리 내보내기 여섯 개가 [스레드](thread) 두 개를 나눠 씁니다. 3초 뒤 애플리케이션이
      종료 신호(SIGTERM)를 받습니다. 몇 개가 끝까지 실행될까요?
  figure: done
  choices:
    - text:
        en: "All 6: the setting says to wait for them"
        es: "Las 6: el ajuste dice que se las espere"
        ko: "6개 모두: 기다리라고 설정했다"
      is: 6
      why:
        en: >-
          The name promises more than it does. It tells the pool not to stop its tasks, but makes
          nobody wait for them.
        es: >-
          El nombre promete más de lo que hace. Le dice al pool que no pare sus tareas, pero no
          hace que nadie las espere.
        ko: 이름이 실제보다 거창합니다. 풀에게 작업을 멈추지 말라고 할 뿐, 누구도 그 작업을 기다리게 하지는 않습니다.
    - text:
        en: "2: those that are already running"
        es: "2: las que ya están en marcha"
        ko: "2개: 이미 실행 중인 것만"
      is: 2
      why:
        en: Running does not protect a task. When the JVM exits, every thread stops where it is.
        es: >-
          Estar en marcha no protege a una tarea. Cuando la JVM termina, cada hilo se detiene
          donde esté.
        ko: 실행 중이라고 보호받지는 않습니다. JVM이 종료되면 모든 스레드가 그 자리에서 멈춥니다.
    - text:
        en: None
        es: Ninguna
        ko: 하나도 없다
      is: 0
      why:
        en: The pool is willing to finish them, but the JVM does not stay to let it.
        es: El pool está dispuesto a terminarlas, pero la JVM no se queda a esperarlo.
        ko: 풀은 끝낼 생각이지만 JVM이 기다려 주지 않습니다.
moments:
  - at: 3s
    text:
      en: >-
        Spring calls `shutdown()` on the pool and goes straight on. The JVM exits with {running}
        exports half done and {waiting} not begun.
      es: >-
        Spring llama a `shutdown()` en el pool y sigue sin más. La JVM termina con {running}
        exportaciones a medias y {waiting} sin empezar.
      ko: >-
        스프링은 풀의 `shutdown()`을 호출하고 그냥 지나갑니다. {running}개는 하다 만
        채로, {waiting}개는 시작도 못 한 채로 JVM이 종료됩니다.
  - at: 5s
    with: { how: 3 }
    text:
      en: >-
        Here is `shutdown()` by itself, in a JVM that stays up. It returns at once. A new task was
        [rejected](rejection), but all {done-shutdown} accepted ones still run. A pool that nobody
        shuts down keeps the JVM alive, as its threads are not [daemons](daemon).
      es: >-
        Esto es `shutdown()` solo, en una JVM que sigue viva. Vuelve al instante. Una tarea nueva
        fue [rechazada](rejection), pero las {done-shutdown} aceptadas se ejecutan. Un pool que
        nadie apaga mantiene viva la JVM, porque sus hilos no son [daemon](daemon).
      ko: >-
        JVM이 살아 있을 때 `shutdown()`만 호출한 모습입니다. 호출은 바로 반환됩니다. 새
        작업은 [거부](rejection)되었지만 이미 받은 {done-shutdown}개는 모두
        실행됩니다. 풀의 스레드는 [데몬](daemon)이 아니어서, 아무도 종료하지 않은 풀은 JVM을
        끝나지 못하게 합니다.
  - at: 3s
    with: { how: 4 }
    text:
      en: >-
        `shutdownNow()` [interrupts](interrupt) the {interrupted} running tasks and hands back the
        {returned} queued ones, whose [futures](future) never complete. The usual recipe is
        `shutdown()`, `awaitTermination`, and this only if time runs out.
      es: >-
        `shutdownNow()` [interrumpe](interrupt) las {interrupted} tareas en marcha y devuelve las
        {returned} encoladas, cuyos [futures](future) nunca se completan. La receta habitual es
        `shutdown()`, `awaitTermination`, y esto solo si se acaba el tiempo.
      ko: >-
        `shutdownNow()`는 실행 중인 {interrupted}개를
        [인터럽트](interrupt)하고 큐에 있던 {returned}개를 돌려줍니다. 돌려받은 작업의
        [Future](future)는 끝내 완료되지 않습니다. 보통은 `shutdown()`,
        `awaitTermination` 순으로 부르고, 시간이 다 됐을 때만 이것을 씁니다.
  - at: 9s
    with: { how: 1 }
    text:
      en: >-
        The bean lacked the waiting. With `setAwaitTerminationSeconds`, Spring stays until the
        pool is done or that time is up. All {done-await} exports finish, after {end-await}.
      es: >-
        Al bean le faltaba la espera. Con `setAwaitTerminationSeconds`, Spring se queda hasta que
        el pool acaba o se agota ese tiempo. Las {done-await} exportaciones terminan, a los
        {end-await}.
      ko: >-
        이 빈에 빠진 것은 기다림이었습니다. `setAwaitTerminationSeconds`를 주면
        스프링은 풀이 일을 마치거나 그 시간이 다 될 때까지 기다립니다. {done-await}개 모두
        {end-await} 만에 끝납니다.
  - at: 9s
    with: { how: 2 }
    text:
      en: >-
        With neither setting, all {done-default} finish too. Since 6.1, Spring first waits for the
        pool to fall idle, in Boot for up to 30 s, and then calls `shutdownNow()`. The setting in
        our bean switched that wait off.
      es: >-
        Sin ninguno de los dos ajustes también terminan las {done-default}. Desde la 6.1, Spring
        espera primero a que el pool quede libre, en Boot hasta 30 s, y luego llama a
        `shutdownNow()`. El ajuste de nuestro bean desactivaba esa espera.
      ko: >-
        두 설정을 다 빼도 {done-default}개가 모두 끝납니다. 6.1부터 스프링은 풀이 한가해질
        때까지(부트에서는 최대 30초) 기다린 뒤에 `shutdownNow()`를 호출합니다. 위 빈의
        설정이 바로 그 기다림을 꺼 버린 것입니다.
challenge:
  text:
    en: >-
      Eight exports must reach the database, which closes with the application. A poller in the
      same pool never ends. The stop comes at 3 s, and closing may take at most 18 s.
    es: >-
      Ocho exportaciones tienen que llegar a la base de datos, que se cierra con la aplicación. En
      el mismo pool hay un poller que nunca termina. La parada llega a los 3 s, y el cierre puede
      durar 18 s como mucho.
    ko: >-
      내보내기 여덟 개가 데이터베이스에 저장되어야 하는데, 데이터베이스 연결은 애플리케이션과 함께
      닫힙니다. 같은 풀에는 끝나지 않는 폴러가 하나 있습니다. 종료는 3초에 시작되고, 18초 안에
      끝나야 합니다.
  scenario:
    until: 45s
    spring: { boot: true }
    executors:
      jobs: { spring: plain, core: 3 }
    resources:
      db: { permits: 10 }
    tasks:
      start:
        - submit: { task: poll, to: jobs }
        - submit: { task: export, to: jobs, count: 8 }
      poll: [block: 1h]
      export:
        - block: 3500ms
        - use: { resource: db, steps: [block: 500ms] }
      stop: [closeContext: {}]
    load:
      - { task: start }
      - { task: stop, at: 3s }
  controls:
    finish:
      label: "`waitForTasksToCompleteOnShutdown`"
      options:
        - { label: "`false`" }
        - { label: "`true`", set: { /executors/jobs/waitForTasksToCompleteOnShutdown: true } }
    await:
      label: "`awaitTerminationSeconds`"
      options:
        - { label: "0" }
        - { label: "5", set: { /executors/jobs/awaitTermination: 5s } }
        - { label: "10", set: { /executors/jobs/awaitTermination: 10s } }
        - { label: "15", set: { /executors/jobs/awaitTermination: 15s } }
        - { label: "30", set: { /executors/jobs/awaitTermination: 30s } }
  goals:
    - label:
        en: Exports saved
        es: Exportaciones guardadas
        ko: 저장된 내보내기 수
      of: /executors/jobs/completed
      atLeast: 8
    - label:
        en: Closing takes
        es: El cierre tarda
        ko: 종료에 걸린 시간
      of: /requests/stop/latencyMs/max
      atMost: 18s
  mayLose: 1 # The poller.
  hint:
    en: >-
      With the poller there, the pool never falls idle, so every wait runs to its limit. Set that
      limit yourself. How much do two threads have left to do at 3 s?
    es: >-
      Con el poller ahí, el pool nunca queda libre, así que toda espera llega a su límite. Pon tú
      ese límite. ¿Cuánto les queda por hacer a dos hilos a los 3 s?
    ko: >-
      폴러 때문에 풀은 한가해지지 않으므로 어떤 기다림이든 한도까지 갑니다. 그 한도를 직접 정하세요.
      3초 시점에 스레드 두 개가 해야 할 일은 얼마나 남아 있을까요?
