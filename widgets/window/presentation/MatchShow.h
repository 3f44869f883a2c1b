#pragma once

#include <QWidget>

class QLabel;

namespace ringside {

class Document;

/// Plays the selected match on its picture, at a speed for a room, above the game's rules.
class MatchShow : public QWidget {
    Q_OBJECT

public:
    explicit MatchShow(Document& document, QWidget* parent = nullptr);

    void start(int match);
    /// 1 is the usual.
    void setSpeed(double speed);
    int match() const { return m_match; }
    bool hasEnded() const;
    /// Who plays, and only at the end who has won.
    QString headline() const;

signals:
    void changed();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void takeMatch();

    Document& m_document;
    QLabel* m_rules;
    QWidget* m_picture;
    int m_match = 0;
    double m_speed = 1;
};

} // namespace ringside
