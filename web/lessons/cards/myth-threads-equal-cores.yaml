lesson: 1
id: myth-threads-equal-cores
title:
  en: “A pool should have as many threads as the machine has cores”
  es: «Un pool debe tener tantos hilos como núcleos tiene la máquina»
  ko: “풀의 스레드 수는 CPU 코어 수와 같아야 한다”
intro:
  en: >-
    Java's threads map to the operating system's, not to cores. That size suits only
    [CPU-bound](cpu-bound) work; work that waits needs rate × duration threads.
  es: >-
    Los hilos de Java corresponden a hilos del sistema operativo, no a núcleos. Ese tamaño solo vale
    para trabajo [limitado por CPU](cpu-bound); el que espera necesita tasa × duración hilos.
  ko: >-
    자바 스레드는 코어가 아니라 운영체제 스레드에 대응합니다. 그 크기는 [CPU 바운드](cpu-bound)
    작업에만 맞고, 기다리는 작업에는 도착률 × 소요 시간만큼의 스레드가 필요합니다.
scenario:
  cpus: 4
  executors:
    pool: { core: 4 }
  tasks:
    query: [block: 1s]
  load:
    - { task: query, to: pool, rate: 12, until: 5s }
controls:
  threads:
    label: { en: Threads, es: Hilos, ko: 스레드 수 }
    sets: [/executors/pool/core]
    min: 1
    max: 24
figures:
  queued: { of: /now/pool/queueSize, at: 4500ms }
  slowest: { of: /executors/pool/latencyMs/max }
  slowest-12: { of: /executors/pool/latencyMs/max, with: { threads: 12 } }
moments:
  - at: 4500ms
    text:
      en: >-
        Twelve queries a second each wait 1 s. With 4 threads, {queued} are queued while the
        processors sit idle. The slowest takes {slowest}.
      es: >-
        Doce consultas por segundo esperan 1 s cada una. Con 4 hilos hay {queued} en cola mientras
        los procesadores están parados. La más lenta tarda {slowest}.
      ko: >-
        1초씩 기다리는 쿼리가 초당 열두 개 들어옵니다. 스레드가 4개면 프로세서는 노는데 {queued}개가
        큐에 쌓입니다. 가장 느린 것은 {slowest} 걸립니다.
  - at: 4500ms
    with: { threads: 12 }
    text:
      en: With 12 × 1 = 12 threads on the same 4 processors, the slowest takes {slowest-12}.
      es: Con 12 × 1 = 12 hilos en los mismos 4 procesadores, la más lenta tarda {slowest-12}.
      ko: 같은 프로세서 4개에 스레드를 12 × 1 = 12개 두면 가장 느린 것도 {slowest-12}입니다.
