### Puzzles.

## Themes

theme-position = Position
theme-selection = The right ball
theme-break-out = Break-out
theme-safety = Safety
theme-escape = Escape
theme-indirect = Banks and combinations
theme-ball-first = Ball first
theme-cushion-first = Cushion first

## The page

puzzles-title = Puzzles
puzzles-about = Find the best plan. Your shot is played many times with a human's errors, so a sound miss passes and a fluke does not.
puzzles-start = Solve a puzzle
puzzles-record = { $player }: rated { $points } ± { $deviation }, with { $solved } of { $count } solved
puzzles-failed = { $count ->
    [one] One that you failed will come back.
   *[other] { $count } that you failed will come back.
}
puzzles-own = { $count ->
    [0] Analyse a match, and your worst choices in it become puzzles.
    [one] One is from your own matches.
   *[other] { $count } are from your own matches.
}
puzzles-game = Game
puzzles-theme = Theme
puzzles-any = Any
puzzles-none = There is no such puzzle.
puzzles-added = { $count ->
    [one] One of { $player }'s choices is now a puzzle, under Practice, Puzzles.
   *[other] { $count } of { $player }'s choices are now puzzles, under Practice, Puzzles.
}

## At the table

puzzle-rated = Puzzle, rated { $points }
puzzle-own = Puzzle from your own match
puzzle-task = Play the best shot. It may be a safety.
puzzle-task-cannon = Play the surest way to score.
puzzle-again = You have failed this one before.
puzzle-not-counted = This try is not counted.
puzzle-judging = Judging your plan…
puzzle-solved = Solved.
puzzle-solved-unlucky = Solved. It did not come off this time, but the plan is sound.
puzzle-fluke = That came off, but it works only { $percent }% of the time.
puzzle-not-best = That works, but there is a clearly better plan.
puzzle-failed = There is a clearly better plan.
puzzle-new-rating = Your puzzle rating is { $points }.
puzzle-solution = { $theme }. { $advice }
puzzle-tempting = The tempting shot is drawn in white.
puzzle-own-choice = Your shot in the match is drawn in white.
puzzle-next = Next
puzzle-try-again = Try again
puzzle-show = Show me
puzzle-next-action = Puzzles: the next one
puzzle-show-action = Puzzles: show me
