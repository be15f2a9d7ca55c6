sizing-hint = Indica una carga y un objetivo. Se simula cada tamaño, y se señala el menor que lo cumple.
sizing-close = Cerrar
sizing-loading = Cargando…
sizing-failed = El barrido se detuvo de forma inesperada. Puedes intentarlo de nuevo. { $detail }
sizing-refused = { $part ->
    [load] Carga
    [goal] Objetivo
    [tasks] Tareas por tamaño
   *[vary] Qué probar
}: { $reason }

sizing-group =
    .load = Carga
    .goal = Objetivo
    .vary = Qué probar
sizing-form-executor = Executor
sizing-form-source = Tareas
    .own = Las del escenario
    .given = Una carga que yo indico
sizing-form-rate = Tareas por segundo
sizing-form-arrivals = Llegan
    .poisson = Al azar (Poisson)
    .even = A ritmo fijo
sizing-form-work = Cada tarea
    .block = Se bloquea, como en E/S
    .cpu = Calcula
sizing-form-lengths = Sus duraciones
    .exponential = Varían (exponencial)
    .constant = Son todas iguales
    .logNormal = Tienen cola larga
sizing-form-lengthMs =
    .exponential = Duración media
    .constant = Duración
    .logNormal = Duración mediana
sizing-form-tailMs = 1 de cada 100 tarda más de
sizing-form-statistic = Latencia
    .p99 = p99 (99 de 100)
    .p95 = p95 (95 de 100)
    .p50 = p50 (la mediana)
    .mean = La media
sizing-form-underMs = Menor que
sizing-form-lostPercent = Rechazos o pérdidas, menos de
sizing-form-first = Variar
    .values = Sus valores
sizing-form-second = Y también
    .values = Valores del segundo
sizing-form-tasks = Tareas por tamaño
sizing-values-hint = Como 1..32, o 10..200:10, o 0, 5, 50
sizing-automatic = automático
sizing-setting =
    .none = Nada más
    .threads = Hilos
    .core = Core
    .max = Max
    .queue = Capacidad de cola
    .parallelism = Paralelismo
    .carriers = Carriers
    .cpus = Procesadores
    .rate = Tareas por segundo
    .clients = Clientes
    .permits = Permisos de { $of }
sizing-run = Buscar el tamaño
sizing-cancel = Cancelar

sizing-empty = Pulsa «Buscar el tamaño». Un ajuste da una curva, y dos, un mapa de calor.
sizing-starting = Iniciando…
sizing-for = Objetivo para «{ $executor }»: { $goal }.
sizing-progress = { $done } de { $all } tamaños
    .name = Tamaños simulados
    .last = Afinando la respuesta…
sizing-cancelled = Cancelado tras { $done } de { $all } tamaños.
sizing-play = Probar este tamaño
sizing-more = Simular más tareas
sizing-point = Señala un tamaño para ver sus cifras. Haz clic o pulsa Enter para probarlo en el playground. Allí, Deshacer recupera tu escenario.
sizing-chart = Los tamaños probados
sizing-table = Entre paréntesis, los intervalos del 95 %.
    .verdict = Resultado
    .play = En el playground
sizing-plot =
    .latency = { $statistic ->
        [mean] Latencia media
       *[other] Latencia, { $statistic }
    }
    .lost = Tareas rechazadas o perdidas
    .goal = objetivo: { $value }
sizing-key =
    .measured = simulado, con su intervalo del 95 %
    .goal = objetivo
    .formula = fórmula M/M/c/K
    .little = ley de Little
    .tile = Cada celda muestra su { sizing-statistic } y el porcentaje perdido.
sizing-estimate = { $value } (de { $low } a { $high })
sizing-no-latency = desconocida
sizing-cell = Con { $values }: { sizing-verdict }.
    .figures = Su { sizing-statistic } es { $latency }, y se pierde el { $lost } de las tareas.
    .growing = El trabajo llega más rápido de lo que se hace, así que se acumula más cuanto más dura la ejecución.
    .losses = Perdidas: { $losses }.
    .formula = M/M/c/K da { $latency } y { $lost }.
    .unstable = M/M/c/K da una cola que crece sin fin.
sizing-loss = { $count } { $kind ->
    [rejected] por rechazo
    [dropped] por descarte
    [timedOut] por timeout
    [failed] por fallo
   *[unfinished] sin terminar
}
sizing-formula-applies = Aquí valen las fórmulas M/M/c/K, que dan lo que daría una ejecución sin fin.
