### Qubic.

qubic-layers = The four layers
qubic-layer = Layer { $layer }
qubic-place = layer { $layer }, row { $row }, column { $column }
qubic-played = { $mark } played layer { $layer }, row { $row }, column { $column }.
qubic-turn = Turn the cube
qubic-drag = Drag to turn the cube
qubic-turned = { $degrees } degrees
qubic-keyed-layer = Layer { $layer }. Now the row.
qubic-keyed-row = Layer { $layer }, row { $row }. Now the column.
qubic-bad-digit = Layers, rows and columns go from 1 to 4.
qubic-keys = Type a move as three digits: its layer, its row and its column, each from 1 to 4.
qubic-key-escape = Take back the digits

## The rules in pictures

qubic-step-title =
    { $step ->
        [cube] Four layers make one cube
        [flat] Four in a line wins
        [through] Lines run through the layers too
       *[fork] Point at a cell to see its lines
    }
qubic-step-text =
    { $step ->
        [cube] X starts. Take turns to mark any empty cell, in a layer or in the cube beside them. Drag the cube to turn it.
        [flat] Within a layer, that is a row, a column or a diagonal: ten lines in each.
        [through] Straight down, slanting, or from corner to corner: one cell in each layer, in even steps. That makes 76 lines in all.
       *[fork] Three in a line must be blocked at once, so look for a cell that makes two such threats. Corners and the core lie on seven lines, other cells on four.
    }
# The picture, for screen readers.
qubic-step-picture =
    { $step ->
        [cube] Four layers of sixteen cells, and beside them the same layers stacked as a cube.
        [flat] X has won along a diagonal of the second layer.
        [through] X has won from a corner of the top layer to the opposite corner of the bottom one.
       *[fork] Seven lines pass through a top corner, and X has two marks in each of two of them.
    }
