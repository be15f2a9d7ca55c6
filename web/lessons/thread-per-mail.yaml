lesson: 1
id: thread-per-mail
title:
  en: A thread for each mail
  es: Un hilo por correo
  ko: 메일마다 스레드 하나
intro:
  en: >-
    Put [`@Async`](async-annotation) on a method, and Spring runs each call on another
    [thread](thread). Which thread depends on the [executor](executor) that it finds. This is
    plain Spring, without Boot, and nobody has defined one.
  es: >-
    Pon [`@Async`](async-annotation) en un método y Spring ejecuta cada llamada en otro
    [hilo](thread). En cuál depende del [executor](executor) que encuentre. Esto es Spring a
    secas, sin Boot, y nadie ha definido ninguno.
  ko: >-
    메서드에 [`@Async`](async-annotation)를 붙이면 스프링은 호출마다 다른
    [스레드](thread)에서 실행합니다. 어느 스레드인지는 스프링이 찾은
    [Executor](executor)에 달려 있습니다. 여기는 부트 없는 순수 스프링이고,
    Executor는 아무도 정의하지 않았습니다.
code: |
  @Configuration @EnableAsync
  class Config {}

  @Service
  class Mailer {
      @Async
      public void send(Mail mail) {
          smtp.deliver(mail); // 30 s
      }
  }

  for (Mail mail : mails)     // 1000
      mailer.send(mail);
scenario:
  spring:
    boot: false
    methods:
      send: { bean: mailer }
  tasks:
    newsletter:
      - call: { method: send, count: 1000 }
    send: [block: 30s]
  load:
    - { task: newsletter }
speed: 10
controls:
  executor:
    label:
      en: Executor
      es: Executor
      ko: Executor
    options:
      - label:
          en: None, in plain Spring
          es: Ninguno, en Spring a secas
          ko: 없음, 순수 스프링
      - label:
          en: Spring Boot's own
          es: El de Spring Boot
          ko: 스프링 부트 기본
        set: { /spring/boot: true }
      - label:
          en: A pool of 30/30/100
          es: Un pool de 30/30/100
          ko: 30/30/100 풀
        set: { /executors: { mailPool: { spring: plain, core: 30, max: 30, queue: 100 } } }
  mails:
    label:
      en: Mails
      es: Correos
      ko: 메일 수
    options:
      - { label: "1000" }
      - { label: "100", set: { /tasks/newsletter/0/call/count: 100 } }
figures:
  threads: { of: /now/SimpleAsyncTaskExecutor/poolSize, at: 10s }
  boot-threads: { of: /now/applicationTaskExecutor/poolSize, at: 10s, with: { executor: 1 } }
  boot-waiting: { of: /now/applicationTaskExecutor/queueSize, at: 10s, with: { executor: 1 } }
  boot-end: { of: /endMs, with: { executor: 1 } }
  running: { of: /now/mailPool/activeCount, at: 10s, with: { executor: 2, mails: 1 } }
  waiting: { of: /now/mailPool/queueSize, at: 10s, with: { executor: 2, mails: 1 } }
  wave-1: { of: /tasks/30/endedMs, with: { executor: 2, mails: 1 }, is: 30s }
  wave-2: { of: /tasks/60/endedMs, with: { executor: 2, mails: 1 }, is: 60s }
  wave-3: { of: /tasks/90/endedMs, with: { executor: 2, mails: 1 }, is: 90s }
  wave-4: { of: /endMs, with: { executor: 2, mails: 1 }, is: 120s }
  last-wave: { of: /now/mailPool/activeCount, at: 100s, with: { executor: 2, mails: 1 } }
  refused: { of: /executors/mailPool/submitted, with: { executor: 2 }, is: 131 }
  thrown: { of: /tasks/0/error, with: { executor: 2 }, is: TaskRejectedException }
