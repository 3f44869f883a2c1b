#pragma once

#include <QDialog>

namespace ringside {

class Document;

class RubricDialog : public QDialog {
    Q_OBJECT
public:
    RubricDialog(Document& document, QWidget* parent);
};

} // namespace ringside
