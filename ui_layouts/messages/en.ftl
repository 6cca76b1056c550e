## The title screen

welcome = Welcome to Acorn Village!
id = ID
password = Password
remember-id = Remember my ID
caps-lock = Caps Lock is on
log-in = Log in
sign-up = Sign up
rules =
    ID: 2 to 12 letters or digits.
    Password: 8 to 64 characters.
waiting = Asking the server…
other-language = 한국어
signed-up = Welcome, { $name }! You can log in now.

## What can go wrong with the server

wrong-name-or-password = The ID or the password is wrong.
name-taken = That ID is taken. Please choose another.
bad-name = An ID is 2 to 12 Hangul syllables, letters or digits.
bad-password = A password is 8 to 64 characters.
too-many-tries = Too many wrong tries. Please wait { $seconds } s.
busy = The server is busy. Please try again shortly.
unreachable = The server cannot be reached. Check its address and your network.
untrusted = The server's certificate is not trusted, so nothing was sent.
version-mismatch = The server and the game are different versions. Please update.
timed-out = The server did not answer in time. Please try again.
connection-lost = The connection to the server was lost.
logged-in-elsewhere = Someone logged in to this account elsewhere, so you were logged out.
reconnecting = Connection lost. Reconnecting…
reconnected = Reconnected.

## The character screen

dress-up = Dress up
hair = Hair
eyes = Eyes
skin = Skin
clothes = Clothes
lantern = Drag the lantern about.
start = To town
log-out = Log out
log-out-question = Log out?

## The town

town = Acorn Village
experience = Experience
level-up = You are now level { $level }!
too-far = Go closer to the dummy.
no-mana = Not enough mana.
how-to-play = WASD or a click walks. Space talks.
merchant = Darami
dummy = Dummy

chat-all = All
chat-players = Players
chat-system = System
chat-hint = Press Enter to talk

bag = Bag
bag-key = Bag (I)
bag-full = Your bag is full.
use = Use
split = Split
split-question = Take how many?
link = Link in chat
discard = Discard
discard-question = Discard { $item }?
equipment = Gear
equipment-key = Gear (E)

shop = Darami's stall
buy = Buy
sell-hint = Drop an item here to sell it.
bought = You bought { $item }.
sold = You sold { $item } for { $gold } gold.

options = Options
options-key = Options (O)
ui-scale = UI scale
ui-scale-hint = A small window gets only as much as fits.
automatic = Automatic
language = Language

elder = Elder Hoot
elder-hello = Hoo, welcome! Your first time in [color=#ffd460]Acorn Village[/color]? Ask me anything.
elder-about = Try [color=#ffd460]1[/color] and [color=#ffd460]2[/color] on the [b]dummy[/b] past the square. When you tire, drink a [icon=../../assets/items.json#red_potion].
elder-gift = Hoo, how bold! Have five [icon=../../assets/items.json#acorn] [b]acorns[/b]. Darami pays well for them.
ask-about = What can I do here?
ask-gift = Do you have a gift for me?
say-bye = Goodbye.

## Items and skills

red_potion = Red Potion
red_potion-about = Restores 50 health.
blue_potion = Blue Potion
blue_potion-about = Restores 30 mana.
apple = Apple
apple-about = Crunchy. Restores 15 health.
mushroom = Mushroom
mushroom-about = Is it edible? Restores 10 mana.
acorn = Acorn
acorn-about = Darami loves these.
scroll = Old Scroll
scroll-about = Nobody can read its letters.
hat = Acorn Cap
hat-about = A snug fit. Attack +2
cape = Leaf Cape
cape-about = It rustles as you walk. Attack +3
sword = Training Sword
sword-about = The dummy dreads it. Attack +12
slash = Slash
slash-about = Strikes the dummy up close.
fireball = Fireball
fireball-about = Throws fire, for 12 mana.
heal = Healing Light
heal-about = Restores 30 health, for 10 mana.
