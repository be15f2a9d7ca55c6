lesson: 1
id: state-on-threads
title:
  en: State on threads
  es: Estado en los hilos
  ko: 스레드에 담긴 상태
intro:
  en: >-
    Code deep inside a request often needs to know who is logged in. A [ThreadLocal](thread-local)
    keeps a value for each [thread](thread), which sounds like one for each request. Is it?
  es: >-
    El código que está en lo hondo de una petición suele necesitar saber quién ha iniciado sesión.
    Un [ThreadLocal](thread-local) guarda un valor por [hilo](thread), que suena a uno por petición.
    ¿Lo es?
  ko: >-
    요청 깊숙한 곳의 코드도 누가 로그인했는지 알아야 할 때가 많습니다. [ThreadLocal](thread-local)은
    [스레드](thread)마다 값을 하나씩 둡니다. 요청마다 하나라는 말처럼 들리는데, 정말 그럴까요?
code: |
  static final ThreadLocal<User> USER =
      new ThreadLocal<>();

  @PostMapping("/login")
  void logIn(@RequestBody User user) {
      USER.set(user);
  }

  @GetMapping("/visit")
  String visit() {
      return "Hello, " + USER.get();
  }
scenario:
  executors:
    server: { kind: tomcat, core: 2, max: 2 }
  state:
    user: { kind: thread-local }
  tasks:
    logIn: [set: user, block: 1s]
    visit: [read: user, block: 1s]
  load:
    - { task: logIn, to: server }
    - { task: visit, to: server, at: 2s, rate: 0.5, count: 4 }
controls:
  home:
    label: { en: Where the user is kept, es: Dónde se guarda el usuario, ko: 사용자를 두는 곳 }
    options:
      - label: "`ThreadLocal`"
      - label:
          en: "`ThreadLocal`, with `remove()`"
          es: "`ThreadLocal`, con `remove()`"
          ko: "`ThreadLocal`과 `remove()`"
        set: { /tasks/logIn: [set: user, block: 1s, remove: user] }
      - label: { en: A `static` field, es: Un campo `static`, ko: "`static` 필드" }
        set: { /state/user/kind: static }
      - label: { en: "MDC, and a second pool", es: MDC y un segundo pool, ko: MDC와 두 번째 풀 }
        set:
          /state/user/kind: mdc
          /executors/audits: { spring: plain, core: 2 }
          /tasks:
            logIn:
              - set: user
              - log: logged in
              - submit: { task: audit, to: audits }
              - block: 1s
              - remove: user
            audit: [read: user, log: audited, block: 1s]
          /load: [{ task: logIn, to: server, rate: 0.5, count: 4 }]
      - label:
          en: The same, with a `TaskDecorator`
          es: Lo mismo, con un `TaskDecorator`
          ko: 위와 같고 `TaskDecorator` 사용
        set:
          /state/user/kind: mdc
          /executors/audits: { spring: plain, core: 2, decorator: copy-then-restore }
          /tasks:
            logIn:
              - set: user
              - log: logged in
              - submit: { task: audit, to: audits }
              - block: 1s
              - remove: user
            audit: [read: user, log: audited, block: 1s]
          /load: [{ task: logIn, to: server, rate: 0.5, count: 4 }]
      - label: "`ScopedValue`"
        set:
          /state/user/kind: scoped-value
          /executors/subtasks: { kind: virtual }
          /tasks:
            logIn: [where: { value: user, steps: [scope: { fork: [audit], to: subtasks }] }]
            audit: [read: user, block: 1s]
          /load: [{ task: logIn, to: server, rate: 0.5, count: 4 }]
figures:
  leaked: { of: /state/user/foreign }
  login-thread: { of: /tasks/0/thread, is: server-1 }
  second-visit-thread: { of: /tasks/2/thread, is: server-1 }
  leaked-removed: { of: /state/user/foreign, with: { home: 1 }, is: 0 }
  leaked-static: { of: /state/user/foreign, with: { home: 2 }, is: 4 }
  lost: { of: /state/user/lost, with: { home: 3 }, is: 4 }
  copied: { of: /state/user/own, with: { home: 4 }, is: 4 }
  scoped: { of: /state/user/own, with: { home: 5 }, is: 4 }
