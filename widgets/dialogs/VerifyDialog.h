#pragma once

#include "document/BackgroundJob.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QListWidget;
class QProgressBar;
class QPushButton;

namespace ringside {

class Document;

/// Plays the stored matches again, and lists those that differ. Picking one selects it.
class VerifyDialog : public QDialog {
    Q_OBJECT
public:
    VerifyDialog(Document& document, QWidget* parent);

private:
    void start();

    Document& m_document;
    QComboBox* m_whose;
    QProgressBar* m_progress;
    QLabel* m_summary;
    QListWidget* m_differences;
    QPushButton* m_start = nullptr;
    BackgroundJob m_verifying;
};

} // namespace ringside
