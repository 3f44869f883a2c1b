#pragma once

#include "document/BackgroundJob.h"

#include <QDialog>

namespace ringside {

class Document;

/// A tournament's history, or the versions of its bots, as the file has them.
class RecordDialog : public QDialog {
    Q_OBJECT

public:
    enum class Table : std::uint8_t { History, Versions };

    RecordDialog(Table table, Document& document, QWidget* parent);

private:
    BackgroundJob m_reading;
};

} // namespace ringside
