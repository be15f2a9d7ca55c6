import-refusal-malformed = { $flaw ->
    [yaml] 올바른 YAML이 아닙니다. 이 줄과 윗줄의 들여쓰기와 따옴표를 확인하세요. “: ”이 들어 있거나 *, &, @ 문자로 시작하는 값은 따옴표로 감싸야 합니다.
    [yaml-tab] 이 줄은 탭으로 들여 썼는데, YAML에서는 허용되지 않습니다. 공백을 쓰세요.
    [unicode-escape] properties 파일에서 \u 뒤에는 16진수 네 자리가 와야 합니다. 백슬래시는 \\로 쓰세요.
    [xml] 올바른 형식의 XML이 아닙니다. 요소를 모두 닫았는지, 속성을 따옴표로 감쌌는지 확인하고, & 문자는 &amp;로 쓰세요.
    [division-by-zero] 0으로 나누고 있어서 자바가 ArithmeticException을 던지게 됩니다.
   *[code] 이 부분의 코드를 읽지 못했는데, 풀을 설정하는 코드일 수 있습니다. 괄호나 쉼표가 빠졌는지, 인자 자리에 “...”이 있는지 확인하세요.
}
import-refusal-duplicate-key = 이 키는 { $first }행에 이미 있고, 스프링 부트는 중복 키를 거부합니다. 둘을 합치거나, 서로 다른 파일이라면 사이에 --- 줄을 넣으세요.
import-refusal-bad-value = { $name } 값은 { $expected ->
    [whole] 2147483647 이하의 정수여야
    [number] 숫자여야
    [flag] true 또는 false여야
    [duration] 90s처럼 단위가 하나 붙은 정수이거나 PT1M30S 같은 기간이어야
    [unit] SECONDS 같은 TimeUnit이어야
    [policy] 거부 정책(abort, caller-runs, discard, discard-oldest) 중 하나여야
    [range] 5 같은 크기이거나 5-25 같은 범위여야
   *[text] 텍스트여야
} 합니다. { $cause ->
    [comment] 값 뒤의 주석도 값의 일부로 취급되어 애플리케이션이 시작되지 않습니다. 주석을 별도의 줄로 옮기세요.
    [quotes] 여기서는 따옴표도 값의 일부로 취급되어 애플리케이션이 시작되지 않습니다. 따옴표를 지우세요.
    [empty] 값이 비어 있어서 애플리케이션이 시작되지 않습니다. 값을 넣거나 항목을 지우세요.
   *[other] 지금 값은 그렇지 않아서 애플리케이션이 시작되지 않습니다.
}
import-refusal-circular = { $name } 플레이스홀더가 순환 참조입니다. 값을 따라가면 자기 자신으로 돌아옵니다. 키 중 하나에 일반 값을 지정하세요.
import-refusal-illegal = { $rule ->
    [core-negative] { $name }에서 온 코어 크기({ $core })는 0보다 작을 수 없습니다.
    [max-not-positive] { $name }에서 온 최대 크기({ $max })는 1 이상이어야 합니다.
    [keep-alive-negative] { $name }에서 온 keep-alive는 0보다 작을 수 없습니다.
    [core-timeout-needs-keep-alive] { $name }에서 온 keep-alive가 0인데 코어 스레드 타임아웃이 켜져 있습니다. keep-alive를 늘리거나 코어 타임아웃을 끄세요.
   *[max-below-core] 최대 크기({ $max })가 코어 크기({ $core })보다 작습니다. 최대를 { $core } 이상으로 늘리거나 코어를 먼저 줄이세요.
} 자바는 이를 IllegalArgumentException으로 거부합니다.
import-refusal-keep-alive-cut-to-zero = { $name }에서 온 keep-alive는 { $millis }ms입니다. 단위 없는 숫자는 밀리초이기 때문입니다. 스프링이 이를 0초로 내림하고, 자바는 “Core threads must have nonzero keep alive times” 메시지와 함께 거부합니다. { $millis }s처럼 단위를 붙이세요.
import-refusal-queue-needs-capacity = { $name }의 용량이 1 이상이 아니면 자바가 IllegalArgumentException을 던집니다. 큐를 아예 두지 않으려면 SynchronousQueue를 쓰세요.
import-refusal-queue-fills-heap = { $name } 클래스는 용량 전체를 한 번에 할당하므로, 이 큐는 OutOfMemoryError를 일으킵니다. 무제한 큐가 필요하면 LinkedBlockingQueue를 쓰세요.
import-refusal-out-of-range = { $name }에서 온 { $setting ->
    [parallelism] 병렬도는
    [permits] 커넥션 수는
    [timeout] 커넥션 타임아웃(밀리초)은
   *[queue] 큐 용량은
} { $least } 이상 { $most } 이하여야 합니다. 그렇지 않으면 애플리케이션이 시작되지 않습니다.
import-refusal-range-needs-queue = 스프링은 queue-capacity 없이 pool-size에 범위를 쓰면 거부합니다. 큐가 무제한이면 풀이 커질 일이 없기 때문입니다. queue-capacity를 추가하거나 크기를 하나만 지정하세요.
import-refusal-no-such-setter = ThreadPoolTaskExecutor에는 “{ $name }” 프로퍼티가 없어서 스프링이 시작되지 않습니다. { $nearest ->
    [none] 이 프로퍼티를 지우세요.
   *[other] 혹시 “{ $nearest }”인가요?
}
import-refusal-no-such-constructor = { $class }에는 코어 크기, 최대 크기, keep-alive와 그 단위, 큐가 필요합니다.
import-refusal-no-executor = 이 텍스트에는 Executor가 없습니다. { $found ->
    [scheduler] 스케줄러는 있지만, 정해진 시각에 작업을 실행하는 것이라 가져오지 않습니다.
    [connections] 커넥션 풀만 있습니다. server.tomcat.threads.max처럼 이를 사용하는 스레드의 설정을 추가하세요.
    [profiles] 일부가 활성화되지 않은 프로파일에 속해 있습니다. spring.profiles.active로 프로파일을 고르세요.
   *[nothing] 설정에서는 spring.task.execution이나 server.tomcat.threads를, 코드에서는 ThreadPoolTaskExecutor, ThreadPoolExecutor, Executors를 찾아보세요.
}
import-refusal-too-large = { $limit ->
    [bytes] 한 번에 최대 { $most }바이트까지 가져올 수 있습니다.
    [files] 한 번에 파일을 최대 { $most }개까지 가져올 수 있습니다.
    [nesting] 중첩이 { $most }단계보다 깊습니다.
    [executors] 한 번에 Executor를 최대 { $most }개까지 가져올 수 있습니다.
   *[steps] 해석하는 데 { $most }단계가 넘게 걸립니다.
} 풀을 설정하는 부분만 넣으세요.
import-refusal-not-runnable = 시뮬레이터는 이 { $path } 값으로 실행할 수 없습니다.

