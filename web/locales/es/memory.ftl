memory = { $used } de { $limit }
    .heap = Heap de tareas en espera
    .stacks = Pilas de hilos
