#pragma once

#include <QWidget>

namespace ringside {

class Document;
class Replay;

/// The referee among its bots, with the line that is being replayed and which way it went.
class RefereePicture : public QWidget {
    Q_OBJECT

public:
    explicit RefereePicture(Document& document, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {320, 190}; }
    QSize minimumSizeHint() const override { return {220, 130}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Replay& m_replay;
};

} // namespace ringside
