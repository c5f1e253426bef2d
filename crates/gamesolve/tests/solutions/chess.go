// Wrong: it never pairs.
package main

import "fmt"

func main() {
	var n, weight, total int
	var row string
	fmt.Scan(&n)
	for i := 0; i < n; i++ {
		fmt.Scan(&row)
	}
	for i := 0; i < n*n; i++ {
		fmt.Scan(&weight)
		total += weight
	}
	fmt.Println(total)
}
