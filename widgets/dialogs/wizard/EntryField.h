#pragma once

#include "model/Entrant.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;

namespace ringside {

/// The setting `entry`, with a note on which students it matches.
class EntryField : public QWidget {
    Q_OBJECT

public:
    explicit EntryField(const QString& pattern, QWidget* parent = nullptr);

    /// Whether something has been typed that changed() has not told yet.
    bool isPending() const { return m_typing.isActive() || !m_isValid; }
    /// Without a signal.
    void setPattern(const QString& pattern);
    /// `entrants` were found with the latest pattern.
    void showMatches(const std::vector<Entrant>& entrants);

signals:
    void edited();
    /// A moment after the last key, if the pattern is valid.
    void changed(const QString& pattern);

private:
    void takePattern();

    QLineEdit* m_field;
    QLabel* m_note;
    QTimer m_typing;
    bool m_isValid = true;
};

} // namespace ringside
