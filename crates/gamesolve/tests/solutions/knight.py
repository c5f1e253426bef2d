class Solution:
    def maxMoves(self, kx: int, ky: int, positions: List[List[int]]) -> int:
        def distances(start):
            moves, queue = {start: 0}, deque([start])
            while queue:
                x, y = queue.popleft()
                for dx, dy in product((-2, -1, 1, 2), repeat=2):
                    square = (x + dx, y + dy)
                    if abs(dx) != abs(dy) and 0 <= min(square) and max(square) < 50 and square not in moves:
                        moves[square] = moves[x, y] + 1
                        queue.append(square)
            return moves

        reach = {tuple(pawn): distances(tuple(pawn)) for pawn in positions}

        @lru_cache(None)
        def best(at, left, pick):
            after = min if pick is max else max
            return pick((reach[pawn][at] + best(pawn, left - {pawn}, after) for pawn in left), default=0)

        return best((kx, ky), frozenset(reach), max)
