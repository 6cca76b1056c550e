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

## The town

town = 도토리 마을
experience = 경험치
level-up = 레벨 { $level }{ JOSA($level, "이/가") } 되었어요!
too-far = 허수아비에게 더 가까이 가세요.
no-mana = 마나가 모자라요.
how-to-play = WASD·클릭으로 걷고, Space로 대화해요.
merchant = 다람이
dummy = 허수아비

chat-all = 전체
chat-players = 대화
chat-system = 알림
chat-hint = Enter를 눌러 말하기

bag = 가방
bag-key = 가방 (I)
bag-full = 가방이 가득 찼어요.
use = 사용
split = 나누기
split-question = 몇 개를 덜어 낼까요?
link = 채팅에 링크
discard = 버리기
discard-question = { $item }{ JOSA($item, "을/를") } 버릴까요?
equipment = 장비
equipment-key = 장비 (E)

shop = 다람이네 가게
buy = 사기
sell-hint = 물건을 끌어다 놓으면 팔 수 있어요.
bought = { $item }{ JOSA($item, "을/를") } 샀어요.
sold = { $item }{ JOSA($item, "을/를") } { $gold }골드에 팔았어요.

options = 설정
options-key = 설정 (O)
ui-scale = UI 크기
ui-scale-hint = 창이 작으면 들어가는 만큼만 커져요.
automatic = 자동
language = 언어

elder = 부엉 촌장
elder-hello = 부엉, 어서 오게. [color=#ffd460]도토리 마을[/color]은 처음이지? 궁금한 게 있으면 물어보게나.
elder-about = 광장 왼쪽 아래 [b]허수아비[/b]에게 [color=#ffd460]1[/color]과 [color=#ffd460]2[/color]로 기술을 써 보게. 지치면 [icon=../../assets/items.json#red_potion]을 마시고.
elder-gift = 허허, 넉살도 좋구먼. [icon=../../assets/items.json#acorn] [b]도토리[/b] 다섯 알을 주지. 다람이가 비싸게 사 준다네.
ask-about = 여기서는 뭘 하면 되나요?
ask-gift = 선물은 없나요?
say-bye = 안녕히 계세요.

## Items and skills

red_potion = 빨간 포션
red_potion-about = 체력을 50 회복해요.
blue_potion = 파란 포션
blue_potion-about = 마나를 30 회복해요.
apple = 사과
apple-about = 아삭아삭. 체력을 15 회복해요.
mushroom = 버섯
mushroom-about = 먹어도 될까요? 마나를 10 회복해요.
acorn = 도토리
acorn-about = 다람이가 아주 좋아해요.
scroll = 낡은 두루마리
scroll-about = 아무도 읽지 못하는 글자가 적혀 있어요.
hat = 도토리 모자
hat-about = 머리에 꼭 맞아요. 공격력 +2
cape = 낙엽 망토
cape-about = 걸을 때마다 바스락거려요. 공격력 +3
sword = 수련용 검
sword-about = 허수아비가 무서워해요. 공격력 +12
slash = 베기
slash-about = 가까운 허수아비를 베어요.
fireball = 화염구
fireball-about = 마나 12를 써서 불덩이를 던져요.
heal = 치유의 빛
heal-about = 마나 10을 써서 체력을 30 회복해요.
