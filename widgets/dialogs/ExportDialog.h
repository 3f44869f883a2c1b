#pragma once

#include "document/BackgroundJob.h"
#include "export/Export.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDialogButtonBox;
class QLabel;
class QPlainTextEdit;

namespace ringside {

class PathField;

/// Writes one of a tournament's tables, its rules or its results site, after showing how that will look.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(QString tournamentPath, bool offersGrades, QWidget* parent);

    QString outputPath() const;

private:
    enum Style : std::uint8_t { Commas, Semicolons, Json, Excel };

    QString table() const;
    bool isFolder() const;
    ExportOptions options() const;
    void showChoice();
    void showPreview(const QString& text, bool isProse);
    void showOverwriting();
    void write();

    QString m_tournamentPath;
    QComboBox* m_table;
    QComboBox* m_style;
    QCheckBox* m_aliases;
    QPlainTextEdit* m_preview;
    PathField* m_path;
    QLabel* m_note;
    QDialogButtonBox* m_buttons;
    BackgroundJob m_previewing;
    BackgroundJob m_writing;
};

} // namespace ringside
