#pragma once

#include <QDialog>

class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace ringside {

/// The pages of docs/, built in.
class Manual : public QDialog {
    Q_OBJECT

public:
    explicit Manual(QWidget* parent);

private:
    void follow(const QUrl& link);
    void goBack();
    /// On this page, and then on the following ones.
    void findNext();

    QListWidget* m_pages;
    QLineEdit* m_find;
    QTextBrowser* m_text;
    /// The page and the scroll position that each link was followed from.
    std::vector<std::pair<int, int>> m_trail;
};

} // namespace ringside