question:
  text:
    en: You send 1,000 mails, and each takes 30 s. How many threads are sending them?
    es: Envías 1000 correos y cada uno tarda 30 s. ¿Cuántos hilos los están enviando?
    ko: 30초씩 걸리는 메일 1,000통을 보냅니다. 스레드 몇 개가 메일을 보내고 있을까요?
  figure: threads
  choices:
    - text:
        en: "1,000: a new one for every call"
        es: "1000: uno nuevo por llamada"
        ko: "1,000개: 호출마다 새로 하나씩"
      is: 1000
      why:
        en: >-
          With no executor, plain Spring falls back on `SimpleAsyncTaskExecutor`, which never
          reuses a thread.
        es: >-
          Sin executor, Spring a secas recurre a `SimpleAsyncTaskExecutor`, que nunca reutiliza un
          hilo.
        ko: Executor가 없으면 순수 스프링은 `SimpleAsyncTaskExecutor`를 쓰는데, 이것은 스레드를 재사용하지 않습니다.
    - text:
        en: "8: Spring has a default pool"
        es: "8: Spring tiene un pool por defecto"
        ko: "8개: 스프링에는 기본 풀이 있다"
      is: 8
      why:
        en: That pool comes from Spring Boot. Plain Spring has none.
        es: Ese pool lo pone Spring Boot. Spring a secas no tiene ninguno.
        ko: 그 풀은 스프링 부트가 만들어 줍니다. 순수 스프링에는 없습니다.
    - text:
        en: "1: a background thread sends them in turn"
        es: "1: un hilo en segundo plano los envía por turno"
        ko: "1개: 백그라운드 스레드 하나가 차례로 보낸다"
      is: 1
      why:
        en: >-
          You would get that from a `ThreadPoolTaskExecutor` with no settings. Here there is no
          pool at all.
        es: Eso haría un `ThreadPoolTaskExecutor` sin configurar. Aquí no hay ningún pool.
        ko: 설정 없는 `ThreadPoolTaskExecutor`라면 그렇습니다. 여기에는 풀이 아예 없습니다.
moments:
  - at: 10s
    text:
      en: >-
        {threads} threads, each with its own [stack](stack) and its own connection to the mail
        server. Nothing sets a limit, so a longer list means more threads, until something breaks.
      es: >-
        {threads} hilos, cada uno con su [pila](stack) y su conexión al servidor de correo. Nada
        pone un límite, así que una lista más larga son más hilos, hasta que algo se rompe.
      ko: >-
        스레드 {threads}개가 저마다 [스택](stack)과 메일 서버 연결을 하나씩 갖고 있습니다.
        제한이 없으니 목록이 길수록 스레드도 늘어나고, 결국 어딘가가 터집니다.
  - at: 10s
    with: { executor: 1 }
    text:
      en: >-
        Spring Boot brings a [thread pool](thread-pool). {boot-threads} threads send while
        {boot-waiting} mails wait in a [queue](queue) with no limit. The server is safe, but the
        last mail leaves after {boot-end}.
      es: >-
        Spring Boot trae un [pool de hilos](thread-pool). {boot-threads} hilos envían mientras
        {boot-waiting} correos esperan en una [cola](queue) sin límite. El servidor está a salvo,
        pero el último correo sale a los {boot-end}.
      ko: >-
        스프링 부트는 [스레드 풀](thread-pool)을 제공합니다. 스레드
        {boot-threads}개가 보내는 동안 {boot-waiting}통이 제한 없는
        [큐](queue)에서 기다립니다. 서버는 안전하지만 마지막 메일은 {boot-end} 뒤에야
        나갑니다.
  - at: 10s
    with: { executor: 2, mails: 1 }
    text:
      en: >-
        Now a pool of your own, with [core](core-size) 30, [max](max-size) 30 and a queue of 100.
        Of 100 mails, {running} are being sent and {waiting} wait.
      es: >-
        Ahora un pool tuyo, con [core](core-size) 30, [max](max-size) 30 y una cola de 100. De 100
        correos, {running} se están enviando y {waiting} esperan.
      ko: >-
        이번에는 [코어](core-size) 30, [최대](max-size) 30, 큐 100으로 직접
        만든 풀입니다. 메일 100통 중 {running}통은 보내는 중이고 {waiting}통은
        기다립니다.
  - at: 100s
    with: { executor: 2, mails: 1 }
    text:
      en: >-
        The same threads are used again and again, so the work goes in waves. They end at
        {wave-1}, {wave-2}, {wave-3} and {wave-4}. This last one has only {last-wave} mails, and
        takes just as long.
      es: >-
        Los mismos hilos se usan una y otra vez, así que el trabajo va por oleadas. Terminan a los
        {wave-1}, {wave-2}, {wave-3} y {wave-4}. Esta última solo tiene {last-wave} correos, y
        tarda lo mismo.
      ko: >-
        같은 스레드를 계속 재사용하므로 일이 파도처럼 나뉘어 처리됩니다. 각각 {wave-1},
        {wave-2}, {wave-3}, {wave-4}에 끝납니다. 이 마지막 차례는
        {last-wave}통뿐인데도 똑같이 오래 걸립니다.
  - at: 10s
    with: { executor: 2 }
    text:
      en: >-
        Give that pool all 1,000, and call number {refused} is [rejected](rejection). Its {thrown}
        ends the loop, and the rest are never sent.
      es: >-
        Dale a ese pool los 1000 y la llamada número {refused} es [rechazada](rejection). Su
        {thrown} corta el bucle, y el resto nunca se envía.
      ko: >-
        이 풀에 1,000통을 모두 주면 {refused}번째 호출이 [거부](rejection)됩니다.
        {thrown} 때문에 루프가 끝나고 나머지는 보내지지 않습니다.
