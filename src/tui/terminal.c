/* The terminal, through ncurses, which itself looks after a change of size. */
#include "tui/terminal.h"

#include <curses.h>
#include <string.h>
#include <term.h>

#include "base/catalogue.h"
#include "os/locale.h"
#include "os/terminal.h"
#include "tui/draw.h"

/* A signal that comes just before a wait does not cut it short, so no wait is longer than this. */
enum { LONGEST_WAIT_MS = 200, ESCAPE_DELAY_MS = 50 };

static SCREEN *screen;
static FILE *keyboard;
static int unread_key;

/* ---- Opening and closing ---- */

static bool can_move_cursor(void)
{
    enum { STANDARD_OUTPUT = 1 };
    int failure;
    if (setupterm(NULL, STANDARD_OUTPUT, &failure) != OK) {
        return false;
    }
    bool can = cursor_address != NULL;
    del_curterm(cur_term);
    return can;
}

bool terminal_usable(struct text *why_not)
{
    FILE *keys = os_open_keyboard();
    bool present = keys && os_is_terminal(stdout);
    os_close_keyboard(keys);
    if (!present) {
        text_add(why_not, _("play needs a terminal; 'malpan replay' prints a game without one"));
        return false;
    }
    if (!can_move_cursor()) {
        text_format(why_not,
                    _("play cannot draw on this kind of terminal (TERM=%s); try TERM=xterm, or "
                      "'malpan replay'"),
                    os_terminal_kind());
        return false;
    }
    return true;
}

/* ncurses writes UTF-8 only under a UTF-8 locale. Korean needs one, so it borrows any that the
 * system has when the user's own is not generated. Returns whether it has one. */
static bool choose_encoding(void)
{
    bool unicode = os_use_own_encoding();
    if (!unicode && strcmp(language_code(), "en") != 0) {
        unicode = os_use_utf8();
    }
    if (!unicode) {
        language_choose("en");
    }
    return unicode;
}

/* Nearly every terminal sends these, but TERM=screen and others do not say so. */
static void define_common_keys(void)
{
    static const struct {
        const char *sequence;
        int code;
    } keys[] = {
        {"\033[1;2A", KEY_SR},    {"\033[1;2B", KEY_SF}, {"\033[1;2C", KEY_SRIGHT},
        {"\033[1;2D", KEY_SLEFT}, {"\033[H", KEY_HOME},  {"\033[F", KEY_END},
        {"\033[1~", KEY_HOME},    {"\033[4~", KEY_END},
    };
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        define_key(keys[i].sequence, keys[i].code);
    }
}

bool terminal_open(bool colour)
{
    bool unicode = choose_encoding();
    os_defer_signals();
    keyboard = os_open_keyboard();
    screen = keyboard ? newterm(NULL, stdout, keyboard) : NULL;
    if (!screen) {
        terminal_close();
        return false;
    }
    cbreak();
    noecho();
    keypad(stdscr, TRUE);
    define_common_keys();
    set_escdelay(ESCAPE_DELAY_MS);
    curs_set(0);
    draw_prepare(colour, unicode);
    return true;
}

void terminal_close(void)
{
    if (screen) {
        endwin();
        delscreen(screen);
    }
    os_close_keyboard(keyboard);
    screen = NULL;
    keyboard = NULL;
    os_release_signals();
}

/* ---- Keys ---- */

static int name_key(int code)
{
    static const struct {
        int code, key;
    } names[] = {
        {ERR, PRESS_NOTHING},
        {KEY_RESIZE, PRESS_NOTHING},
        {'q', PRESS_QUIT},
        {'Q', PRESS_QUIT},
        {KEY_ENTER, PRESS_ENTER},
        {KEY_BACKSPACE, PRESS_BACKSPACE},
        {'\b', PRESS_BACKSPACE},
        {KEY_UP, PRESS_UP},
        {KEY_DOWN, PRESS_DOWN},
        {KEY_LEFT, PRESS_LEFT},
        {KEY_RIGHT, PRESS_RIGHT},
        {KEY_SR, PRESS_SHIFT_UP},
        {KEY_SF, PRESS_SHIFT_DOWN},
        {KEY_SLEFT, PRESS_SHIFT_LEFT},
        {KEY_SRIGHT, PRESS_SHIFT_RIGHT},
        {KEY_PPAGE, PRESS_PAGE_UP},
        {KEY_NPAGE, PRESS_PAGE_DOWN},
        {KEY_HOME, PRESS_HOME},
        {KEY_END, PRESS_END},
    };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (names[i].code == code) {
            return names[i].key;
        }
    }
    if (code >= 'A' && code <= 'Z') {
        return code - 'A' + 'a';
    }
    return code < PRESS_UP ? code : PRESS_OTHER;
}

/* With the input method left on Korean, a letter's key sends the jamo printed beside it. Each is
 * three bytes of UTF-8, and `first` has been read. */
static int read_past_jamo(int first)
{
    static const char jamo[][4] = {"ㅂ", "ㅕ", "ㅗ", "ㄴ", "ㄱ", "ㅎ"};
    static const char letters[] = "quhsrg";
    if (first != (unsigned char)jamo[0][0]) {
        return first;
    }
    char bytes[4] = {(char)first};
    timeout(ESCAPE_DELAY_MS);
    bytes[1] = (char)getch();
    bytes[2] = (char)getch();
    for (size_t i = 0; i < COUNT_OF(jamo); i++) {
        if (strcmp(bytes, jamo[i]) == 0) {
            return letters[i];
        }
    }
    return first;
}

/* A key that ncurses does not know comes as Esc [ 1 ; 5 C, say, and must not pass for six keys. */
static int read_past_escape(void)
{
    timeout(0);
    int code = getch();
    if (code != '[' && code != 'O') {
        if (code != ERR) {
            ungetch(code);
        }
        return PRESS_ESCAPE;
    }
    do {
        code = getch();
    } while (code >= ' ' && code < '@');
    return PRESS_NOTHING;
}

int terminal_key(int milliseconds)
{
    int key = unread_key;
    unread_key = PRESS_NOTHING;
    while (key == PRESS_NOTHING && !os_end_is_requested() && !os_keyboard_is_gone(keyboard)) {
        if (os_suspension_is_requested()) {
            endwin();
            os_suspend();
            refresh();
            return PRESS_NOTHING;
        }
        bool last_wait = milliseconds != WAIT_FOR_EVER && milliseconds <= LONGEST_WAIT_MS;
        timeout(last_wait ? milliseconds : LONGEST_WAIT_MS);
        int code = getch();
        if (code != ERR || last_wait) {
            return code == PRESS_ESCAPE ? read_past_escape() : name_key(read_past_jamo(code));
        }
        if (milliseconds != WAIT_FOR_EVER) {
            milliseconds -= LONGEST_WAIT_MS;
        }
    }
    return key == PRESS_NOTHING ? PRESS_QUIT : key;
}

void terminal_pause(int milliseconds)
{
    unread_key = terminal_key(milliseconds);
}
