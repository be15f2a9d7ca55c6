lesson: 1
id: myth-or-timeout-cancels
title:
  en: “`orTimeout` cancels a slow task”
  es: «`orTimeout` cancela una tarea lenta»
  ko: “`orTimeout`은 느린 작업을 취소한다”
intro:
  en: It only fails the [future](future). A running task keeps its thread to the end.
  es: Solo hace fallar el [future](future). Una tarea en marcha conserva su hilo hasta el final.
  ko: "[Future](future)를 실패시킬 뿐입니다. 실행 중인 작업은 끝까지 스레드를 차지합니다."
scenario:
  executors:
    pool: { core: 1 }
  tasks:
    caller:
      - supplyAsync: { task: job, to: pool, as: result }
      - orTimeout: { future: result, after: 1s }
      - join: { future: result }
    job: [block: 5s]
  load:
    - task: caller
figures:
  failed: { of: /tasks/0/endedMs, is: 1s }
  end: { of: /tasks/1/endedMs, is: 5s }
moments:
  - at: 2s
    text:
      en: >-
        The future failed after {failed}. The task runs for its full {end}, and its result is thrown
        away.
      es: >-
        El future falló tras {failed}. La tarea se ejecuta sus {end} completos y su resultado se
        tira.
      ko: Future는 {failed} 만에 실패했습니다. 작업은 {end} 내내 실행되고 결과는 버려집니다.
