### Playing by link, and the list of one's matches.

## What is wrong with a link

turn-link-cut = That link is cut off or damaged. Ask for the whole link again.
turn-link-newer = That link is from a newer Headstring. Update the game, and open it again.
turn-link-damaged = That link is damaged. Ask for it again.
turn-link-too-large = This table or mod is too large to travel in a link.
turn-link-cannot-follow = That link's shots cannot be played here. Update the game, and open it again.
turn-link-not-for-two = Play by link is for two sides, with no shot clock.
turn-link-unplayable = That match cannot be played here: { $cause }

## Opening a link

by-link-repeated = You have opened this link before.
by-link-old = That is an old link. Here is the match as it stands now.
by-link-own = That is your own link. It is for { $player } to open.
by-link-nearly = { CAPITAL($player) } has another release, which rolls the balls a little differently. They stop where they did there.
by-link-differently = { CAPITAL($player) } has another release, so the shots cannot be shown. The table is as they left it.
by-link-across-gap = This device lacks the earlier shots, so these cannot be shown. The table is as it stands now.
by-link-ask-gap = You have not opened the link before this one. Go on without seeing those shots?
by-link-answer-gap = Skip them
by-link-ask-fork = This link has a turn that was played twice, and differs from the match here. Go on from the link?
by-link-answer-fork = Follow the link
by-link-ask-leave = Open your match by link? The match at the table will be kept.
by-link-answer-leave = Open it
by-link-other-window = This match has gone on in another window, and that stands.
by-link-not-here = This device no longer has that match. Open its latest link to go on.

## The invitation

by-link-invitation-page = { $player } invites you to play
by-link-match-page = A match between { $players }
by-link-terms = { $game }, { $race }
by-link-how = You take turns by sending links. There is no account, and the match is not rated.
by-link-name = Name
by-link-play = Play
by-link-play-as = Play as { $player }
by-link-i-am = I am { $player }
by-link-i-sent-it = I sent this link
by-link-not-now = Not now

## At the table

by-link-start = Play by link
by-link-friend = your friend
by-link-begun = Play your visit, and then send the link to your friend.
by-link-only-in-turn = By link, you can concede only on your own turn.
by-link-send = Send
by-link-send-part = Send { $part } of { $parts }
by-link-share-with = Share a link with { $player }
by-link-copy-for = Copy a link for { $player }
by-link-with-key = { $words }  ·  { $key }
by-link-long-visit = This visit needs { $parts } links. Send them in order.
by-link-copied = The link is copied. Paste it into a chat with { $player }.
by-link-waiting = Waiting for a link from { $player }.
by-link-goes-on = This visit goes on in the next link from { $player }.
by-link-only-here = This link opens only on this computer. A friend can paste it into their own game.
by-link-send-again = Send again
by-link-send-part-again = Send { $part } again
by-link-paste = Paste a link
by-link-skip = Skip to the end

## My matches

my-matches = My matches
my-matches-none = You have no matches with anyone far away.
my-matches-finished = Finished
my-matches-older = { $count } more
my-match-own-turn = Your turn against { $players }
my-match-their-turn = { $player }'s turn
my-match-unsent = Send your link to { $players }
my-match-no-player = Waiting for a player
my-match-won = You beat { $players }
my-match-lost = You lost to { $players }
my-match-with = With { $players }
my-match-details = { $game }, { $place }
my-match-details-and-score = { $game }, { $score }, { $place }
my-match-by-link = by link
my-match-on = on { $server }
my-match-forget = Forget
my-match-ask-forget-seat = Forget this match? You could not return to your seat.
my-match-ask-forget-copy = Forget this match, and delete it from this device?
