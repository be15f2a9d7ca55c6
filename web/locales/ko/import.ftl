import-panel = 내 설정 붙여넣기
    .close = 가져오기 닫기
    .choose = 파일 선택
    .example = 예제 넣어 보기
    .clear = 지우기
    .files = 파일
    .remove = { $name } 제거
    .privacy = 어떤 내용도 이 탭 밖으로 나가지 않습니다. 풀 설정만 사용합니다.
import-text = 내 설정
    .name = 붙여넣은 텍스트
    .placeholder =
        다음 중 무엇이든 전체나 일부를 붙여넣거나 끌어다 놓으세요.

        application.yml 또는 application.properties
        자바나 코틀린으로 쓴 @Bean 메서드 또는 클래스
        스프링 XML

        설정과 그 설정을 읽는 클래스처럼 여러 개를 함께 넣어도 됩니다.
import-status =
    .running = 화면에 올리고 작업을 한꺼번에 보냈습니다.
    .adjust = 조정하기
    .watch = 보러 가기
    .asking = 아래 질문에 답하면 실행됩니다.
    .refused = 이대로는 실행할 수 없습니다.
    .unreadable = { $name } 파일을 읽지 못했습니다. 폴더라면 그 안의 파일을 넣으세요.
import-spot = { $line }행
    .file = { $name }:{ $line }
import-values =
    .setting = 설정
    .value = 값
    .origin = 출처
    .answer = 직접 고른 값:
import-label =
    .handler = 핸들러의 동작
    .processors = 프로세서
import-handler =
    .abort = RejectedExecutionException을 던짐
    .caller-runs = 작업을 직접 실행함
    .discard = 작업을 버리거나 로그만 남김
    .discard-oldest = 큐에서 가장 오래된 작업을 버림
    .custom = 다른 예외를 던짐
import-taken = 다음 설정이 있다고 가정하고 실행 중:
    .undo = 취소
