#include "bots/builtin/Human.h"

#include "core/Error.h"
#include "core/Text.h"

#include <QRegularExpression>

namespace ringside {
namespace {

class HumanPlayer : public Player {
public:
    explicit HumanPlayer(Seat seat) : m_seat(std::move(seat)) {}

    Move decide(const Question& question) override {
        if (!m_seat.person)
            throw Error(
                Text::tr("%1 is a human player, and cannot play in this kind of run.").arg(m_seat.name));
        Prompt prompt{m_seat.index, m_seat.name, question.inWords(), {}, question.picture()};
        for (const Move move : question.choices()) {
            const QString label = printable(question.labelOf(move));
            prompt.choices.push_back(
                {move, label.isEmpty() ? m_seat.game->moveKeyword(move) : Keyword{label, label}});
        }
        return m_seat.person->choose(prompt, m_seat.stop);
    }

    QByteArray leave(const Placing& placing) override {
        if (m_seat.person && !placing.endsMatch)
            m_seat.person->tell(Text::tr("%1 is eliminated, with a score of %2. The others continue.")
                                    .arg(m_seat.name, QString::number(placing.score)));
        return {};
    }

private:
    Seat m_seat;
};

class HumanBot : public Bot {
public:
    std::unique_ptr<Player> createPlayer(const Seat& seat) const override {
        return std::make_unique<HumanPlayer>(seat);
    }
    bool needsPerson() const override { return true; }
};

} // namespace

std::optional<Move> Prompt::moveFor(const QString& typed) const {
    // (2, 3) can be typed as 2 3.
    static const QRegularExpression punctuation("[(),]");
    const auto bare = [](QString text) { return text.replace(punctuation, " ").simplified(); };
    for (const Choice& choice : choices) {
        if (bare(choice.keyword.key) == bare(typed))
            return choice.move;
    }
    const QString word = typed.trimmed().replace("10", "T");
    std::vector<Move> started;
    for (const Choice& choice : choices) {
        if (choice.keyword.key.compare(word, Qt::CaseInsensitive) == 0 ||
            choice.keyword.label.compare(word, Qt::CaseInsensitive) == 0)
            return choice.move;
        if (!word.isEmpty() && choice.keyword.key.toInt() == 0 &&
            choice.keyword.key.startsWith(word, Qt::CaseInsensitive))
            started.push_back(choice.move);
    }
    return started.size() == 1 ? std::optional(started.front()) : std::nullopt;
}

BotPointer humanBot() {
    return std::make_shared<HumanBot>();
}

} // namespace ringside
