#pragma once

#include "core/Report.h"
#include "course/EntrantDecision.h"
#include "model/Entrant.h"

#include <QSplitter>

class QLabel;
class QComboBox;
class QPlainTextEdit;
class QPushButton;
class QTabWidget;

namespace ringside {

class ReportTable;
class RulingBar;

/// A read-only view for program text and output.
QPlainTextEdit* codeView(const QString& name, const QString& title);

/// The entrants and the files that were set aside, with the findings of the selected one beside its source.
class EntrantReview : public QSplitter {
    Q_OBJECT

public:
    explicit EntrantReview(QWidget* parent = nullptr);

    void setEntrants(std::vector<Entrant> entrants, std::vector<Import> imports = {});
    void showEntrant(std::optional<EntrantId> entrant);
    /// Whether every bot that builds plays. Call it before setEntrants().
    void setAdmitsAll(bool admitsAll) { m_admitsAll = admitsAll; }
    /// Selects the first entrant that is in doubt, or else the first with that status and no ruling.
    void showFirst(Status status);
    /// Whether the organiser can rule on the entrants now.
    void setDecidable(bool isDecidable);
    std::vector<EntrantId> selectedEntrants() const;

signals:
    void picked(const ringside::RowSubject& subject);
    void decided(const ringside::EntrantDecision& decision);

private:
    void showImports();
    void showDetails();
    void listFiles(const Entrant& entrant);
    void showSource();
    void saveFailedPosition();

    std::vector<Entrant> m_entrants;
    std::vector<Import> m_imports;
    /// For the entrants that are graded, where Ringside had to decide among a student's bots.
    std::map<EntrantId, QString> m_doubts;
    std::optional<EntrantId> m_current;
    std::optional<Entrant> m_shown;
    QLabel* m_found;
    QTabWidget* m_lists;
    ReportTable* m_table;
    ReportTable* m_setAside;
    QLabel* m_heading;
    QPushButton* m_savePosition;
    RulingBar* m_rulings;
    QPlainTextEdit* m_findings;
    QPlainTextEdit* m_source;
    QComboBox* m_files;
    bool m_admitsAll = false;
    bool m_isDecidable = false;
};

} // namespace ringside
