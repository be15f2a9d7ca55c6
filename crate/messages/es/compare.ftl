variant-tomcat = Hilos de Tomcat
variant-event-loop = { $waits ->
    [blocking] Event loop (bloqueante)
    [mixed] Event loop (bloquea en parte)
   *[non-blocking] Event loop (no bloqueante)
}
variant-virtual = Hilos virtuales
variant-jdk = JDK { $jdk }
variant-letter = Variante { $letter }
variants-both = { $first } y { $second }

conclusion-cut-short = Con { $behind } se superaron los límites del simulador, así que no hay un resultado justo. Prueba con menos carga.
conclusion-none-completed = Ninguna variante completó una petición.
conclusion-same-bottleneck = El cuello de botella es el mismo en todas las variantes: { $cause }.
conclusion-all-keep-up = Todas las variantes pudieron con esta carga. Con una mayor quizá se noten diferencias.
conclusion-alike = Rindieron igual, con unas { $throughput } peticiones por segundo.
conclusion-completes-more = Con { $ahead } se completó el { $best } % de las peticiones, y con { $behind }, solo el { $worst } %.
conclusion-serves-more = Con { $ahead } se atendieron { $best } peticiones por segundo, y con { $behind }, solo { $worst }.
conclusion-delivers-more = Con { $ahead } se entregaron { $best } elementos de stream, y con { $behind }, solo { $worst }.
conclusion-answers-sooner = Atendieron las mismas peticiones, pero con { $ahead } la respuesta llegó antes: un p{ $percentile } de { $best }, frente a { $worst } con { $behind }.
conclusion-stuck = Con { $behind } la ejecución se atascó, esperando algo que nunca ocurrirá.
conclusion-held-back = Lo que frenó a { $behind }: { $cause }.
conclusion-fewer-threads = Con { $ahead } { $best ->
    [one] bastó 1 hilo de plataforma
   *[other] bastaron { $best } hilos de plataforma
}, frente a { $worst } con { $behind }.

held-by-processors = { $count ->
    [one] el único procesador estaba ocupado
   *[other] los { $count } procesadores estaban ocupados
}
held-by-connections = { $count ->
    [one] la única conexión de «{ $name }» estaba en uso
   *[other] las { $count } conexiones de «{ $name }» estaban en uso
}
held-by-permits = { $count ->
    [one] el único permiso de «{ $name }» estaba en uso
   *[other] los { $count } permisos de «{ $name }» estaban en uso
}
held-by-lock = las peticiones hacían fila por el lock «{ $name }»
held-by-threads = { $count ->
    [one] el único hilo de «{ $name }» estaba ocupado
   *[other] los { $count } hilos de «{ $name }» estaban ocupados
}
held-by-connection-limit = «{ $name }» estaba en su límite de { $count } conexiones
held-by-blocked-loops = { $count ->
    [one] las llamadas bloqueantes retenían el único loop de «{ $name }»
   *[other] las llamadas bloqueantes retenían los { $count } loops de «{ $name }»
}
held-by-pinned-carriers = { $count ->
    [one] los hilos virtuales con pinning retenían el único carrier
   *[other] los hilos virtuales con pinning retenían los { $count } carriers
}
held-by-carriers = { $count ->
    [one] el único carrier estaba calculando
   *[other] los { $count } carriers estaban calculando
}

fairness-same = Todas las variantes tuvieron las mismas llegadas y las mismas duraciones.
fairness-same-clients = Todas las variantes tuvieron los mismos clientes y duraciones. Cada cliente espera su respuesta, así que una variante más rápida recibe más peticiones.
fairness-other-draws = Estas variantes usan las mismas distribuciones, pero no los mismos valores: la semilla es otra, o se movió un paso. Una diferencia pequeña puede deberse al azar.
fairness-other-durations = Estas variantes no tienen la misma carga: sus pasos duran o fallan de forma distinta. Una diferencia puede deberse solo a eso.
fairness-other-arrivals = Estas variantes no tienen la misma carga: sus peticiones llegan de forma distinta. Una diferencia puede deberse solo a eso.

figure-throughput = Completadas por segundo
figure-p50 = Latencia, p50
figure-p95 = Latencia, p95
figure-p99 = Latencia, p99
figure-completed = Completadas
figure-rejected = Rechazadas o descartadas
figure-failed = Fallidas
figure-unfinished = Sin terminar
figure-items = Elementos entregados
figure-platform-threads = Hilos de plataforma
figure-virtual-threads = Hilos virtuales
figure-stacks = Memoria: pilas
figure-heap = Memoria: heap
figure-wasted = Trabajo inútil
figure-retries = Reintentos
figure-bottleneck = Cuello de botella
figure-share = { $part } de { $whole }
figure-no-answer = sin respuesta
figure-none = ninguno
figures-latency = Una petición rechazada, fallida o sin terminar cuenta como más lenta que cualquiera completada, así que un percentil puede ser «sin respuesta».
figures-memory = Los hilos y la memoria son valores pico. La memoria se supone, no se mide: { $stack } de reserva para la pila de un hilo de plataforma, { $pausedTask } por hilo virtual o petición en un event loop, y { $queuedTask } por tarea en cola. Se ajustan en la sección «memory» del escenario.
