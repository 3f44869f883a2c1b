#pragma once

#include <QStackedWidget>

namespace ringside {

class Document;

/// For a game that has its own program: its frames, or a button that makes them, or else who said what.
class ExchangePicture : public QStackedWidget {
    Q_OBJECT

public:
    explicit ExchangePicture(Document& document, QWidget* parent = nullptr);
};

} // namespace ringside
