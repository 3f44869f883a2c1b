#pragma once

#include "document/BackgroundJob.h"

#include <QDialog>

namespace ringside {

class Document;

/// Writes what contestants need to practise, without the parts that the organiser keeps back.
class KitDialog : public QDialog {
    Q_OBJECT

public:
    KitDialog(const Document& document, QWidget* parent);

signals:
    void written(const QString& folder);

private:
    BackgroundJob m_writing;
};

} // namespace ringside
