#include "match/MatchSession.h"

#include "core/Text.h"

#include <QRegularExpression>

namespace ringside {

namespace {

/// "SEGV at bot.c:5", from a sanitizer's report. Empty if there is none.
Message sanitizerFinding(const QByteArray& output) {
    static const QRegularExpression summary(R"(SUMMARY: AddressSanitizer: (\S+) )");
    static const QRegularExpression ownFrame(
        R"(#\d+ 0x\w+ in .* (?:/tmp/bot/|\./)+(?!ringside_)([^:\n]+:\d+))");
    const QString text = printable(QString::fromUtf8(output));
    const QRegularExpressionMatch kind = summary.match(text);
    const QRegularExpressionMatch place = ownFrame.match(text);
    if (!kind.hasMatch() || !place.hasMatch())
        return {};
    return Text::deferred("%1 at %2")
        .arg(kind.captured(1) == u"SEGV" ? Text::deferred("segmentation fault") : kind.captured(1),
             place.captured(1));
}

} // namespace

MatchSession::MatchSession(const Game& game, const MatchSetup& setup, const SessionOptions& options)
    : m_referee(game.start(setup)), m_game(&game), m_options(&options) {
    m_playthrough.log.moves.reserve(128);
    m_playthrough.notes.reserve(setup.entrants.size());
    m_seats.reserve(setup.entrants.size());
}

void MatchSession::seat(EntrantId entrant, std::unique_ptr<Player> player, bool isLate) {
    if (isLate)
        m_referee->seatLate(m_turnsDone);
    const bool makesNotes = player && player->makesNotes();
    m_slots.push_back({.player = std::move(player), .makesNotes = makesNotes});
    m_seats.push_back({.entrant = entrant, .lateAfter = isLate ? std::optional(m_turnsDone) : std::nullopt});
    m_playthrough.notes.emplace_back();
}

void MatchSession::begin() {
    m_hasBegun = true;
    m_referee->begin(m_options->environment, [this](int seat) { return m_slots[seat].player->process(); });
}

const Question* MatchSession::playTurn() {
    if (!m_hasBegun)
        begin();
    while (!m_isOver) {
        const Step step = m_referee->next();
        if (const auto* asking = std::get_if<step::Ask>(&step)) {
            m_question = asking->question;
            if (const std::optional<Move> forced = m_question->forcedMove())
                answer(*forced);
            else if (m_slots[m_question->seat].player)
                ask(m_question->seat);
            else
                return m_question;
        } else if (std::holds_alternative<step::TurnEnd>(step)) {
            ++m_turnsDone;
            break;
        } else {
            carryOut(step);
        }
    }
    return nullptr;
}

void MatchSession::carryOut(const Step& step) {
    if (const auto* asking = std::get_if<step::AskLine>(&step))
        exchange(asking->seat, asking->question, {},
                 [&](Player& player) { return player.readLine(asking->question); });
    else if (const auto* calling = std::get_if<step::Call>(&step))
        exchange(calling->seat, calling->request->question, m_turnsDone + 1,
                 [&](Player& player) { return player.call(*calling->request); });
    else if (const auto* telling = std::get_if<step::Tell>(&step))
        m_slots[telling->seat].player->tell(telling->line);
    else if (const auto* showing = std::get_if<step::Show>(&step))
        m_playthrough.frames.emplace_back(*showing->frame).turn = m_turnsDone;
    else if (const auto* ruling = std::get_if<step::Disqualify>(&step))
        forfeit(ruling->seat, *ruling->fault);
    else if (const auto* leaving = std::get_if<step::Leave>(&step))
        dismiss(leaving->seat, leaving->placing);
    else
        m_isOver = true;
}

inline void MatchSession::ask(int seat) {
    SeatSlot& slot = m_slots[seat];
    try {
        const Move move = slot.player->decide(*m_question);
        slot.lastAsked = m_turnsDone;
        if (slot.makesNotes)
            keep(seat, slot.player->takeNote());
        answer(move);
    } catch (const Fault& fault) {
        forfeitQuestion(fault);
    }
}

void MatchSession::answer(Move move) {
    if (m_question->allows(move)) [[likely]] {
        m_playthrough.log.moves.push_back(move);
        m_referee->answer(move);
    } else {
        forfeitForMove(move);
    }
}

void MatchSession::forfeitForMove(Move move) {
    forfeitQuestion({Verdict::Illegal,
                     Text::deferred("played %1, which is not allowed,").arg(m_game->moveKeyword(move).key)});
}

void MatchSession::exchange(int seat, const Question* question, std::optional<int> turn,
                            const std::function<QByteArray(Player&)>& ask) {
    SeatSlot& slot = m_slots[seat];
    try {
        const QByteArray line = ask(*slot.player);
        slot.lastAsked = question ? m_turnsDone : slot.lastAsked;
        if (slot.makesNotes)
            keep(seat, slot.player->takeNote());
        m_referee->answerLine(line);
    } catch (const Fault& fault) {
        forfeit(seat, fault, turn ? m_game->turnName(*turn) : Message());
        m_referee->takeForfeit(fault);
    }
}

void MatchSession::forfeitQuestion(const Fault& fault) {
    m_playthrough.log.incidents.push_back({m_playthrough.log.moves.size(), Incident::Kind::Forfeit});
    forfeit(m_question->seat, fault, m_game->turnName(m_question->turn));
    m_referee->takeForfeit(fault);
}

void MatchSession::forfeit(int seat, const Fault& fault, const Message& turn) {
    SeatNote& note = m_playthrough.notes[seat];
    m_seats[seat].verdict = note.verdict = fault.verdict;
    dismiss(seat, {0, static_cast<int>(m_slots.size()), false});

    const Message located = m_options->isDebug ? sanitizerFinding(note.output) : QString();
    note.cause = located.isEmpty() ? fault.cause : located;
    if (!turn.isEmpty())
        note.cause = Text::deferred("%1 in %2").arg(note.cause, turn);
    if (located.isEmpty() && !fault.advice.isEmpty())
        note.cause += ": " + fault.advice;
}

void MatchSession::dismiss(int seat, const Placing& placing) {
    if (const std::unique_ptr<Player> player = std::move(m_slots[seat].player)) {
        m_playthrough.notes[seat].output = player->leave(placing);
        if (m_slots[seat].makesNotes)
            keep(seat, player->takeNote());
    }
}

void MatchSession::keep(int seat, TurnNote note) {
    constexpr std::size_t maxNotes = 20'000;
    std::vector<TurnNote>& notes = m_playthrough.turnNotes;
    short& noted = m_slots[seat].notedBytes;
    note.output.truncate(TurnNote::maxOutput - noted);
    if (note.isEmpty() || notes.size() == maxNotes)
        return;
    noted = static_cast<short>(noted + note.output.size());
    note.turn = m_turnsDone;
    note.seat = seat;
    notes.push_back(std::move(note));
}

Playthrough MatchSession::finish() {
    for (int seat = 0; const Placing& placing : m_referee->placings()) {
        m_seats[seat].score = placing.score;
        m_seats[seat].rank = placing.rank;
        dismiss(seat++, placing);
    }
    m_playthrough.exchange = m_referee->close();
    // Its referee has ended no turn, so each line passes for one.
    if (m_turnsDone == 0 && !m_playthrough.exchange.empty())
        m_playthrough.turnNotes.clear();
    return std::move(m_playthrough);
}

} // namespace ringside
