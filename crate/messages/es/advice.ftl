advice-unbounded-queue = La cola de «{ $executor }» no tiene límite. Si las tareas llegan más rápido de lo que { $threads ->
    [one] su único hilo las termina
   *[other] sus { $threads } hilos las terminan
}, no se rechaza ninguna: cada una espera más que la anterior, hasta que se agota la memoria.
advice-queue-outlasts-timeout = A { $task } por tarea y con { $threads ->
    [one] 1 hilo
   *[other] { $threads } hilos
}, la cola de «{ $executor }» puede retener una tarea más tiempo que el timeout de su llamador, de { $timeout }. El pool trabaja entonces en respuestas que ya nadie espera.
advice-discards-awaited = Cuando «{ $executor }» está lleno, { $policy ->
    [discard] DiscardPolicy
   *[discard-oldest] DiscardOldestPolicy
} descarta una tarea sin avisar a nadie. Su future nunca se completa, así que su llamador espera { $forEver ->
    [true] para siempre
   *[false] en vano todo su timeout de { $timeout }
}.
advice-blocks-common-pool = «{ $task }» se bloquea en el pool común, que tiene { $threads ->
    [one] 1 worker
   *[other] { $threads } workers
} para toda la JVM. A un worker bloqueado no lo suple nadie, así que los demás futures y los streams paralelos tienen que esperar.
advice-blocks-event-loop = «{ $task }» se bloquea en el event loop «{ $executor }», que solo tiene { $threads ->
    [one] 1 hilo
   *[other] { $threads } hilos
} para todas sus tareas. Mientras tanto, las demás tareas de ese hilo quedan paradas.
advice-more-threads-than-connections = «{ $executor }» puede tener { $threads ->
    [2147483647] cualquier número de
   *[other] { $threads }
} hilos, pero «{ $resource }» tiene { $connections ->
    [one] 1 conexión, que basta
   *[other] { $connections } conexiones, que bastan
} para dar trabajo a { $fit } de ellos. Los demás no aportan throughput: esperan una conexión, y fallan si se agota el timeout.
