#include "views/replay/TurnTextPicture.h"

#include "document/Document.h"

#include <QFontDatabase>

namespace ringside {

TurnTextPicture::TurnTextPicture(Document& document, QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setAlignment(Qt::AlignCenter);
    setWordWrap(true);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    const Replay& replay = document.selection().replay();
    connect(&replay, &Replay::turnChanged, this, [this, &replay] {
        setText(replay.turn() < 0 ? QString() : replay.transcript()->turnText(replay.turn()).trimmed());
    });
}

} // namespace ringside
