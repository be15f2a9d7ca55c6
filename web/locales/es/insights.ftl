insights-title = Vistas de la ejecución
insight =
    .waits = Esperas
    .futures = Futures
    .sequence = Secuencia
    .timeline = Cronología
    .charts = Gráficos
    .console = Consola
request-title = Petición { $number } de { $of }
request-previous = Petición anterior
request-next = Petición siguiente
request-none = Cuando empiece una petición, podrás seguirla aquí.
left-out = No hay sitio aquí para { $count } más.

sequence-list = Las tareas de esta petición
sequence-folded = para { $count } tareas
sequence-summary = Esta petición tardó { $all }.
    .going = Esta petición lleva { $all } por ahora.
    .outlived = El código de la propia petición tardó { $own }. El trabajo que inició siguió hasta el instante { $all }.
    .outliving = El código de la propia petición tardó { $own }. El trabajo que inició aún no ha terminado.

futures-list = Los futures de esta petición
futures-none = Por ahora, esta petición no tiene ningún future.
futures-hint = Cada caja es un future, y los resultados siguen las flechas. Elige una para ver sus detalles.
future-name = { $name }[{ $first }]
    .folded = { $name }[{ $first }…{ $last }]
future-subject = { $name }, de { $call },
future-place = { $thread }, { $time }
future-waiting = pendiente
    .sentence = { $subject } está pendiente: espera a los futures que apuntan a él.
future-queued = tarea { $task } espera
    .sentence = { $subject } está pendiente: la tarea { $task } espera un hilo.
future-running = en marcha…
    .sentence = { $subject } está pendiente: su código se está ejecutando en { $thread }.
future-dropped = tarea descartada
    .sentence = { $subject } queda pendiente: la tarea { $task } se descartó, y nunca lo completará.
future-rejected = rechazado
    .sentence = { $subject } nunca se devolvió: la llamada lanzó { $exception }.
future-completed = { $value }
    .sentence = { $subject } se completó con { $value } en el instante { $time }, en { $thread }.
future-fell-back = fallback { $value }
    .sentence = { $subject } recurrió a { $value } en el instante { $time }, en { $thread }.
future-failed = { $cause }
    .sentence = { $subject } falló en el instante { $time }, en { $thread }, con { $exception }.
future-timed-out = { $cause }
    .sentence = { $subject } falló por orTimeout() en el instante { $time }, en { $thread }, con una TimeoutException sin envolver.
future-cancelled = cancelado
    .sentence = { $subject } fue cancelado por { $thread } en el instante { $time }.
future-folded = { $failed ->
        [0] { $succeeded } con éxito
       *[other] { $succeeded } bien, { $failed } mal
    }
    .rest = { $pending } por terminar
    .sentence = { $subject } se agrupan en una caja: { $succeeded } con éxito, { $failed } con fallo y { $pending } por terminar.

waits-band = Hilos de «{ $executor }»
    .callers = Otros hilos
waits-within = ocupado con la tarea { $task }
waits-for = espera
awaited-queued =
    .place = Cola de «{ $executor }»
    .thing = tarea { $number } ({ $task })
    .needs = necesita un hilo libre de «{ $executor }»
awaited-running =
    .place = Empezó, pero también espera
    .thing = { $task }, en { $on }
    .needs = necesita que su hilo continúe
awaited-stage =
    .place = Lo siguiente de un hilo que espera
    .thing = una etapa, en { $on }
    .needs = necesita que su hilo continúe
awaited-permit =
    .place = Límite de «{ $executor }»
    .thing = sitio para otra tarea
    .needs = necesita que termine una de estas tareas
awaited-termination =
    .place = close() de «{ $executor }»
    .thing = su terminación
    .needs = necesita que terminen todos estos hilos
awaited-resource =
    .place = { $kind ->
        [connections] Conexiones de «{ $name }»
        [monitor] Monitor «{ $name }»
        [lock] Lock «{ $name }»
       *[other] Permisos de «{ $name }»
    }
    .thing = en manos de { $on }
    .needs = necesita que su dueño continúe
awaited-carrier =
    .place = Carriers, todos con pinning
    .thing = un carrier libre
    .needs = necesita que continúe un hilo con pinning
awaited-own-thread =
    .place = Su propio hilo, bloqueado
    .thing = su turno, para la tarea { $number }
    .needs = necesita que continúe la tarea que bloquea
awaited-subtask =
    .place = Subtareas de su scope
    .thing = una subtarea, en { $on }
    .needs = necesita que su hilo continúe
awaited-dropped =
    .place = Descartada por «{ $executor }»
    .thing = tarea { $number }, que nunca se ejecutará
awaited-nothing =
    .place = Ya nada puede completarlo
    .thing = un future
