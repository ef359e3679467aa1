#include <stdio.h>

static char grid[100][101];
static int seen[100][101], queue[10000][3];

int main(void) {
    int rows = 0, head = 0, tail = 1;
    for (; scanf("%100s", grid[rows]) == 1; rows++)
        for (int col = 0; grid[rows][col]; col++)
            if (grid[rows][col] == 'S') queue[0][0] = rows, queue[0][1] = col, seen[rows][col] = 1;
    for (; head < tail; head++) {
        int row = queue[head][0], col = queue[head][1], moves = queue[head][2];
        if (grid[row][col] == 'T') return printf("%d\n", moves) < 0;
        int next[4][2] = {{row - 1, col}, {row + 1, col}, {row, col - 1}, {row, col + 1}};
        for (int i = 0; i < 4; i++) {
            int r = next[i][0], c = next[i][1];
            if (r < 0 || c < 0 || r >= rows || !grid[r][c] || grid[r][c] == '#' || seen[r][c]) continue;
            seen[r][c] = 1;
            queue[tail][0] = r, queue[tail][1] = c, queue[tail++][2] = moves + 1;
        }
    }
    puts("-1");
    return 0;
}
