// Minimax: tries every step, plays the rest of the game after it, and takes the step back.
#include <cstdio>

const int MOST_SIDE = 5;

struct Cell {
    int row, column;
};

const Cell STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

int rows, columns;
int tiles[MOST_SIDE][MOST_SIDE];

bool has_tile(Cell cell)
{
    return 0 <= cell.row && cell.row < rows && 0 <= cell.column && cell.column < columns &&
           tiles[cell.row][cell.column] == 1;
}

// Would the player who has the move after `moves` moves rather have a game of this length?
bool prefers(int moves, int length, int other_length)
{
    // @platforms
    // Whoever makes the last move wins, so the mover wins if an odd number of moves is left.
    bool wins = (length - moves) % 2 == 1;
    bool other_wins = (other_length - moves) % 2 == 1;
    if (wins != other_wins) {
        return wins;
    }
    return wins ? length < other_length : length > other_length; // Win soon, or lose late.
    // @landgrab
    bool is_a = moves % 2 == 0;
    return is_a ? length < other_length : length > other_length; // A hurries, and B stalls.
    // @all
}

// The length of the whole game, if `moves` moves have been made and both play perfectly from here.
int play(Cell mover, Cell opponent, int moves)
{
    // @platforms
    if (!has_tile(mover)) {
        return moves; // The opponent has left the tile that the two shared.
    }
    // @all
    int best = moves; // It stays so only if there is no step.
    tiles[mover.row][mover.column] = 0;
    for (Cell step : STEPS) {
        Cell to = {mover.row + step.row, mover.column + step.column};
        // @landgrab
        if (to.row == opponent.row && to.column == opponent.column) {
            continue;
        }
        // @all
        if (has_tile(to)) {
            int length = play(opponent, to, moves + 1);
            if (best == moves || prefers(moves, length, best)) {
                best = length;
            }
        }
    }
    tiles[mover.row][mover.column] = 1;
    return best;
}

int main()
{
    std::scanf("%d %d", &rows, &columns);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            std::scanf("%d", &tiles[row][column]);
        }
    }
    Cell a, b;
    std::scanf("%d %d %d %d", &a.row, &a.column, &b.row, &b.column);
    std::printf("%d\n", play(a, b, 0));
}
