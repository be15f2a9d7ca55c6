lesson: 1
id: myth-get-timeout-stops
title:
  en: “`get(timeout)` limits how long the task runs”
  es: «`get(timeout)` limita cuánto dura la tarea»
  ko: “`get(timeout)`은 작업의 실행 시간을 제한한다”
intro:
  en: The [timeout](timeout) limits only how long the caller waits. The task does not notice.
  es: El [timeout](timeout) solo limita cuánto espera quien llama. La tarea ni se entera.
  ko: "[타임아웃](timeout)은 호출자가 기다리는 시간만 제한합니다. 작업은 알지도 못합니다."
scenario:
  executors:
    pool: { core: 1 }
  tasks:
    caller: [submit: { task: job, to: pool, as: result }, get: { future: result, timeout: 1s }]
    job: [block: 5s]
  load:
    - task: caller
figures:
  gave-up: { of: /tasks/0/endedMs, is: 1s }
  wasted: { of: /executors/pool/wastedMs, is: 4s }
moments:
  - at: 2s
    text:
      en: The caller gave up after {gave-up}. The task keeps its thread for another {wasted}.
      es: Quien llamó se rindió tras {gave-up}. La tarea ocupa su hilo {wasted} más.
      ko: 호출자는 {gave-up} 만에 포기했습니다. 작업은 그 뒤로도 {wasted} 동안 스레드를 차지합니다.
