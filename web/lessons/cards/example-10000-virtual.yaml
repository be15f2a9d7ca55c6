lesson: 1
id: example-10000-virtual
title:
  en: 10,000 virtual threads
  es: 10 000 hilos virtuales
  ko: 가상 스레드 10,000개
intro:
  en: 10,000 tasks each wait 1 s, on [virtual threads](virtual-thread) with 2 [carriers](carrier).
  es: >-
    10 000 tareas esperan 1 s cada una, en [hilos virtuales](virtual-thread) con 2
    [carriers](carrier).
  ko: >-
    [캐리어](carrier)가 2개인 [가상 스레드](virtual-thread)에서 작업 10,000개가 각각 1초를
    기다립니다.
scenario:
  cpus: 2
  executors:
    threads: { kind: virtual }
  tasks:
    job: [block: 1s]
  load:
    - { task: job, to: threads, count: 10000 }
speed: 0.5
figures:
  threads: { of: /executors/threads/largestPoolSize, is: 10000 }
  end: { of: /endMs, is: 1s }
moments:
  - at: 500ms
    text:
      en: >-
        All {threads} wait together, and are done after {end}. A real JVM takes about a tenth of a
        second more, to start and wake them.
      es: >-
        Los {threads} esperan a la vez y terminan tras {end}. Una JVM real tarda cerca de una décima
        de segundo más, en arrancarlos y despertarlos.
      ko: >-
        {threads}개가 모두 함께 기다리고 {end} 만에 끝납니다. 실제 JVM에서는 스레드를 만들고
        깨우느라 0.1초쯤 더 걸립니다.
