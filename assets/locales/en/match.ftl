### A match, whatever its game.

conceded = Conceded by { $side }.
concession-offered = A concession is offered by { $side }.
concede-match = Concede the match
left-match = { $side } has left the match.
left-runner-up = The winner has left, so the rack goes to the runner-up.
won-on-points = At { $points } points, the match is won.
next-rack = Set up the next rack

## The lag

lag-stopped = { Your } ball stopped { $centimetres } cm from the head cushion.
lag-bad = That is a bad lag: { your } ball { $fault }.
lag-missing = is not there
lag-pocketed = fell into a pocket
lag-crossed = crossed the long string
lag-side-cushion = met a side cushion
lag-hit-ball = hit the other ball
lag-short = did not reach the foot cushion
lag-twice = met the foot cushion twice
lag-in-mouth = stopped in a pocket's mouth
lag-won = { You } win{ s } the lag.
lag-lost = { You } lose{ s } the lag.
lag-toss = A toss decides.
lag-both-bad = Both were bad, so lag again.
lag-tie = That is a tie, so lag again.
lag-question = The winner of the lag chooses who breaks.
lag-break = Break
lag-give-up-break = Give up the break
lag-line-due = to lag
lag-line-bad = bad lag
lag-line-gap = lag: { $centimetres } cm

## The ghost

ghost-break-again = A scratch on the break is free, so break again.
ghost-free-scratch = A scratch on the break is free.
ghost-run-out = Take ball in hand, and run out.