challenge:
  text:
    en: >-
      Send 200 mails of 30 s each within 2 minutes, with none rejected. The mail server takes at
      most 60 connections, and at most 145 mails may wait in memory.
    es: >-
      Envía 200 correos de 30 s cada uno en 2 minutos, sin que se rechace ninguno. El servidor de
      correo admite 60 conexiones como mucho, y no pueden esperar en memoria más de 145 correos.
    ko: >-
      30초씩 걸리는 메일 200통을 하나도 거부되지 않게 2분 안에 보내세요. 메일 서버는 연결을
      60개까지 받고, 메모리에서 기다리는 메일은 145통까지만 허용됩니다.
  scenario:
    executors:
      mailPool: { spring: plain, core: 30, max: 30, queue: 100 }
    tasks:
      send: [block: 30s]
    load:
      - { task: send, to: mailPool, count: 200 }
  controls:
    threads:
      label:
        en: Threads (core and max)
        es: Hilos (core y max)
        ko: 스레드 수(코어와 최대)
      sets: [/executors/mailPool/core, /executors/mailPool/max]
      min: 10
      max: 100
    queue: { label: "`queueCapacity`", sets: [/executors/mailPool/queue], min: 0, max: 200 }
  goals:
    - label:
        en: The last mail is sent
        es: Sale el último correo
        ko: 마지막 메일이 나가는 시각
      of: /endMs
      atMost: 120s
    - label:
        en: Threads
        es: Hilos
        ko: 스레드 수
      of: /executors/mailPool/largestPoolSize
      atMost: 60
    - label:
        en: Mails waiting
        es: Correos en espera
        ko: 기다리는 메일 수
      of: /executors/mailPool/largestQueueSize
      atMost: 145
  hint:
    en: >-
      Count the waves that fit in 2 minutes. Then remember that at the start every mail needs a
      place, on a thread or in the queue.
    es: >-
      Cuenta las oleadas que caben en 2 minutos. Y recuerda que al principio cada correo necesita
      un sitio, en un hilo o en la cola.
    ko: 2분 동안 몇 차례 보낼 수 있는지 세어 보세요. 그리고 처음에는 모든 메일에 스레드든 큐든 자리가 하나씩 필요합니다.
