// The games, one line each: PUZZLELAB_GAME(NAME) stands for puzzlelab::NAME::game().
PUZZLELAB_GAME(sudoku)
PUZZLELAB_GAME(tiles)
PUZZLELAB_GAME(freecell)
PUZZLELAB_GAME(montecarlo)
PUZZLELAB_GAME(patience)
