memory = { $used } / { $limit }
    .heap = 대기 작업이 쓰는 힙
    .stacks = 스레드 스택
