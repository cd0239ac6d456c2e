def solution(board, aloc, bloc):
    answer = 0

    return answer
