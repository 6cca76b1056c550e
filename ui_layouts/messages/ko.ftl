## The title screen

welcome = 도토리 마을에 어서 오세요!
id = 아이디
password = 비밀번호
remember-id = 아이디 기억하기
caps-lock = Caps Lock 켜짐
log-in = 로그인
sign-up = 회원가입
rules =
    아이디는 한글·영문·숫자 2~12자,
    비밀번호는 8~64자예요.
waiting = 서버를 기다리는 중…
other-language = English
signed-up = 가입을 축하해요, { $name }님! 이제 로그인할 수 있어요.

## What can go wrong with the server

wrong-name-or-password = 아이디 또는 비밀번호가 맞지 않아요.
name-taken = 이미 쓰고 있는 아이디예요. 다른 아이디를 골라 주세요.
bad-name = 아이디는 한글·영문·숫자 2~12자로 지어 주세요.
bad-password = 비밀번호는 8~64자로 지어 주세요.
too-many-tries = 너무 여러 번 틀렸어요. { $seconds }초 뒤에 다시 해 주세요.
busy = 서버가 붐벼요. 잠시 뒤에 다시 해 주세요.
unreachable = 서버에 연결할 수 없어요. 주소와 네트워크를 확인해 주세요.
untrusted = 서버의 인증서를 믿을 수 없어서 연결하지 않았어요.
version-mismatch = 서버와 게임의 버전이 달라요. 업데이트해 주세요.
timed-out = 서버가 제때 답하지 않았어요. 다시 해 주세요.
connection-lost = 서버와 연결이 끊어졌어요.
logged-in-elsewhere = 다른 곳에서 이 계정으로 로그인해서 접속이 끝났어요.
reconnecting = 연결이 끊어졌어요. 다시 연결하는 중…
reconnected = 다시 연결되었어요.

## The character screen

dress-up = 내 캐릭터 꾸미기
hair = 머리
eyes = 눈
skin = 피부
clothes = 옷
lantern = 등불을 끌어서 비춰 보세요.
start = 마을로
log-out = 로그아웃
log-out-question = 로그아웃할까요?
