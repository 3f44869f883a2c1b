#include "cli/TerminalHumanInput.h"

#include "cli/Console.h"
#include "core/Error.h"
#include "core/FrameContent.h"
#include "core/Text.h"
#include "platform/Terminal.h"

namespace ringside::cli {

Move TerminalHumanInput::choose(const Prompt& prompt, const std::stop_token& stop) {
    QStringList words;
    for (const Prompt::Choice& choice : prompt.choices)
        words << choice.keyword.key;
    // Such as the bids from 0 to 100.
    if (words.size() > 20 && words.last().toLongLong() - words.first().toLongLong() == words.size() - 1)
        words = QStringList{words[0], words[1], "…", words.last()};
    Console::printNote(FrameContent::of(prompt.picture).asText() +
                       printable(prompt.name + ": " + prompt.situation));
    for (;;) {
        Console::ask(u'[' + words.join(u'/') + "] ");
        const std::optional<QString> typed = readTerminalLine(stop);
        if (!typed) {
            Console::printNote({});
            if (m_atEnd == AtEndOfInput::Stop)
                throw Cancelled();
            throw Fault(Verdict::Illegal, Console::tr("left (end of input)"));
        }
        if (const std::optional<Move> move = prompt.moveFor(*typed))
            return *move;
        Console::printNote(Console::tr("\"%1\" is not one of the choices. Try again.")
                               .arg(printable(typed->trimmed().left(40))));
    }
}

void TerminalHumanInput::tell(const QString& news) {
    Console::printNote(printable(news));
}

} // namespace ringside::cli
