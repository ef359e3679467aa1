#include <array>
#include <fstream>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

int main() {
    std::ifstream in("maze.txt");
    std::vector<std::string> grid;
    std::queue<std::array<int, 3>> queue;
    for (std::string line; in >> line; grid.push_back(line))
        if (line.find('S') != line.npos) queue.push({int(grid.size()), int(line.find('S')), 0});
    for (; !queue.empty(); queue.pop()) {
        int row = queue.front()[0], col = queue.front()[1], moves = queue.front()[2];
        if (row < 0 || col < 0 || row >= int(grid.size()) || col >= int(grid[0].size()) || grid[row][col] == '#') continue;
        if (grid[row][col] == 'T') {
            std::cout << moves << "\n";
            return 0;
        }
        grid[row][col] = '#';
        std::array<int, 2> next[] = {{row - 1, col}, {row + 1, col}, {row, col - 1}, {row, col + 1}};
        for (auto cell : next) queue.push({cell[0], cell[1], moves + 1});
    }
    std::cout << -1 << "\n";
}
