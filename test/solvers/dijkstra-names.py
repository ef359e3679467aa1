import heapq


def cheapest():
    heap = [(0, start)]
    done = set()
    while heap:
        total, cell = heapq.heappop(heap)
        if cell in done:
            continue
        done.add(cell)
        if cell in goals:
            return total
        for near in passages(cell):
            heapq.heappush(heap, (total + cost(near), near))
    return None
