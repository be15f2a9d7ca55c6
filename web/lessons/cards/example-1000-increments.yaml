lesson: 1
id: example-1000-increments
title:
  en: 1,000 atomic increments
  es: 1000 incrementos atómicos
  ko: 원자적 증가 1,000번
intro:
  en: >-
    1,000 tasks on virtual threads each add 1 to an [atomic](atomic) counter. Then the caller calls
    `close()` on the executor.
  es: >-
    1000 tareas en hilos virtuales suman 1 cada una a un contador [atómico](atomic). Después se
    llama a `close()` en el executor.
  ko: >-
    가상 스레드에서 작업 1,000개가 [원자적](atomic) 카운터에 1씩 더합니다. 그런 다음 호출자가
    실행기의 `close()`를 호출합니다.
scenario:
  executors:
    threads: { kind: virtual }
  state:
    count: { kind: atomic-counter }
  tasks:
    caller: [submit: { task: add, to: threads, count: 1000 }, close: threads, log: closed]
    add: [block: 1s, increment: { counter: count, times: 1 }]
  load:
    - task: caller
figures:
  value: { of: /counters/count/value, is: 1000 }
moments:
  - at: 1000005us
    text:
      en: "`close()` waited for every task, and no update was lost: the counter is exactly {value}."
      es: >-
        `close()` esperó a todas las tareas y no se perdió ninguna actualización: el contador vale
        exactamente {value}.
      ko: "`close()`가 모든 작업을 기다렸고 사라진 갱신도 없습니다. 카운터는 정확히 {value}입니다."
