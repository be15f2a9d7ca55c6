problem-not-a-lesson = 레슨이 아닙니다. 레슨 파일에는 “lesson: 1” 줄이 있어야 합니다.
problem-lesson-version = 이 릴리스는 버전 1 레슨만 읽습니다. 입력된 버전: { $found }.
problem-not-a-control = 컨트롤에는 “options”가 있거나, “sets”와 함께 “min”과 그 이상인 “max”가 있어야 합니다.
problem-no-such-place = “{ $path }” 위치에 아무것도 없습니다.
problem-not-one-right = 정답인 보기는 정확히 하나여야 하는데, 실행 결과({ $found })에 맞는 보기가 { $count ->
    [0] 없습니다
   *[other] { $count }개입니다
}.
problem-figure-differs = 실행 결과는 { $found }입니다.
problem-run-is-over = 그때는 실행이 이미 끝난 뒤입니다. 실행의 마지막 시각은 { $end }입니다.
problem-passed-at-once = 아무것도 바꾸지 않아도 도전 과제를 통과합니다. 목표를 더 엄격하게 하거나 더 나쁜 설정에서 시작하세요.
problem-not-an-answer = 답안 파일도, 답안 링크도 아닙니다.
problem-other-lesson = 다른 레슨(“{ $found }”)의 답안입니다.