import-ask-property = “{ $executor }”의 { $setting } 값에는 { $name } 프로퍼티가 필요한데, 여기에 설정되어 있지 않고 기본값도 없습니다.
import-ask-value = “{ $executor }”의 { $setting } 값은 { $name }에서 오는데, 그 값이 텍스트에 없습니다.
import-ask-parameter = “{ $executor }”의 { $setting } 값은 { $name } 파라미터에서 오는데, 텍스트에 값을 넘기는 호출이 없습니다.
import-ask-condition = “{ $executor }”의 { $setting } 값은 { $name }에 대한 조건에 따라 정해지는데, 그 값이 텍스트에 없습니다.
import-ask-handler = “{ $executor }”에 커스텀 거부 핸들러가 있습니다. 작업을 어떻게 처리하는지 알려 주기 전까지는 예외를 던진다고 가정합니다.
import-ask-profile = 텍스트에 프로파일별 설정이나 빈이 있습니다. 활성 프로파일은 { $assumed }입니다.
import-ask-processors = 프로세서 수에 따라 달라지는 크기가 있습니다. 프로세서는 { $assumed }개로 가정합니다.

import-note-misspelt = { $key } 키는 효과가 없습니다. 이런 이름의 키를 읽는 곳이 없습니다. 혹시 { $nearest }인가요?
import-note-unknown-key = { $key } 키는 효과가 없습니다. 스프링 부트에 없는 키이니 지우세요.
import-note-no-rejection-key = { $key } 키는 효과가 없습니다. 스프링 부트에는 거부 정책을 정하는 키가 없습니다. ThreadPoolTaskExecutorCustomizer 빈에서 핸들러를 설정하세요.
import-note-removed-key = { $key } 키는 스프링 부트 3에서 효과가 없어 기본값이 쓰입니다. 여기서는 부트 2처럼 읽었습니다. { $successor } 키로 바꾸세요.
import-note-superseded-key = { $key } 키는 효과가 없습니다. 이를 대체한 { $successor } 키도 설정되어 있으니 지우세요.
import-note-ignored-when-virtual = { $key } 키는 효과가 없습니다. 가상 스레드를 쓰면 작업마다 새 스레드가 생기고 풀은 없습니다. 키를 지우거나 가상 스레드를 끄세요.
import-note-only-when-virtual = { $key } 키는 효과가 없습니다. 스프링 부트가 가상 스레드와 함께 쓰는 Executor용 키입니다. 키를 지우거나 가상 스레드를 켜세요.
import-note-not-positive = { $key } 키는 효과가 없습니다. 스프링 부트는 1보다 작은 값을 무시하므로 톰캣의 기본값이 유지됩니다. 1 이상으로 지정하세요.
import-note-spare-above-max = 톰캣은 예비 스레드를 최대 크기({ $max })보다 많이 두지 않습니다. 예비 스레드를 줄이거나 최대를 늘리세요.
import-note-trailing-space = { $key } 값의 끝에 공백이 있어 여기서는 빼고 읽었습니다. 스프링 부트는 공백을 그대로 두므로, 이름이라면 그 일부가 되고 기간이라면 잘못된 값이 됩니다. 공백을 지우세요.
import-note-keep-alive-cut = 스프링은 { $name } 값을 초 단위로 내림하므로 { $seconds }초가 됩니다. 단위 없는 숫자는 밀리초이니 60s처럼 단위를 붙이세요.
import-note-boots-pool-is-off = spring.task.execution 키는 효과가 없습니다. “{ $bean }” 빈이 있으면 스프링 부트가 자체 풀을 만들지 않습니다. 여기서는 만들어졌을 경우의 모습을 보여 줍니다. ThreadPoolTaskExecutorBuilder로 빈을 만들거나 spring.task.execution.mode=force를 설정하세요.
import-note-after-initialize = { $name } 호출은 효과가 없습니다. 풀이 이미 만들어진 initialize() 뒤에 있기 때문입니다. 그 호출 위로 옮기세요.
import-note-changed-later = { $name } 호출은 실행 중에 풀을 바꿉니다. 시나리오에는 시작할 때의 풀을 담았습니다.
import-note-not-injected = 여기서는 { $name }에 @Value 값이 들어 있지 않습니다. Spring은 static 필드에는 주입하지 않고, 다른 필드에는 생성자와 초기화 식이 끝난 뒤에야 주입합니다. 생성자나 @Bean 메서드의 매개변수로 받으세요.
import-note-handed-on = “{ $executor }” 풀이 텍스트에 없는 { $name }에 전달됩니다. 거기서 설정을 바꾼다면 그 코드도 추가하세요.
import-note-not-simulated = “{ $executor }”에서 쓰는 { $name }의 고유한 순서나 수용 규칙은 시뮬레이션하지 않습니다. 여기서는 큐가 선입선출로 동작합니다.
import-note-scheduler = { $name } 항목은 스케줄러용입니다. 스케줄러는 정해진 시각에 작업을 실행하는 것이라 가져오지 않습니다.
import-note-foreign-subclass = { $class } 클래스가 텍스트에 없어서, 부모의 규칙을 그대로 따르는 하위 클래스로 가정합니다. 규칙을 바꾼다면 그 코드도 추가하세요.
import-note-dormant = “{ $executor }” 풀은 { $cause ->
    [profile] 활성화되지 않은 프로파일에 속해 있어서 애플리케이션이 만들지 않습니다.
    [property] @Conditional…로 꺼져 있어서 애플리케이션이 만들지 않습니다.
   *[never-called] 텍스트 어디에서도 호출하지 않는 코드가 만듭니다.
} { $fate ->
    [kept] 만들어졌을 경우의 모습을 보여 줍니다.
   *[dropped] 여기서는 제외했습니다.
}
import-note-unused-answer = 텍스트에 { $name } 값이 필요한 곳이 없습니다.

import-default = { $library } 기본값
import-via = { $role ->
    [answer] { $name }에 대해 답한 값
    [unset] { $name } 미설정 시의 기본값
    [uninjected] Spring이 주입하기 전의 { $name } 값
   *[written] { $name }에서 온 값
}

import-hint-answer = 값을 지정하려면: --set { $option }
import-hint-fix = 고친 결과를 보려면: --set { $option }
import-hint-show = 실제 동작을 보려면: --set { $option }
import-hint-change = 바꾸려면: --set { $option }
export-left-out = 이 형식으로 표현할 수 없는 설정: { $keys }.
export-no-such-kind = 이 형식에는 “{ $executor }” 같은 종류의 Executor가 없습니다.
export-which-executor = --executor로 Executor를 고르세요. 시나리오에 있는 Executor: { $names }.
