// Exits with 42 if standard input is exactly a test of this problem. Otherwise it says why not, and
// exits with 43. Numbers have one space between them, no sign and no leading zero, and every line
// ends with a line feed.
#include <cstdio>
#include <cstdlib>

static int line = 1;

static void require(bool holds, const char *fault)
{
    if (!holds) {
        std::fprintf(stderr, "line %d: %s\n", line, fault);
        std::exit(43);
    }
}

// Reads a number, and the space or the line feed that must follow it.
static int read_number(int least, int most, char separator)
{
    static bool starts_line = false;
    line += starts_line;
    starts_line = separator == '\n';
    int letter = std::getchar();
    require('0' <= letter && letter <= '9', "expected a number");
    int number = letter - '0';
    for (letter = std::getchar(); '0' <= letter && letter <= '9'; letter = std::getchar()) {
        require(number != 0, "a number has a leading zero");
        number = 10 * number + letter - '0';
        require(number <= most, "a number is too large");
    }
    require(least <= number && number <= most, "a number is out of range");
    require(letter == separator, starts_line ? "expected a line feed" : "expected one space");
    return number;
}

int main()
{
    const int most_side = 5;
    int rows = read_number(1, most_side, ' ');
    int columns = read_number(1, most_side, '\n');
    int tiles[most_side * most_side];
    for (int cell = 0; cell < rows * columns; cell++) {
        tiles[cell] = read_number(0, 1, (cell + 1) % columns ? ' ' : '\n');
    }
    int starts[2];
    for (int &start : starts) {
        int row = read_number(0, rows - 1, ' ');
        start = row * columns + read_number(0, columns - 1, '\n');
        require(tiles[start] == 1, "a player starts where there is no tile");
    }
    // @landgrab
    require(starts[0] != starts[1], "the players start on one tile");
    // @all
    require(std::getchar() == EOF, "something follows the start of B");
    return 42;
}
