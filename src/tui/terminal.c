/* The terminal, through ncurses, which itself looks after a change of size. */
#define _XOPEN_SOURCE 700
#include "tui/terminal.h"

#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

#include "base/catalogue.h"
#include "tui/ink.h"

/* A signal that comes just before a wait does not cut it short, so no wait is longer than this. */
enum { LONGEST_WAIT_MS = 200, ESCAPE_DELAY_MS = 50 };

/* ncurses would catch Ctrl-Z too, but it loses one that comes while it draws. */
static const int signals[] = {SIGINT,  SIGTERM, SIGHUP,  SIGQUIT, SIGALRM,
                              SIGUSR1, SIGUSR2, SIGXCPU, SIGTSTP};
static struct sigaction earlier_actions[COUNT_OF(signals)];
static volatile sig_atomic_t ending_signal, must_suspend;

static SCREEN *screen;
static FILE *keyboard;
static int unread_key;

/* ---- Opening and closing ---- */

/* The position may have come down a pipe, and then the keys must come from the terminal itself. */
static FILE *open_keyboard(void)
{
    return isatty(STDIN_FILENO) ? stdin : fopen("/dev/tty", "r");
}

static void close_keyboard(FILE *keys)
{
    if (keys && keys != stdin) {
        fclose(keys);
    }
}

static bool can_move_cursor(void)
{
    int failure;
    if (setupterm(NULL, STDOUT_FILENO, &failure) != OK) {
        return false;
    }
    bool can = cursor_address != NULL;
    del_curterm(cur_term);
    return can;
}

bool terminal_usable(struct text *why_not)
{
    FILE *keys = open_keyboard();
    bool present = keys && isatty(STDOUT_FILENO);
    close_keyboard(keys);
    if (!present) {
        text_add(why_not, _("play needs a terminal; 'malpan replay' prints a game without one"));
        return false;
    }
    if (!can_move_cursor()) {
        const char *name = getenv("TERM");
        text_format(why_not,
                    _("play cannot draw on this kind of terminal (TERM=%s); try TERM=xterm, or "
                      "'malpan replay'"),
                    name ? name : "");
        return false;
    }
    return true;
}

static bool try_locale(const char *name)
{
    return setlocale(LC_CTYPE, name) && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

/* ncurses writes UTF-8 only under a UTF-8 locale. Korean needs one, so it borrows any that the
 * system has when the user's own is not generated. Returns whether it has one. */
static bool choose_encoding(void)
{
    bool unicode = try_locale("");
    if (!unicode && strcmp(language_code(), "en") != 0) {
        unicode = try_locale("C.UTF-8") || try_locale("en_US.UTF-8");
    }
    if (!unicode) {
        language_choose("en");
    }
    return unicode;
}

static void note_signal(int number)
{
    if (number == SIGTSTP) {
        must_suspend = true;
    } else {
        ending_signal = number;
    }
}

/* Whoever started the program with a signal ignored meant it to stay so. */
static void catch_signals(void)
{
    struct sigaction action = {.sa_handler = note_signal};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        sigaction(signals[i], NULL, &earlier_actions[i]);
        if (earlier_actions[i].sa_handler != SIG_IGN) {
            sigaction(signals[i], &action, NULL);
        }
    }
}

static void release_signals(void)
{
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        sigaction(signals[i], &earlier_actions[i], NULL);
    }
    if (ending_signal) {
        raise(ending_signal);
    }
}

/* Returns when the shell brings the program back. After `bg` it stops again at once, since only a
 * program in the foreground may wait for its terminal to drain. */
static void suspend(void)
{
    must_suspend = false;
    endwin();
    release_signals();
    raise(SIGTSTP);
    tcdrain(STDOUT_FILENO);
    catch_signals();
    refresh();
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
    catch_signals();
    keyboard = open_keyboard();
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
    ink_prepare(colour, unicode);
    return true;
}

void terminal_close(void)
{
    if (screen) {
        endwin();
        delscreen(screen);
    }
    close_keyboard(keyboard);
    screen = NULL;
    keyboard = NULL;
    release_signals();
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

static bool must_quit(void)
{
    struct termios modes;
    return ending_signal || tcgetattr(fileno(keyboard), &modes) != 0;
}

int terminal_key(int milliseconds)
{
    int key = unread_key;
    unread_key = PRESS_NOTHING;
    while (key == PRESS_NOTHING && !must_quit()) {
        if (must_suspend) {
            suspend();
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
