shared-title = Lo que comparten las tareas
and-more = +{ $count }

resource-kind =
    .connections = pool de conexiones
    .semaphore = Semaphore
    .bulkhead = bulkhead
    .monitor = synchronized
    .lock = ReentrantLock
resource-status = { $closed ->
   *[false] { $inUse } de { $permits } en uso
    [true] cerrado, { $inUse } aún en uso
}
lock-status = { $inUse ->
        [0] libre
       *[other] lo tiene { $thread }
    }
    .someone = un hilo
resource-waiting = { $count ->
    [0] Nadie espera
   *[other] { $count } en espera; el primero lleva { $wait }
}
resource-refused = { $count ->
        [one] { $count } rechazo
       *[other] { $count } rechazos
    }
    .after = { $count ->
        [0] timeout de { $timeout }
       *[other] { $count } con timeout, tras { $timeout }
    }

breaker-kind = circuit breaker
breaker-state =
    .closed = cerrado
    .open = abierto
    .half-open = semiabierto
breaker-window = Últimas llamadas: { $calls }. Fallidas: { $failed }. Lentas: { $slow }.
breaker-outlook = Falló el { $rate } % de las últimas { $calls }; se abre al { $threshold } %
    .too-few = { $calls } de las { $minimum } llamadas que necesita para decidir
    .trials = { $calls } de { $minimum } llamadas de prueba terminadas
    .open = Semiabierto en { $wait }
    .due = La próxima llamada lo deja semiabierto
breaker-refused = { $count ->
    [one] { $count } rechazada
   *[other] { $count } rechazadas
}

stream-kind = un Flux que emite bajo demanda
    .buffer = onBackpressureBuffer()
    .drop = onBackpressureDrop()
    .latest = onBackpressureLatest()
    .error = onBackpressureError()
stream-one-of-many = Se muestra un suscriptor. Las cifras son de todos.
stream-dropped = { $overflows ->
    [0] descartados: { $count }
    [one] desbordado, con error
   *[other] { $overflows } desbordados, con error
}
stream-source = Fuente: { $count }
    .every = uno cada { $every }
    .on-demand = solo bajo demanda
    .at-once = todos de golpe
stream-store =
    .buffer = Búfer: { $count } de { $most }
    .prefetched = Prefetch: { $count } de { $most }
stream-subscriber = Suscriptor: { $count }
    .busy = procesa un elemento
    .waiting = espera un elemento
    .absent = sin suscribir
stream-demand = { $count ->
        [0] Sin demanda: volverá a pedir tras procesar { $until } más
       *[other] Demanda: { $count }
    }
    .over = pidió { $count } en total

state-kind =
    .static = campo estático
    .thread-local = ThreadLocal
    .inheritable-thread-local = InheritableThreadLocal
    .mdc = MDC
    .scoped-value = ScopedValue
    .counter = count++
    .atomic-counter = incrementAndGet()
value =
    .own = guarda #{ $request }
    .left = guarda #{ $request }, que quedó ahí
    .foreign = guarda #{ $request }, pero atiende a #{ $serving }
value-everyone = Cada hilo
value-key = # es la petición que lo asignó
value-none = { $kind ->
    [static] No guarda nada.
   *[other] Ningún hilo guarda un valor. Cada valor es el número de la petición que lo puso.
}
value-others = y otros
reads = Lecturas:
    .own = { $count ->
        [one] { $count } propia
       *[other] { $count } propias
    }
    .foreign = { $count } de otra petición
    .lost = { $count ->
        [one] { $count } perdida
       *[other] { $count } perdidas
    }
    .empty = { $count ->
        [one] { $count } vacía
       *[other] { $count } vacías
    }
counter-status = { $value }, de { $expected } esperados
counter-lost = { $counting ->
    [0] incrementos perdidos: { $count }
   *[other] perdidos por ahora: { $count }; { $counting } aún contando
}
counter-origin =
    .live = Medido en hilos reales
    .simulated = Ilustrativo: se mide con hilos reales
