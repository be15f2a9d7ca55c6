## The memory gauges

memory = { $used } of { $limit }
    .heap = Heap for waiting tasks
    .stacks = Thread stacks
