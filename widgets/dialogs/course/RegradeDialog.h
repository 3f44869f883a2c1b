#pragma once

#include <QDialog>

namespace ringside {

class Document;
struct Grade;

/// An appeal or a late fix for one student.
class RegradeDialog : public QDialog {
    Q_OBJECT
public:
    RegradeDialog(Document& document, const Grade& grade, QWidget* parent);
};

} // namespace ringside