question:
  text:
    en: >-
      The server has 2 threads. Ada logs in, and her request ends. Then 4 strangers visit, one after
      another. How many are greeted as Ada?
    es: >-
      El servidor tiene 2 hilos. Ada inicia sesión y su petición termina. Después entran 4
      desconocidos, uno tras otro. ¿A cuántos se les saluda como Ada?
    ko: >-
      서버에 스레드가 2개 있습니다. Ada가 로그인하고 그 요청은 끝납니다. 이어서 낯선 사람 4명이
      차례로 방문합니다. 몇 명이 Ada라는 인사를 받을까요?
  figure: leaked
  choices:
    - text:
        en: "None: the value ends with the request"
        es: "A ninguno: el valor acaba con la petición"
        ko: "0명: 값은 요청과 함께 사라집니다"
      is: 0
      why:
        en: >-
          It ends with the thread, and a [pool](thread-pool) keeps its threads. Nothing clears the
          value for you.
        es: >-
          Acaba con el hilo, y un [pool](thread-pool) conserva sus hilos. Nadie borra el valor por
          ti.
        ko: >-
          값은 스레드와 함께 사라지는데, [풀](thread-pool)은 스레드를 계속 살려 둡니다. 값을 대신
          지워 주는 것은 없습니다.
    - text:
        en: "All 4: the field is `static`"
        es: "A los 4: el campo es `static`"
        ko: "4명 모두: 필드가 `static`입니다"
      is: 4
      why:
        en: The field is shared, but it is only a key. Each thread keeps its own value under it.
        es: >-
          El campo es compartido, pero es solo una clave. Cada hilo guarda con ella su propio valor.
        ko: 필드는 공유되지만 열쇠일 뿐입니다. 값은 스레드마다 따로 보관합니다.
    - text:
        en: "2: those who get Ada's thread"
        es: "A 2: los que reciben el hilo de Ada"
        ko: "2명: Ada의 스레드를 받은 사람들입니다"
      is: 2
      why:
        en: The two threads take turns, and one of them still carries Ada.
        es: Los dos hilos se turnan, y uno de ellos todavía lleva a Ada.
        ko: 두 스레드가 번갈아 일하는데, 그중 하나에 Ada가 남아 있습니다.
moments:
  - at: 4500ms
    text:
      en: >-
        This visitor runs on `server-1`, where Ada was left behind. In all, {leaked} visitors see
        her. Call `USER.remove()` in a `finally`, and it is {leaked-removed}.
      es: >-
        Este visitante se ejecuta en `server-1`, donde se quedó Ada. En total la ven {leaked}
        visitantes. Llama a `USER.remove()` en un `finally` y serán {leaked-removed}.
      ko: >-
        이 방문자는 Ada가 남아 있는 `server-1`에서 실행됩니다. 모두 {leaked}명이 Ada를 봅니다.
        `finally`에서 `USER.remove()`를 호출하면 {leaked-removed}명이 됩니다.
  - at: 2500ms
    with: { home: 2 }
    text:
      en: >-
        A plain `static` field is worse. Every thread shares it, so even this visitor, on the other
        thread, sees Ada, as do all {leaked-static}. So does a field of a singleton [bean](bean).
      es: >-
        Un campo `static` normal es peor. Lo comparten todos los hilos, así que hasta este
        visitante, en el otro hilo, ve a Ada: la ven los {leaked-static}. Lo mismo pasa con un campo
        de un [bean](bean) singleton.
      ko: >-
        평범한 `static` 필드는 더 나쁩니다. 모든 스레드가 공유하므로 다른 스레드에 있는 이 방문자를
        포함해 {leaked-static}명 모두 Ada를 봅니다. 싱글톤 [빈](bean)의 필드도 마찬가지입니다.
  - at: 2500ms
    with: { home: 3 }
    executor: audits
    text:
      en: >-
        The opposite fault: the [MDC](mdc), which tags log lines, is a `ThreadLocal` too. Hand an
        audit to another pool and the value stays behind. All {lost} audits log without their user.
      es: >-
        El fallo contrario: el [MDC](mdc), que etiqueta las líneas de log, también es un
        `ThreadLocal`. Si pasas una auditoría a otro pool, el valor se queda atrás. Las {lost}
        auditorías escriben en el log sin su usuario.
      ko: >-
        반대의 문제도 있습니다. 로그에 꼬리표를 붙이는 [MDC](mdc)도 `ThreadLocal`입니다. 감사 작업을
        다른 풀에 넘기면 값은 따라가지 않습니다. 감사 {lost}건 모두 사용자 없이 로그를 남깁니다.
  - at: 2500ms
    with: { home: 4 }
    executor: audits
    text:
      en: >-
        A [TaskDecorator](decorator) copies the value as the task is submitted, and tidies up after
        it. Now all {copied} audits have the right user.
      es: >-
        Un [TaskDecorator](decorator) copia el valor al enviar la tarea y recoge al terminar. Ahora
        las {copied} auditorías tienen el usuario correcto.
      ko: >-
        [TaskDecorator](decorator)는 작업을 제출할 때 값을 복사하고, 끝나면 정리합니다. 이제 감사
        {copied}건 모두 사용자가 맞습니다.
  - at: 2500ms
    with: { home: 5 }
    executor: subtasks
    text:
      en: >-
        A [ScopedValue](scoped-value) (JDK 25) is bound for one call, so there is nothing to remove.
        All {scoped} audits inherit it, because they were forked in a
        [scope](structured-concurrency). A task sent to an executor would not.
      es: >-
        Un [ScopedValue](scoped-value) (JDK 25) vale durante una sola llamada, así que no hay nada
        que borrar. Las {scoped} auditorías lo heredan porque se lanzaron con `fork` en un
        [scope](structured-concurrency). Una tarea enviada a un executor no lo heredaría.
      ko: >-
        [ScopedValue](scoped-value)(JDK 25)는 호출 하나 동안만 묶이므로 지울 것이 없습니다. 감사
        {scoped}건은 [스코프](structured-concurrency)에서 fork했기 때문에 값을 물려받습니다.
        실행기에 제출한 작업은 물려받지 못합니다.
