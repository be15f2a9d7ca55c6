problem-no-executor = El escenario no tiene ningún executor que dimensionar.
problem-no-load = El escenario no tiene carga. Indica una tasa, y cuánto tiempo se bloquea o calcula cada tarea.
problem-no-rate = Indica también el número de tareas por segundo. El escenario no tiene una carga constante de la que tomarlo.
problem-no-clients = Para variar los clientes, la carga debe ser una sola entrada con «clients».
problem-no-resource = El escenario no tiene nada en resources, así que no hay permisos que variar.
problem-unused = Ninguna tarea de esta carga usa «{ $name }», así que su tamaño no cambia nada.
problem-load-too-large = Incluso con hilos ilimitados, esta carga es demasiado grande para un barrido, o no termina nunca. ¿Hay una tarea que se envía a sí misma sin parar?
problem-no-such-setting = «{ $executor }» no tiene el ajuste { $setting }. Elige entre: { $known }.
problem-axis-count = Varía uno o dos ajustes.
problem-not-values = Se esperaban valores como «1..32», «10..200:10» o «0, 10, unbounded», pero se encontró «{ $found }».
problem-not-percent = Se esperaba un porcentaje menor que 100%, como 0.1%, pero se encontró «{ $found }».
problem-no-cells = Todos estos valores de core superan a todos los de max, así que no hay ningún pool que probar.
problem-too-many-cells = Un barrido puede tener como máximo { $most } celdas. Usa un incremento, como en «10..200:10».
problem-too-much-work = Esto es hasta { $times } veces el trabajo que puede hacer un barrido. Prueba con menos valores, o con menos tareas.
problem-too-few-tasks = Hay tantas tareas en curso a la vez que la ejecución terminaría antes de llenarse el pool. Esta carga necesita { $least } tareas o más, y un barrido permite { $most }.

sizing-value = { $setting ->
    [threads] { $value ->
        [one] 1 hilo
       *[other] { $text } hilos
    }
    [core] un core de { $text }
    [max] un max de { $text }
    [queue] una cola de { $text }
    [parallelism] un paralelismo de { $text }
    [cpus] { $value ->
        [one] 1 procesador
       *[other] { $text } procesadores
    }
    [carriers] { $value ->
        [one] 1 carrier
       *[other] { $text } carriers
    }
    [permits] { $value ->
        [one] 1 permiso
       *[other] { $text } permisos
    }
    [clients] { $value ->
        [one] 1 cliente
       *[other] { $text } clientes
    }
   *[rate] { $text } tareas por segundo
}
sizing-unbounded = { $setting ->
    [queue] una cola sin límite
   *[max] un max sin límite
}
sizing-value-of = { $value } en «{ $of }»
sizing-two-values = { $first } y { $second }
sizing-statistic = { $statistic ->
    [mean] latencia media
   *[other] latencia { $statistic }
}
sizing-verdict = { $verdict ->
    [meets] cumple el objetivo
    [unsure] demasiado justo para saberlo
    [misses] no cumple el objetivo
   *[overloaded] no da abasto
}

sizing-kept = Se mantiene: { $values }.
sizing-goal = { sizing-statistic } menor que { $under }, { $share ->
    [0] sin perder ninguna tarea
   *[other] con menos del { $lost } de tareas perdidas
}
sizing-found = { $seeks ->
    [load] La mayor carga que cumple el objetivo: { $values }.
    [both] La mayor carga que cumple el objetivo, con lo mínimo que necesita: { $values }.
   *[size] El menor tamaño que cumple el objetivo: { $values }.
}
sizing-figures = Ahí, la { sizing-statistic } es { $latency }, y se pierde el { $lost } de las tareas.
sizing-close-call = Con { $values }, queda demasiado justo para saberlo. Con más tareas quizá se aclare.
sizing-unsure = Ningún tamaño cumple el objetivo con seguridad. Con { $values }, queda demasiado justo para saberlo. Con más tareas quizá se aclare.
sizing-none = Ninguno de los tamaños probados cumple el objetivo.
bottleneck-duration = El cuello de botella es la propia tarea: aunque nunca espere, su { sizing-statistic } es { $own }. Haz la tarea más rápida, o relaja el objetivo.
bottleneck-failures = El cuello de botella es la propia tarea: aunque nunca espere, el { $lost } de las tareas falla, agota su timeout o no termina nunca.
bottleneck-range = El cuello de botella es el rango probado: un valor fuera de él podría cumplir el objetivo.
bottleneck-processors = El cuello de botella { $cpus ->
    [one] es el único procesador
   *[other] son los { $cpus } procesadores
}. Las tareas necesitan más capacidad de cálculo, y más hilos solo se reparten la que ya hay.
bottleneck-memory = El cuello de botella es la memoria: se acaba el sitio para hilos o para tareas en cola.
bottleneck-resource = { $kind ->
    [connections] El cuello de botella son las conexiones de «{ $resource }», que tiene { $permits }.
    [monitor] El cuello de botella es el lock «{ $resource }», que solo un hilo puede tener a la vez.
    [lock] El cuello de botella es el lock «{ $resource }», que solo un hilo puede tener a la vez.
   *[other] El cuello de botella son los permisos de «{ $resource }», que tiene { $permits }.
} Más hilos no harían más que esperar ahí.
bottleneck-executor = El cuello de botella son los hilos de «{ $executor }», que este barrido no varió.
bottleneck-settings = El cuello de botella es otro ajuste de «{ $executor }», como una cola larga que debe llenarse antes de que el pool crezca, o un límite de conexiones.
bottleneck-max-unreachable = El cuello de botella es el core de «{ $executor }». Su cola no tiene límite, así que el pool nunca pasa de { $core }, sea cual sea su max.

sizing-little = Ley de Little: con { $rate } tareas por segundo, y cada una ocupando un hilo durante { $hold }, la media de hilos ocupados es { $threads }. Es un mínimo, sin margen para el azar.
sizing-no-little = Aquí la ley de Little no da un mínimo: necesita una tasa constante, y tareas que retengan sus hilos.
sizing-mismatch = Las fórmulas M/M/c/K no valen { $extent ->
    [some] para algunos de estos tamaños
   *[all] aquí
}: necesitan { $mismatch ->
    [arrivals] un único flujo constante de llegadas al azar (Poisson).
    [durations] tareas de un solo paso exponencial, enviadas directamente al pool.
    [elastic] un número fijo de hilos, y este pool crece de core a max.
    [processors] un procesador por cada hilo que calcula.
   *[executor] un pool simple y sin retardos, que rechace las tareas cuando está lleno.
}
sizing-method = { $runs ->
    [1] Aquí nada es aleatorio, así que una ejecución de { $tasks } tareas da cifras exactas.
   *[other] Cada tamaño recibió las mismas { $tasks } tareas, en { $runsText } ejecuciones. Los rangos son intervalos de confianza del 95 %.
} { $shape ->
    [steady] Se supone que la carga sigue para siempre, y no se cuenta el calentamiento de cada ejecución.
    [bursts] La carga se ejecuta tal como está escrita.
   *[mixed] La carga se ejecuta tal como está escrita, y el pool también debe aguantar su última tasa para siempre.
} Una tarea se pierde si ella, o una que inicie, se rechaza, se descarta, agota su timeout, falla o queda sin terminar.
