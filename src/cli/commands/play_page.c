/* `play` where there is no full screen. */
#include "cli/commands/play.h"
#include "cli/messages.h"

enum exit_status play_as(const struct call *call, int side, malpan_options options)
{
    (void)side;
    (void)options;
    return complain(_("on Windows, play is in the page: open malpan.html, which is beside "
                      "malpan.exe, and choose '%s'"),
                    call->game->two_player ? _("Play a match") : _("Watch"));
}
