# fish completion for malpan. The names come from its own --help.

# A name and its meaning for each row under a heading of the help.
function __malpan_rows --argument-names heading
    malpan $argv[2..-1] --help --lang en 2>/dev/null | sed -n "/^$heading:/,/^\$/p" |
        string replace --regex --filter '^  ([a-z-][a-z0-9-]*).*  (\S.*)' '$1\t$2'
end

# The first word typed so far that is one of the names under a heading.
function __malpan_typed --argument-names heading
    set --local names (__malpan_rows $heading | string split --fields 1 \t)
    for word in (commandline --tokenize --cut-at-cursor --current-process)
        if contains -- $word $names; or test $heading = Games -a (string replace --regex '^\d{5}$' '' -- $word) = ''
            echo $word
            return 0
        end
    end
    return 1
end

function __malpan_takes_folder
    malpan (__malpan_typed Commands) --help --lang en 2>/dev/null | string match --quiet 'Usage:*FOLDER*'
end

complete -c malpan -f -n 'not __malpan_typed Commands >/dev/null' -a '(__malpan_rows Commands)'
complete -c malpan -f -n '__malpan_typed Commands >/dev/null; and not __fish_seen_subcommand_from draft open; and not __malpan_typed Games >/dev/null' -a '(__malpan_rows Games)'
complete -c malpan -F -n '__malpan_typed Commands >/dev/null; and __malpan_takes_folder'
complete -c malpan -f -n 'string match --quiet -- "-*" (commandline --current-token)' -a '(__malpan_rows Options (__malpan_typed Commands))'
complete -c malpan -x -l lang -a 'en ko'
complete -c malpan -x -n '__fish_seen_subcommand_from draft' -l as -a 'python java javascript cpp'
