### Mods, and matches of three or more.

notice-push-barred = A mod moves balls in mid-shot with a Push, which no server can follow. This match is played without that.
notice-replaced-twice =
    { $part ->
        [scoreboard] Two mods replace the scoreboard. The first stands.
        [menu] Two mods replace the menu. The first stands.
       *[sound] Two mods replace the same sound. The first stands.
    }

## Links to data mods

mod-share = Share a mod…
mod-share-note = Pick one to get its link. Whoever opens the link gets a copy, and can try it at once.
mod-link = The link to { $name }:
mod-link-copied = The link to { $name } is copied.
mod-tables = Tables
mod-physics = Physics
mod-ball-sets = Ball sets
mod-house-rules = House rules
mod-drills = Drills
mod-opened-table = The table “{ $name }” is now one of yours. Start a match from here to play on it.
mod-opened-physics = The physics “{ $name }” is now one of yours. Start a match from here to play with it.
mod-opened-ball-set = You now play with the balls “{ $name }”. Settings has the others.
mod-opened-house-rules = Your next match has the house rules “{ $name }”.
mod-opened-drill = This drill is now under Menu, Practice.
mod-try-question = Try this mod now? Your match will be kept.
mod-try-answer = Try it

## Three or more sides

seat-label = Player { $number }
seat-computers =
    { $count ->
        [0] each other
        [1] { $names }
        [2] { $names }
       *[other] { $count } computers
    }
score-has-left = has left
leave-question = Take { $player } out of the match? The others play on.
leave-answer = Leave
