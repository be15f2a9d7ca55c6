lesson: 1
id: myth-abort-terminates
title:
  en: “Spring's Abort policy throws `TaskRejectedException` and terminates the pool”
  es: «La política Abort de Spring lanza `TaskRejectedException` y termina el pool»
  ko: “스프링의 Abort 정책은 `TaskRejectedException`을 던지고 풀을 종료한다”
intro:
  en: >-
    The four [policies](rejection) are the JDK's. Abort throws `RejectedExecutionException`, Spring
    wraps it, and the pool carries on.
  es: >-
    Las cuatro [políticas](rejection) son del JDK. Abort lanza `RejectedExecutionException`, Spring
    la envuelve y el pool sigue funcionando.
  ko: >-
    네 가지 [정책](rejection)은 JDK의 것입니다. Abort는 `RejectedExecutionException`을 던지고,
    스프링은 이를 감쌀 뿐이며, 풀은 계속 동작합니다.
scenario:
  executors:
    pool: { spring: plain, core: 1, max: 1, queue: 1 }
  tasks:
    caller: [submit: { task: job, to: pool, count: 3 }]
    job: [block: 2s]
  load:
    - task: caller
    - { task: job, to: pool, at: 5s }
figures:
  thrown: { of: /tasks/0/thrown, is: "TaskRejectedException: RejectedExecutionException" }
  completed: { of: /executors/pool/completed, is: 3 }
moments:
  - at: 500ms
    text:
      en: "The third call gets one exception inside the other: {thrown}."
      es: "La tercera llamada recibe una excepción dentro de la otra: {thrown}."
      ko: "세 번째 호출은 한 예외가 다른 예외를 감싼 것을 받습니다: {thrown}."
  - at: 6s
    text:
      en: >-
        Later, the same pool takes a new task as if nothing had happened. It completes {completed}
        in all.
      es: Más tarde, el mismo pool acepta otra tarea como si nada. Completa {completed} en total.
      ko: 나중에 같은 풀이 아무 일 없었다는 듯 새 작업을 받습니다. 모두 {completed}개를 완료합니다.
