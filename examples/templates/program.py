import sys

input = sys.stdin.readline

n, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
pieces = [list(map(int, input().split())) for _ in range(k)]

answer = -1

print(answer)
