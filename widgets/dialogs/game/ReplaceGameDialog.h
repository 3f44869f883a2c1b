#pragma once

#include <QDialog>

namespace ringside {

class Document;

/// Puts a mended Python game in the place of a tournament's own.
class ReplaceGameDialog : public QDialog {
    Q_OBJECT

public:
    ReplaceGameDialog(Document& document, QWidget* parent);
};

} // namespace ringside
