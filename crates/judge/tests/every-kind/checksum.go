func asInt(overlooked int, small int, large int64, smallList []int, largeList []int64, graph [][]int,
	text string, grid []string) int {
	sum := 1
	add := func(argument, number int) {
		if argument != overlooked {
			sum = ((sum*31+number)%999983 + 999983) % 999983
		}
	}
	add(1, small)
	add(2, int(large))
	for _, number := range smallList {
		add(3, number)
	}
	for _, number := range largeList {
		add(4, int(number))
	}
	for _, row := range graph {
		for _, number := range append(row, -1) {
			add(5, number)
		}
	}
	for _, letter := range text {
		add(6, int(letter))
	}
	for _, row := range grid {
		for _, letter := range append([]rune(row), -1) {
			add(7, int(letter))
		}
	}
	return -sum
}

func asLong(a, b int, c int64, d []int, e []int64, f [][]int, g string, h []string) int64 {
	return int64(-asInt(a, b, c, d, e, f, g, h)) * 4000000001
}

func isIEven(a, b int, c int64, d []int, e []int64, f [][]int, g string, h []string) bool {
	return asInt(a, b, c, d, e, f, g, h)%2 == 0
}

func asTextII(a, b int, c int64, d []int, e []int64, f [][]int, g string, h []string) string {
	sum := -asInt(a, b, c, d, e, f, g, h)
	if sum%2 == 0 {
		return "Alice"
	}
	return strings.Repeat("W", sum)
}
