lesson: 1
id: myth-two-on-a-carrier
title:
  en: “One carrier can run two virtual threads together”
  es: «Un carrier puede ejecutar dos hilos virtuales a la vez»
  ko: “캐리어 하나가 가상 스레드 둘을 함께 실행할 수 있다”
intro:
  en: >-
    A [carrier](carrier) holds one [virtual thread](virtual-thread) at a time. It takes another only
    when that one waits or ends.
  es: >-
    Un [carrier](carrier) lleva un solo [hilo virtual](virtual-thread) cada vez. Solo toma otro
    cuando ese espera o termina.
  ko: >-
    [캐리어](carrier)는 한 번에 [가상 스레드](virtual-thread) 하나만 맡습니다. 그 스레드가
    기다리거나 끝나야 다음 것을 맡습니다.
scenario:
  executors:
    threads: { kind: virtual, carriers: 1 }
  tasks:
    job: [cpu: 2s, block: 3s]
  load:
    - { task: job, to: threads, count: 2 }
figures:
  second: { of: /tasks/1/startedMs, is: 2s }
moments:
  - at: 1s
    text:
      en: >-
        The first thread computes on the only carrier. The second gets on after {second}, when the
        first gets off to wait.
      es: >-
        El primer hilo calcula en el único carrier. El segundo sube a los {second}, cuando el
        primero se baja a esperar.
      ko: >-
        첫 스레드가 하나뿐인 캐리어에서 계산하고 있습니다. 두 번째는 {second} 뒤, 첫 스레드가
        기다리려고 내려올 때 올라갑니다.
