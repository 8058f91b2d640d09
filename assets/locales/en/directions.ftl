### The coach's directions for a real table, and the measuring of one.

## Where to aim. $side is the side of the object ball that is hit, as the player sees it.

directions-hit = { $eighths ->
    [8] Hit { $ball } full.
    [7] Hit seven eighths of { $ball }, { directions-side }.
    [6] Hit three quarters of { $ball }, { directions-side }.
    [5] Hit five eighths of { $ball }, { directions-side }.
    [4] Hit half of { $ball }, { directions-side }.
    [3] Hit three eighths of { $ball }, { directions-side }.
    [2] Hit a quarter of { $ball }, { directions-side }.
    [1] Hit an eighth of { $ball }, { directions-side }.
   *[0] Just graze { $ball }, { directions-side }.
}
directions-side = { $side ->
    [left] on its left
   *[right] on its right
}
directions-cushion = { $cushion ->
    [long] Hit the long cushion first, { $distance } from its left end.
   *[short] Hit the short cushion first, { $distance } from its left end.
}
directions-follow-line = Follow the line in the picture.
directions-centimetres = { $count } cm
# Here and below, $amount is such as "1¾", and $number is "many" if that is more than 1.
directions-diamonds = { $number ->
    [one] { $amount } diamond
   *[many] { $amount } diamonds
}

## Where to strike

directions-strike = Strike { $place }.
directions-strike-centre = Strike the centre.
directions-high = { $tips } high
directions-low = { $tips } low
directions-left = { $tips } left
directions-right = { $tips } right
directions-tips = { $number ->
    [one] { $amount } tip
   *[many] { $amount } tips
}
directions-raise = Raise the cue { $degrees }°.

## How hard

directions-pace = Hard enough to send a lone ball { $lengths }.
directions-lengths = { $number ->
    [one] { $amount } table length
   *[many] { $amount } table lengths
}

## The pattern, and the coach's panel. $shot is a whole shot in words.

directions-later = Then: { $shot }.
# $mark is the letter that shows where the cue ball then lies.
directions-later-from = Then, from { $mark }: { $shot }.
directions-save = Picture
directions-save-action = Save the coach's shot as a picture
directions-other-shots = Others
directions-for = For: { $pupil }
directions-for-me = Me
directions-for-my-rating = Me, rated { $points }
directions-for-unrated = Me, unrated

## Measuring a table

calibration-title = My table
calibration-why = Time three test shots on a real table, and the game and the coach will use its cloth and cushions.
calibration-table = Table
calibration-how = Send a ball up the middle, off the far cushion and the near one, to stop in the far half. Roll it by hand, or let a friend shoot, so that you are free to tap.
calibration-shot = { CAPITAL($table) } table: test shot { $number } of { $count }
calibration-tap-far = Tap at the far cushion
calibration-tap-near = Tap at the near cushion
calibration-tap-stop = Tap when it stops
calibration-mark = Mark where it stopped. The near cushion is on the left.
calibration-picture = Where the ball stopped
calibration-centimetres = { $count } cm from the near cushion
calibration-inches = { $count } in from the near cushion
calibration-nearer = Nearer
calibration-further = Further
calibration-add = It stopped there
calibration-retake = Take it again
calibration-start-over = Start over
calibration-keep = Keep this table
calibration-replace = Replace the kept one
calibration-kept = Games and layouts on the { $table } table now use your cloth and cushions.
calibration-in-use = This table is measured. To go back to the usual one, delete { $preset } under Menu, Files.
calibration-cloth = { $way ->
    [same] Your cloth is as fast as the usual one.
    [more] Your cloth is fast: a ball rolls { $percent }% further than usual.
   *[less] Your cloth is slow: a ball rolls { $percent }% less far than usual.
}
calibration-cushions = { $way ->
    [same] Your cushions are as lively as the usual ones.
    [more] Your cushions are { $percent }% livelier than usual.
   *[less] Your cushions are { $percent }% deader than usual.
}
calibration-too-soft = That was too soft to time well. The ball should stop in the far half.
calibration-unlikely = No table rolls like that. A tap may have come at the wrong moment, so take the shot again.
calibration-disagreement = That shot is far from the ones before it. Take it again, or start over.
