lesson: 1
id: myth-virtual-computes-alike
title:
  en: “On virtual threads, computation behaves as before”
  es: «En hilos virtuales, el cálculo se comporta como siempre»
  ko: “가상 스레드에서도 계산은 전과 똑같이 동작한다”
intro:
  en: >-
    [Virtual threads](virtual-thread) do not take turns, so those that compute starve the rest. File
    I/O holds a [carrier](carrier) too, which this run does not show.
  es: >-
    Los [hilos virtuales](virtual-thread) no se turnan, así que los que calculan dejan sin sitio al
    resto. La E/S de archivos también retiene un [carrier](carrier), aunque aquí no se muestra.
  ko: >-
    [가상 스레드](virtual-thread)는 번갈아 실행되지 않아서, 계산하는 스레드가 나머지를 굶깁니다. 이
    실행에는 나오지 않지만 파일 I/O도 [캐리어](carrier)를 붙잡습니다.
scenario:
  cpus: 2
  executors:
    server: { kind: virtual }
  tasks:
    report: [cpu: 4s]
    ping: [cpu: 10ms]
  load:
    - { task: report, to: server, count: 2 }
    - { task: ping, to: server, at: 1s }
controls:
  kind:
    label: { en: Threads, es: Hilos, ko: 스레드 }
    options:
      - label: { en: Virtual, es: Virtuales, ko: 가상 }
      - label: { en: Platform, es: De plataforma, ko: 플랫폼 }
        set: { /executors/server/kind: thread-per-task }
figures:
  virtual: { of: /requests/ping/latencyMs/max }
  platform: { of: /requests/ping/latencyMs/max, with: { kind: 1 } }
moments:
  - at: 2s
    text:
      en: Two reports hold both carriers. A ping that needs 10 ms takes {virtual}.
      es: Dos informes ocupan los dos carriers. Un ping que necesita 10 ms tarda {virtual}.
      ko: 보고서 둘이 캐리어 두 개를 모두 차지했습니다. 10ms면 될 핑이 {virtual} 걸립니다.
  - at: 2s
    with: { kind: 1 }
    text:
      en: Platform threads take turns, so the ping was done in {platform}.
      es: Los hilos de plataforma se turnan, así que el ping terminó en {platform}.
      ko: 플랫폼 스레드는 번갈아 실행되므로 핑은 {platform} 만에 끝났습니다.
