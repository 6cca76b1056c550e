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
