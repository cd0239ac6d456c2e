function solution(board, aloc, bloc) {
  let answer = 0;

  return answer;
}
