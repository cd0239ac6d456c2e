// A solution with one mistake in it. Can you see it before malpan shows you?
function solution(board, aloc, bloc) {
  // How many more moves are made, when it is the turn of the player at [r, c].
  function play([r, c], other, turn) {
    if (!board[r][c]) return 0;
    const lengths = [];
    board[r][c] = 0;
    for (const next of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
      if (board[next[0]]?.[next[1]]) lengths.push(1 + play(other, next, turn + 1));
    }
    board[r][c] = 1;
    if (lengths.length === 0) return 0;
    return turn % 2 === 0 ? Math.min(...lengths) : Math.max(...lengths);
  }
  return play(aloc, bloc, 0);
}
