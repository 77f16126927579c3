## Hints

why-must-go-on = The wounded ship must go on to { $cell }. Fire there!
why-along-line = The hits make a line, and ships are straight. Carry on to { $cell }.
why-beside-hit = The ship at { $hit } is still afloat. Try next to it, at { $cell }.
why-last-place = The { $ship } has nowhere else to hide. Fire at { $cell }!
why-room-for = Try { $cell }: there is room for a { $ship } there.
why-singles = Look for a one-cell ship: any lit cell may hide it. Try { $cell }.
why-salvo = { $first } Then add { $cells }.

## The end of a game

tip-beside-sunk = { $shots ->
        [one] One shot
       *[other] { $shots } shots
    } fell next to a sunk ship. Those cells are always empty.
tip-corner-of-hit = { $shots ->
        [one] One shot
       *[other] { $shots } shots
    } fell at the corner of a hit. Try above, below or beside it.
tip-no-room = { $shots ->
        [one] One shot
       *[other] { $shots } shots
    } went where no ship could fit any more.
tip-left-wounded = { $shots ->
        [one] One shot
       *[other] { $shots } shots
    } went elsewhere while a ship was wounded. Finish it first!
tip-spread-out = { $shots } misses fell right beside other misses. Leave gaps, like a chessboard.
tip-hug-the-edge = Try your long ships along the edge: they give away fewer rings there.
tip-keep-it-up = You fired only where a ship could fit. Keep it up!
praise-one-ship-left = So close! Only one ship was left to sink.
praise-no-waste = You have a sharp eye: you fired only where a ship could fit.
praise-streak = You hit { $hits } times in a row!
praise-sank-longest = You sank the biggest one, a { $ship }!
praise-sank = You sank { $ships ->
        [one] a ship
       *[other] { $ships } ships
    }!
praise-hits = You hit { $hits ->
        [one] a ship
       *[other] { $hits } times
    }!
praise-dodged = Your fleet dodged { $shots ->
        [one] a shot
       *[other] { $shots } shots
    }.
