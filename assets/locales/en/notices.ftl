### Notices: news and warnings that the game shows for a moment.

## The computer player

notice-computer-stuck = { $player } finds no move that can be played. Please make this one for it.
notice-computer-illegal = { $player } asked for something illegal. { $refusal } { notice-stand-in }
notice-computer-silent = { $player } gave no answer. { notice-stand-in }
notice-computer-crashed = { $player } crashed while thinking. { notice-stand-in }
notice-stand-in = A beginner stands in for this turn.

## Aiming and the coach

notice-nothing-to-draw = There is no shot to draw just now.
notice-no-coach = This game is played without the coach.

## The career

notice-rated = This rack is rated. If you leave it, it counts as lost until you finish it.
notice-copy-not-rated = A match that is opened from a save is not rated.
notice-too-soon-to-analyse = A match can be analysed once a rack is over.
notice-analysis-crashed = The analysis crashed, and has been stopped.
notice-kept-as-drill = It is now among the drills, under Menu, Practice.
notice-skipped = Skipped, and left as it is: { $error }
notice-skipped-in-all = { $count } were skipped in all.
notice-profile-imported = { $player }'s profile is here. New entries: { $entries }. New files: { $files }.
notice-knockout-damaged = { $file }.toml: the bracket is not for that many entrants
notice-knockout-won = { $player } wins the knockout.
notice-knockout-through = { $player } goes through. The bracket is under Menu, My progress, Knockout.
notice-knockout-left-out = The file's knockout was left out, as one is under way here. End that, and open the file again.

## Files and saving

notice-drill-is-no-match = A drill is not a match; save its layout instead.
notice-new-drill = The drill "{ $name }" is under Menu, Practice.
notice-mods-reloaded = The data mods have been read again.
notice-mod-added = Added as { $path }
notice-saved = Saved as { $path }
notice-file-work-crashed = A plugin crashed while working on a file.
notice-discarded = Discarded.
notice-other-mod-version = This match began with version "{ $then }" of the mod "{ $name }", and you have "{ $now }".
notice-not-saving = Play goes on, but is not being saved: { $error }
notice-match-kept = The match that you left is kept under Menu, Unfinished.
notice-not-copied = Nothing was copied: the clipboard is closed to the game.
notice-no-picture = This screen's picture cannot be saved.
notice-nothing-to-paste = There is no text on the clipboard.
notice-layout-copied = The layout is on the clipboard.
notice-renamed = Renamed.
notice-deleted = Deleted.

## At the table

notice-shot-taken-back = The shot was taken back: { $fault }
notice-table-from-next-game = The { $table } table will be used from the next game.
notice-layout-refused = The layout is refused: { $error }
notice-no-fresh-rack = In this game, every rack is played out.
notice-no-undo = Nothing is taken back in this game.
notice-no-editing = In this game, balls cannot be moved by hand.
notice-seconds-left = { $seconds } seconds left.
notice-extension = Extension: { $seconds } seconds more, once in a rack.
notice-push-failed = A mod could not push ball { $ball }: { $cause }
notice-nothing-to-replay = There is no shot to replay yet.
notice-no-solution = This drill comes without a solution.

## Online

notice-seat-not-saved = Your seat may be lost if you close the game: { $error }
notice-server-away = That must wait until the server is back.
notice-online-match-kept = The match that you left is kept under Menu, A friend, My matches.
notice-own-shot-back = The table is back to before your last shot.
notice-shot-back = The table is back to before { $player }'s last shot.
notice-move-back = The last move is taken back.
notice-extension-for = Extension: { $player } has { $seconds } seconds more.
notice-own-time-out = Your time ran out.
notice-time-out = { $player }'s time ran out.
notice-conceded = { $player } has conceded.
