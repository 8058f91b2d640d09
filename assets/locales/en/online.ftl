## Finding an opponent

online-anyone = Anyone
online-play-anyone = Play anyone
online-anyone-terms = { $game }, rated, against someone near your level
online-seekers = { $count ->
    [one] Someone is waiting
   *[other] { $count } are waiting
}
online-players = { $players }
online-join = Join
online-nobody-waits = Nobody is waiting for a game just now.
online-public-terms = With a stranger there is always a clock, no coach and no undo, and the guide is at most the ray.
online-seeking = Finding an opponent. Practise meanwhile.
online-nobody-yet = Nobody has come yet. Still looking…
online-play-computer = Play the computer
online-stop-seeking = Stop

## Ratings

online-rated = rated
online-bot = { $player } (a program)
online-player-rated = { $player } ({ $rating })
online-leaders = The best players
online-no-leaders = Players are listed after five rated matches, and nobody has played that many yet.
online-own-rating = Your { $family } rating here is { $rating }, after { $count ->
    [one] one match
   *[other] { $count } matches
}.
online-no-own-rating = You have played no rated { $family } match here.
notice-rated-against = You play { $players }. The match is rated.
notice-unrated-against = You play { $players }. The match is not rated.
notice-new-rating = Your rating is now { $rating } ({ $change }).
notice-secret-not-saved = Your profile could not be saved, so this match is not rated: { $error }

## The state of a match

online-connecting = Connecting…
online-no-answer = No answer from the server: { $cause }. Trying again…
online-reconnecting = Reconnecting… The match is safe on the server.
online-reconnecting-for = Reconnecting… You have { $time } to get back.
online-waiting-for-player = Waiting for a player…
online-waiting-for = Waiting for { $player }
online-gone-on = The match has gone on.
online-away = Away: { $players }
online-away-for = { $player } is away, and loses in { $time }.
online-you-watch = You are watching
online-watchers = { $count } watching

## Leaving

online-leave = Leave
online-leave-timed = Leave the table? You lose the match unless you come back in time.
notice-left-timed-match = You have left a match with a clock. Go back under My matches at once, or you lose it.
notice-forfeit-away = { $player } was away for too long, and has lost.
notice-own-forfeit-away = You were away for too long, and have lost.
notice-forfeit-time-outs = { $player } has run out of time three times in a row, and has lost.
notice-own-forfeit-time-outs = You have run out of time three times in a row, and have lost.

## Mending mistakes

online-cancel = Cancel the match
online-free = Free the seat
online-free-question = Free the seat of { $player }? They cannot take it again.
online-mute = Mute
online-unmute = Unmute
notice-match-cancelled = The match is cancelled.
