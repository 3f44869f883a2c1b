#pragma once

#include <QVariantAnimation>
#include <QWidget>

#include <optional>

namespace ringside {

class Document;
class HighLowPainter;
class Selection;
class WindowHumanInput;

/// The circular table, animated from one game to the next. Clicking a seat selects its entrant.
class HighLowPicture : public QWidget {
    Q_OBJECT

public:
    explicit HighLowPicture(Document& document, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {560, 500}; }
    QSize minimumSizeHint() const override { return {320, 280}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    std::optional<HighLowPainter> gamePainter() const;
    void showTurn();

    Selection& m_selection;
    WindowHumanInput& m_person;
    QVariantAnimation m_animation;
    int m_shownTurn = -1;
};

} // namespace ringside
