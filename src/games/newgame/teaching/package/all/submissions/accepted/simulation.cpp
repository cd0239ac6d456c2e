// Plays the game move by move. Each cell has a list of its pieces, the bottom one first.
#include <algorithm>
#include <cstdio>
#include <vector>

enum { WHITE, RED, BLUE };
const int MOST_SIZE = 12, LAST_TURN = 1000, ENDING_HEIGHT = 4;

// By direction: 1 right, 2 left, 3 up, 4 down.
const int ROW_STEP[] = {0, 0, 0, -1, 1};
const int COLUMN_STEP[] = {0, 1, -1, 0, 0};
const int OPPOSITE[] = {0, 2, 1, 4, 3};

struct Piece {
    int row, column, direction;
};

// Rows and columns count from 1. That leaves a rim round the board, which is made blue.
int colours[MOST_SIZE + 2][MOST_SIZE + 2];
std::vector<int> stacks[MOST_SIZE + 2][MOST_SIZE + 2];
std::vector<Piece> pieces;

int colour_ahead(const Piece &piece)
{
    return colours[piece.row + ROW_STEP[piece.direction]]
                  [piece.column + COLUMN_STEP[piece.direction]];
}

void move_piece(int number)
{
    Piece &mover = pieces[number];
    std::vector<int> &from = stacks[mover.row][mover.column];
    auto place = std::find(from.begin(), from.end(), number);
    // @newgame1
    if (place != from.begin()) {
        return; // Only the bottom piece of a stack moves.
    }
    // @all
    if (colour_ahead(mover) == BLUE) {
        mover.direction = OPPOSITE[mover.direction];
    }
    if (colour_ahead(mover) == BLUE) {
        return; // Both ways are shut. The mover keeps its new direction.
    }
    std::vector<int> moving(place, from.end());
    from.erase(place, from.end());
    if (colour_ahead(mover) == RED) {
        std::reverse(moving.begin(), moving.end());
    }
    int row = mover.row + ROW_STEP[mover.direction];
    int column = mover.column + COLUMN_STEP[mover.direction];
    for (int each : moving) {
        pieces[each].row = row;
        pieces[each].column = column;
        stacks[row][column].push_back(each);
    }
}

int play()
{
    for (int turn = 1; turn <= LAST_TURN; turn++) {
        for (int number = 0; number < (int)pieces.size(); number++) {
            move_piece(number);
            // Look after every move: a later piece of this turn could break the stack up.
            if (stacks[pieces[number].row][pieces[number].column].size() >= ENDING_HEIGHT) {
                return turn;
            }
        }
    }
    return -1;
}

int main()
{
    int size, piece_count;
    std::scanf("%d %d", &size, &piece_count);
    for (int row = 0; row <= size + 1; row++) {
        for (int column = 0; column <= size + 1; column++) {
            colours[row][column] = BLUE;
            if (1 <= row && row <= size && 1 <= column && column <= size) {
                std::scanf("%d", &colours[row][column]);
            }
        }
    }
    for (int number = 0; number < piece_count; number++) {
        Piece piece;
        std::scanf("%d %d %d", &piece.row, &piece.column, &piece.direction);
        pieces.push_back(piece);
        stacks[piece.row][piece.column].push_back(number);
    }
    std::printf("%d\n", play());
}