challenge:
  text:
    en: >-
      Each order stores its user, hands an audit to a small pool with [caller-runs](caller-runs),
      and reads the user again. Strangers visit later. Make sure that nobody reads someone else's
      user, and nobody loses their own.
    es: >-
      Cada pedido guarda su usuario, pasa una auditoría a un pool pequeño con
      [caller-runs](caller-runs) y vuelve a leer el usuario. Más tarde entran desconocidos. Consigue
      que nadie lea un usuario ajeno y que nadie pierda el suyo.
    ko: >-
      주문마다 사용자를 저장하고, [caller-runs](caller-runs) 정책을 쓰는 작은 풀에 감사 작업을 넘긴
      뒤, 사용자를 다시 읽습니다. 나중에는 낯선 사람들이 방문합니다. 아무도 남의 사용자를 읽지 않고,
      아무도 자기 사용자를 잃지 않게 하세요.
  scenario:
    executors:
      server: { kind: tomcat, core: 4, max: 4 }
      audits: { spring: plain, core: 1, max: 1, queue: 1, rejection: caller-runs }
    state:
      user: { kind: static }
    tasks:
      order: [set: user, submit: { task: audit, to: audits }, block: 600ms, read: user]
      audit: [read: user, block: 1s]
      visit: [read: user, block: 200ms]
    load:
      - { task: order, to: server, rate: 2, count: 8 }
      - { task: visit, to: server, at: 7s, rate: 2, count: 4 }
  controls:
    home:
      label: { en: Where the user is kept, es: Dónde se guarda el usuario, ko: 사용자를 두는 곳 }
      options:
        - label: "`static`"
        - label: "`ThreadLocal`"
          set: { /state/user/kind: thread-local }
        - label: "`InheritableThreadLocal`"
          set: { /state/user/kind: inheritable-thread-local }
    decorator:
      label: "`TaskDecorator`"
      options:
        - label: { en: None, es: Ninguno, ko: 없음 }
        - label:
            en: Copy, then put back what was there
            es: Copiar y luego restaurar lo que había
            ko: 복사하고, 끝나면 원래 값 복원
          set: { /executors/audits/decorator: copy-then-restore }
        - label:
            en: Copy, then clear
            es: Copiar y luego borrar
            ko: 복사하고, 끝나면 비우기
          set: { /executors/audits/decorator: copy-then-clear }
    cleanup:
      label: { en: When an order ends, es: Al terminar un pedido, ko: 주문이 끝날 때 }
      options:
        - label: { en: Do nothing, es: No hacer nada, ko: 그대로 두기 }
        - label: { en: Clear the user, es: Borrar el usuario, ko: 사용자 지우기 }
          set:
            /tasks/order:
              - set: user
              - submit: { task: audit, to: audits }
              - block: 600ms
              - read: user
              - remove: user
  goals:
    - label:
        en: Reads of someone else's user
        es: Lecturas de un usuario ajeno
        ko: 남의 사용자를 읽은 횟수
      of: /state/user/foreign
      atMost: 0
    - label:
        en: Reads that lost their user
        es: Lecturas que perdieron su usuario
        ko: 자기 사용자를 잃은 횟수
      of: /state/user/lost
      atMost: 0
  hint:
    en: >-
      When the pool is full, the audit runs on the order's own thread. What does the decorator leave
      there afterwards? And what does the order leave for the next visitor?
    es: >-
      Cuando el pool está lleno, la auditoría corre en el hilo del propio pedido. ¿Qué deja ahí el
      decorador al acabar? ¿Y qué le deja el pedido al siguiente visitante?
    ko: >-
      풀이 가득 차면 감사 작업은 주문의 스레드에서 실행됩니다. 그 뒤에 데코레이터는 거기에 무엇을
      남길까요? 주문은 다음 방문자에게 무엇을 남길까요?
