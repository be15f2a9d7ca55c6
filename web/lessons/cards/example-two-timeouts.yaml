lesson: 1
id: example-two-timeouts
title:
  en: Two timeouts of 10 s
  es: Dos timeouts de 10 s
  ko: 10초 타임아웃 두 개
intro:
  en: >-
    A 15 s call has `orTimeout` of 10 s, then an `exceptionally` that gives null, then
    `completeOnTimeout("FALLBACK")`, also of 10 s.
  es: >-
    Una llamada de 15 s lleva un `orTimeout` de 10 s, luego un `exceptionally` que da null y luego
    `completeOnTimeout("FALLBACK")`, también de 10 s.
  ko: >-
    15초짜리 호출에 10초 `orTimeout`, null을 주는 `exceptionally`, 역시 10초인
    `completeOnTimeout("FALLBACK")`을 차례로 붙입니다.
scenario:
  executors:
    io:
      core: 50
      max: 200
      queue: 1000
      keepAlive: 60s
      threadName: io-pool-%d
      firstThreadNumber: 0
  tasks:
    request:
      - supplyAsync: { task: fetch, to: io, as: page }
      - orTimeout: { future: page, after: 10s }
      - exceptionally: { future: page, steps: [return: null], as: safe }
      - completeOnTimeout: { future: safe, after: 10s, value: FALLBACK }
      - join: { future: safe }
      - log: got {}
    fetch: [block: 15s, return: 200 OK]
  load:
    - task: request
speed: 2
figures:
  answered: { of: /tasks/0/endedMs, is: 10s }
  outcome: { of: /tasks/0/outcome, is: completed }
  handled: { of: /tasks/2/input, is: TimeoutException }
  end: { of: /tasks/1/endedMs, is: 15s }
moments:
  - at: 11s
    text:
      en: >-
        After {answered} the result is null, not `FALLBACK`: the earlier timer fires first, and
        `exceptionally` handles its {handled}. On JDK 25 this is a [race](race), which `FALLBACK`
        sometimes wins. The call keeps its thread until {end}.
      es: >-
        A los {answered} el resultado es null, no `FALLBACK`: el primer temporizador salta antes y
        `exceptionally` trata su {handled}. En el JDK 25 es una [carrera](race) que a veces gana
        `FALLBACK`. La llamada conserva su hilo hasta los {end}.
      ko: >-
        {answered} 뒤의 결과는 `FALLBACK`이 아니라 null입니다. 먼저 건 타이머가 먼저 울리고,
        `exceptionally`가 그 {handled} 예외를 처리합니다. JDK 25에서는 [경쟁 상태](race)여서 가끔
        `FALLBACK`이 이깁니다. 호출은 {end}까지 스레드를 차지합니다.
