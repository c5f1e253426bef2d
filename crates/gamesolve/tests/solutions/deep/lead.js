var stoneGameVIII = function (stones) {
    for (let i = 1; i < stones.length; i++) stones[i] += stones[i - 1];
    const lead = (at) => {
        if (at === stones.length - 1) return stones[at];
        const later = lead(at + 1);
        return Math.max(later, stones[at] - later);
    };
    return lead(1);
};
