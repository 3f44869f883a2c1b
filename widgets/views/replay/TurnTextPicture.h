#pragma once

#include <QLabel>

namespace ringside {

class Document;

/// For a game with no picture of its own: the log's lines for the turn that is being replayed.
class TurnTextPicture : public QLabel {
    Q_OBJECT

public:
    explicit TurnTextPicture(Document& document, QWidget* parent = nullptr);
};

} // namespace ringside
