### Cube. A cube or a cell is named by its layer and square, such as b5. $mark is X or O.

cube-big = The big cube
cube-name = Cube { $cube }
cube-place = cube { $cube }, cell { $cell }
cube-play-in = Play in cube { $cube }, shown large.
cube-play-anywhere = Pick any open cube, then a cell of it.
cube-plays-in = { $mark } must play in cube { $cube }.
cube-plays-anywhere = { $mark } may play in any open cube.
cube-played = { $mark } played cube { $cube }, cell { $cell }.
cube-wins-it = That wins the cube.
cube-count =
    { $count ->
        [one] { $count } cube
       *[other] { $count } cubes
    }
cube-sends = Sends { $mark } to cube { $cube }.
cube-sends-anywhere = { $mark } may then play in any open cube.
cube-sent = You were sent to cube { $cube }.
cube-closed = Cube { $cube } is closed: { $mark } has won it.
cube-won-by = won by { $mark }
cube-holds = { $mark } in { $cells }
cube-picked = Now a cell of cube { $cube }.
cube-looking = Looking at { $cube }.
cube-keyed-layer = Layer { $layer }. Now the square. Esc goes back.
cube-keys = Two keys name a cell. The row of the first picks the layer (top for a, bottom for c), and the second picks the square. With a free choice, two keys name the cube first.
cube-key-escape = Take back a key, or go between the large cube and the big one

## The rules in pictures

cube-step-title =
    { $step ->
        [send] Your move sends your opponent
        [small] Three in a line wins a small cube
        [free] A closed cube sets you free
       *[game] Three cubes in a line win the game
    }
cube-step-text =
    { $step ->
        [send] The 27 small cubes are on the left, in layers a, b and c; the one in play is shown large. The cell you mark in it names the cube where your opponent plays next.
        [small] Within a layer, straight down, slanting or from corner to corner: there are 49 lines, and 13 pass through the centre.
        [free] A won cube is closed. If you are sent to one, play in any open cube you like: pick it on the left first.
       *[game] The big cube has the same 49 lines. No cube can fill up without one, so there are no ties and no draws.
    }
# The picture, for screen readers.
cube-step-picture =
    { $step ->
        [send] O is about to mark cell a3 of the large cube, and cube a3 is outlined on the left.
        [small] O has won a small cube from a top corner, through the centre, to a bottom corner.
        [free] Two small cubes are won, and every other one is lit for O.
       *[game] X owns three small cubes in a line, from corner to corner of the big cube.
    }
