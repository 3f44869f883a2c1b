#pragma once

#include "core/Entrant.h"
#include "core/Report.h"
#include "entrants/Decision.h"

#include <QSplitter>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace ringside {

class ReportTable;
class RulingBar;

/// A read-only view for program text and output.
QPlainTextEdit* codeView(const QString& name, const QString& title);

/// The entrants, with the findings of the selected one beside its source.
class EntrantReview : public QSplitter {
    Q_OBJECT

public:
    explicit EntrantReview(QWidget* parent = nullptr);

    void setEntrants(std::vector<Entrant> entrants);
    void showEntrant(std::optional<EntrantId> entrant);
    /// Selects the first entrant with that status and no ruling, if there is one.
    void showFirst(Status status);
    /// Whether the organiser can rule on the entrants now.
    void setDecidable(bool isDecidable);
    std::vector<EntrantId> selectedEntrants() const;

signals:
    void picked(const ringside::Subject& subject);
    void decided(const ringside::Decision& decision);

private:
    void showDetails();
    void showSource(const Entrant& entrant);
    void saveFailedPosition();

    std::vector<Entrant> m_entrants;
    std::optional<EntrantId> m_current;
    std::optional<Entrant> m_shown;
    ReportTable* m_table;
    QLabel* m_heading;
    QPushButton* m_savePosition;
    RulingBar* m_rulings;
    QPlainTextEdit* m_findings;
    QPlainTextEdit* m_source;
    bool m_isDecidable = false;
};

} // namespace ringside
