func stoneGameVIII(stones []int) int {
	for i := 1; i < len(stones); i++ {
		stones[i] += stones[i-1]
	}
	var lead func(int) int
	lead = func(at int) int {
		if at == len(stones)-1 {
			return stones[at]
		}
		later := lead(at + 1)
		return max(later, stones[at]-later)
	}
	return lead(1)
}
