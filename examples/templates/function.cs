using System;

public class Solution {
    public int solution(int[,] board, int[] aloc, int[] bloc) {
        int answer = 0;

        return answer;
    }
}
