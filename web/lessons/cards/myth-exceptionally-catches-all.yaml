lesson: 1
id: myth-exceptionally-catches-all
title:
  en: “An `exceptionally` at the end catches every failure”
  es: «Un `exceptionally` al final captura cualquier fallo»
  ko: “맨 끝의 `exceptionally`가 모든 실패를 잡는다”
intro:
  en: >-
    When the pool [rejects](rejection) the task, `supplyAsync` itself throws. There is no future
    yet, and so no chain.
  es: >-
    Si el pool [rechaza](rejection) la tarea, es el propio `supplyAsync` el que lanza. Aún no hay
    future, y por tanto tampoco cadena.
  ko: >-
    풀이 작업을 [거부](rejection)하면 `supplyAsync` 자체가 예외를 던집니다. 아직 Future가 없으니
    체인도 없습니다.
scenario:
  executors:
    pool: { core: 1, queue: 0 }
  tasks:
    caller:
      - supplyAsync: { task: job, to: pool, as: result }
      - exceptionally: { future: result, steps: [return: fallback], as: safe }
      - join: { future: safe }
    job: [block: 3s]
  load:
    - { task: job, to: pool }
    - { task: caller, at: 1s }
figures:
  error: { of: /tasks/1/error, is: RejectedExecutionException }
moments:
  - at: 1s
    text:
      en: The pool is full. The caller gets {error}, and the fallback never runs.
      es: El pool está lleno. Quien llama recibe {error} y el fallback nunca se ejecuta.
      ko: 풀이 가득 찼습니다. 호출자는 {error} 예외를 받고, 폴백은 실행되지 않습니다.
