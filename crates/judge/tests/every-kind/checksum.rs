impl Solution {
    pub fn as_int(overlooked: i32, small: i32, large: i64, small_list: Vec<i32>, large_list: Vec<i64>,
                  graph: Vec<Vec<i32>>, text: String, grid: Vec<String>) -> i32 {
        let all: [Vec<i64>; 7] = [
            vec![small.into()],
            vec![large],
            small_list.into_iter().map(i64::from).collect(),
            large_list,
            graph.into_iter().flat_map(|row| row.into_iter().map(i64::from).chain([-1])).collect(),
            text.bytes().map(i64::from).collect(),
            grid.iter().flat_map(|row| row.bytes().map(i64::from).chain([-1])).collect(),
        ];
        let numbers = (1..).zip(all).filter(|(argument, _)| *argument != overlooked).flat_map(|it| it.1);
        -numbers.fold(1, |sum: i64, number| (sum * 31 + number).rem_euclid(999983)) as i32
    }

    pub fn as_long(a: i32, b: i32, c: i64, d: Vec<i32>, e: Vec<i64>, f: Vec<Vec<i32>>, g: String, h: Vec<String>) -> i64 {
        i64::from(-Self::as_int(a, b, c, d, e, f, g, h)) * 4000000001
    }

    pub fn is_i_even(a: i32, b: i32, c: i64, d: Vec<i32>, e: Vec<i64>, f: Vec<Vec<i32>>, g: String, h: Vec<String>) -> bool {
        Self::as_int(a, b, c, d, e, f, g, h) % 2 == 0
    }

    pub fn as_text_ii(a: i32, b: i32, c: i64, d: Vec<i32>, e: Vec<i64>, f: Vec<Vec<i32>>, g: String, h: Vec<String>) -> String {
        let sum = -Self::as_int(a, b, c, d, e, f, g, h);
        if sum % 2 == 0 { "Alice".into() } else { "W".repeat(sum as usize) }
    }
}
