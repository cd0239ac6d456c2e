func solution(board [][]int, aloc []int, bloc []int) int {
	answer := 0

	return answer
}
