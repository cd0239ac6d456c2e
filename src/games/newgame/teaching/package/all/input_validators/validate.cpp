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
    const int most_size = 12;
    int size = read_number(4, most_size, ' ');
    int pieces = read_number(4, 10, '\n');
    for (int cell = 1; cell <= size * size; cell++) {
        read_number(0, 2, cell % size ? ' ' : '\n');
    }
    bool taken[most_size + 1][most_size + 1] = {};
    for (int piece = 0; piece < pieces; piece++) {
        int row = read_number(1, size, ' ');
        int column = read_number(1, size, ' ');
        read_number(1, 4, '\n');
        require(!taken[row][column], "two pieces start on one cell");
        taken[row][column] = true;
    }
    require(std::getchar() == EOF, "something follows the last piece");
    return 42;
}
