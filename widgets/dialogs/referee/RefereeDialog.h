#pragma once

#include <QDialog>

namespace ringside {

class Document;

/// Puts a mended referee in the place of a tournament's own.
class RefereeDialog : public QDialog {
    Q_OBJECT

public:
    RefereeDialog(Document& document, QWidget* parent);
};

} // namespace ringside
