fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    let n: usize = words.next().unwrap().parse().unwrap();
    let colours: Vec<u8> = words.by_ref().take(n).flat_map(str::bytes).collect();
    let weights: Vec<u32> = words.map(|word| word.parse().unwrap()).collect();

    let (first, last) = ((1_usize << n) - 1, ((1_usize << n) - 1) << n);
    let mut cost = vec![u32::MAX; 1 << (2 * n)];
    cost[first] = 0;
    let mut exposed: Vec<(usize, usize)> = Vec::new();
    for path in first..last {
        let here = cost[path];
        if here == u32::MAX {
            continue;
        }
        exposed.clear();
        for step in (0..2 * n - 1).filter(|step| path >> step & 3 == 1) {
            let row = (path & ((1 << step) - 1)).count_ones() as usize;
            let cell = row * n + step - row;
            let next = path + (1 << step);
            cost[next] = cost[next].min(here + weights[cell]);
            for &(other, bit) in &exposed {
                if matches!((colours[cell], colours[other]), (b'W', b'B') | (b'B', b'W')) {
                    cost[next + bit] = cost[next + bit].min(here + weights[cell].abs_diff(weights[other]));
                }
            }
            exposed.push((cell, 1 << step));
        }
    }
    println!("{}", cost[last]);
}
