#pragma once

#include "course/Grades.h"
#include "document/BackgroundJob.h"

#include <QWidget>

class QLabel;

namespace ringside {

class Document;
class ReportTable;

/// Every student's grade with its reason, and all that is done with them.
class GradesPanel : public QWidget {
    Q_OBJECT
public:
    explicit GradesPanel(Document& document, QWidget* parent = nullptr);

private:
    void showGrades();
    void showReason();
    void chooseRoster();
    void askForMoreMatches();
    void reportExtraMatches();
    void writeFeedback();

    Document& m_document;
    ReportTable* m_table;
    QLabel* m_reason;
    QAction* m_regrade = nullptr;
    QAction* m_rubric = nullptr;
    QAction* m_roster = nullptr;
    QAction* m_playMore = nullptr;
    QStringList m_hiddenColumns;
    int m_closeGrades = 0;
    std::vector<Grade> m_beforeExtraMatches;
    BackgroundJob m_writing;
};

} // namespace ringside
