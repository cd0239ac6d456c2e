package main

import "fmt"

func main() {
	var n, k int
	fmt.Scan(&n, &k)
	answer := -1

	fmt.Println(answer)
}
